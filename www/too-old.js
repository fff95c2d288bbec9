// Inlined before every other script and built as ES5, so that any browser can parse it.

// The first three are the newest things that the app needs of Safari (16.4), Chrome (108) and Firefox (125).
// Without `roundRect` nothing is drawn, and WebAssembly can be switched off.
if (
  !document.adoptedStyleSheets ||
  !CSS.supports('top:1dvh') ||
  !Intl.Segmenter ||
  !CanvasRenderingContext2D.prototype.roundRect ||
  !window.WebAssembly
) {
  document.documentElement.classList.add('too-old');
  addEventListener('DOMContentLoaded', () => {
    /** @type {HTMLElement} */ (document.getElementById('too-old')).hidden = false;
  });
}
