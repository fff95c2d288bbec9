export const [A, B, START, UP, DOWN, LEFT] = [0, 1, 9, 12, 13, 14];

/** Connects a pad. In the page, `press` then takes buttons one after another, and a list for several at once. */
export async function connectPad(page, mapping) {
  await page.evaluate((mapping) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    navigator.getGamepads = () => {
      window.polled = true;
      return [null, { mapping, axes: [0, 0], buttons }];
    };
    const frames = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    window.press = async (...chords) => {
      for (const chord of chords) {
        for (const pressed of [true, false]) {
          for (const button of [chord].flat()) {
            buttons[button].pressed = pressed;
          }
          await frames();
        }
      }
    };
    dispatchEvent(new Event('gamepadconnected'));
  }, mapping);
  await page.waitForFunction(() => window.polled);
  return (...chords) => page.evaluate((chords) => press(...chords), chords);
}
