// Steps of a meeting between two phones, and a way for two pages of one browser to connect.

export const both = (pair, act) => Promise.all(pair.map(act));
export const sheet = (app) => app.page.locator('#sheet');
export const alert = (app) => app.page.locator('#page [role=alert]');
export const figure = (app, name) => sheet(app).locator('.figures div', { hasText: name }).locator('dd');
/** The stored rows of duels that were counted. */
export const tallies = (app) =>
  app.page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('snowstack:2:duels'))
      .flatMap(([, text]) => JSON.parse(text).facts.duels),
  );

/** Chromium then offers its loopback address, if the camera is allowed. There is no camera to open. */
export const LOOPBACK_FLAGS = [
  '--allow-loopback-in-peer-connection',
  '--use-fake-device-for-media-stream=device-count=0',
];

/**
 * An init script. The app takes only a local network's addresses, so it is shown one in place of loopback, and no
 * other. The browser is given loopback again, so this works on a machine with any network or none.
 */
export function disguiseLoopback() {
  const [LOOPBACK, DISGUISE] = [' 127.0.0.1 ', ' 192.168.77.2 '];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    get localDescription() {
      const { type, sdp } = super.localDescription;
      const lines = sdp.split('\r\n').filter((line) => !line.startsWith('a=candidate') || line.includes(LOOPBACK));
      return { type, sdp: lines.join('\r\n').replaceAll(LOOPBACK, DISGUISE) };
    }
    setRemoteDescription({ type, sdp }) {
      return super.setRemoteDescription({ type, sdp: sdp.replaceAll(DISGUISE, LOOPBACK) });
    }
  };
}

export const myCode = (app) => app.page.getByLabel('My code').inputValue();
export const giveCode = (app, code) => app.page.getByLabel('Their code').fill(code);

/** Presses Invite or Join. */
export async function begin(app, label) {
  // By way of another screen, since a reload could overtake the storing of a game's replay.
  await app.open('help');
  await app.open('meet');
  await app.button(label).tap();
}

export async function swapCodes(inviter, joiner) {
  await Promise.all([begin(inviter, 'Invite'), begin(joiner, 'Join')]);
  await giveCode(joiner, await myCode(inviter));
  await giveCode(inviter, await myCode(joiner));
}

export async function startDuel(pair, label = 'Ready') {
  await both(pair, (app) => app.button(label).tap());
  await both(pair, (app) => app.reaches('playing', 'duel'));
}

export function setHidden(app, value) {
  return app.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}
