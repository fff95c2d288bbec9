// A share sheet as on an iPhone, with a messenger behind it that keeps only one of the items that it is given.

/** An init script. Sharing needs a fresh tap, and is cancelled while `window.cancelsShare` is set. */
export function catchShares() {
  navigator.share = async ({ text, url }) => {
    if (!navigator.userActivation.isActive) throw new DOMException('no tap', 'NotAllowedError');
    if (window.cancelsShare) throw new DOMException('cancelled', 'AbortError');
    window.shared = url ?? text;
  };
}

/** Takes the message that the messenger got, whose last line is its link. */
export async function sharedMessage(page) {
  const lines = (await (await page.waitForFunction(() => window.shared, null, { polling: 20 })).jsonValue()).split(
    '\n',
  );
  await page.evaluate(() => delete window.shared);
  return { url: lines.pop(), text: lines.join('\n') };
}
