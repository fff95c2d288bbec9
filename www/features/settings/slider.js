/** A finger has to go this far sideways, in CSS pixels, before it is taken to mean the slider. */
const INTENT = 8;

/**
 * A native slider jumps to any finger that lands on it, even one that then scrolls the page.
 * This one moves only for a sideways drag or a tap.
 * @param {HTMLInputElement} input
 * @param {() => void} onInput
 * @param {() => void} [onSettled]
 */
export function calmSlider(input, onInput, onSettled) {
  /** While a finger's meaning is open, or it is scrolling. @type {{x: number, y: number, value: string, offered?: string, scrolls?: boolean} | undefined} */
  let touch;
  let settled = input.value;
  function takeOffer() {
    const offered = touch?.offered;
    touch = undefined;
    if (offered === undefined) return;
    input.value = offered;
    onInput();
  }
  function settle() {
    if (input.value !== settled) onSettled?.();
    settled = input.value;
  }
  input.addEventListener('pointerdown', ({ pointerType, clientX: x, clientY: y }) => {
    touch = pointerType === 'mouse' ? undefined : { x, y, value: input.value };
  });
  input.addEventListener('keydown', () => {
    touch = undefined;
  });
  input.addEventListener('input', (event) => {
    if (!touch || !event.isTrusted) return onInput();
    touch.offered = input.value;
    input.value = touch.value;
  });
  input.addEventListener('change', settle);
  input.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (!touch || touch.scrolls) return;
    const [across, down] = [Math.abs(clientX - touch.x), Math.abs(clientY - touch.y)];
    if (down > INTENT && down >= across) touch.scrolls = true;
    else if (across > INTENT) takeOffer();
  });
  input.addEventListener('pointercancel', () => {
    if (touch) touch.scrolls = true;
  });
  input.addEventListener('pointerup', () => {
    if (!touch?.scrolls) takeOffer();
    settle();
  });
}
