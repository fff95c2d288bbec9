// A screen that is rebuilt under a finger loses the tap, since the button that was pressed has gone or moved.

/** The click of a tap comes within this time of its lift. */
const CLICK_MS = 150;

/**
 * @param {() => void} rebuild
 * @param {AbortSignal} signal Aborted on leaving the screen.
 * @returns {() => void} Rebuilds at once, or else as soon as the press that is under way has had its effect.
 */
export function betweenTaps(rebuild, signal) {
  let isPressed = false;
  let isDue = false;
  let timer = 0;

  function request() {
    isDue = isPressed;
    if (!isPressed) rebuild();
  }
  function press() {
    clearTimeout(timer);
    isPressed = true;
  }
  function settle() {
    isPressed = false;
    if (isDue) request();
  }
  function lift() {
    clearTimeout(timer);
    timer = setTimeout(settle, CLICK_MS);
  }

  addEventListener('pointerdown', press, { capture: true, signal });
  // A press that opens the browser's menu is never reported as lifted.
  for (const type of ['pointerup', 'pointercancel', 'contextmenu']) {
    addEventListener(type, lift, { capture: true, signal });
  }
  signal.addEventListener('abort', () => clearTimeout(timer));
  return request;
}
