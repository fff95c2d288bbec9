export const [A, B, START, UP, DOWN, LEFT] = [0, 1, 9, 12, 13, 14];

/** Connects a pad. In the page, `press` then takes buttons one after another, and a list for several at once. */
export async function connectPad(page, mapping) {
  await page.evaluate((mapping) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    navigator.getGamepads = () => {
      window.polled = true;
      return [null, { index: 1, mapping, axes: [0, 0], buttons }];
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

/** Connects pads that can be unplugged. As in a browser, one that goes leaves a gap in the list. */
export async function connectPads(page, count) {
  await page.evaluate((count) => {
    const newPad = (index) => ({ index, mapping: 'standard', axes: [0, 0], buttons: [] });
    const pads = Array.from({ length: count }, (_, index) => newPad(index));
    const frames = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    navigator.getGamepads = () => pads;
    window.plug = (index, isIn) => {
      pads[index] = isIn ? newPad(index) : null;
      dispatchEvent(new Event(isIn ? 'gamepadconnected' : 'gamepaddisconnected'));
      return frames();
    };
    window.pressOn = async (index, button) => {
      for (const pressed of [true, false]) {
        pads[index].buttons[button] = { pressed };
        await frames();
      }
    };
    return plug(0, true);
  }, count);
  return {
    press: (...args) => page.evaluate((args) => pressOn(...args), args),
    plug: (...args) => page.evaluate((args) => plug(...args), args),
  };
}
