const controls = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(':is(main, nav):not([hidden]) :is(a, button, select)')]);

/** Notes the scroll and the focus. Returns what puts them back once the same screen has been built again. */
export function markPlace() {
  const top = scrollY;
  // After a tap the focus goes to the heading instead, so that Enter keeps its meaning on each screen.
  const index = controls().findIndex((control) => control.matches(':focus-visible, .gamepad :focus'));
  return () => {
    scrollTo(0, top);
    controls()[index]?.focus({ preventScroll: true });
  };
}
