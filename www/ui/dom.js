/** @typedef {Node | string | false | 0 | null | undefined} Child */

/** @param {(Child | Child[])[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.flat().filter(Boolean));

/**
 * `on…` values are listeners; false and absent ones are left out.
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, any>} attributes
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : value);
  }
  element.append(...present(children));
  return element;
}

/**
 * Makes an element. Strings become text nodes, so a player's words can never be markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes]
 * @param {(Child | Child[])[]} children
 */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Record<string, any>} [attributes]
 * @param {(Child | Child[])[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/**
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export const fill = (element, ...children) => element.replaceChildren(...present(children));

/**
 * For the elements of index.html.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Leaves the page alone if nothing changes, which spares a layout.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent === text) return;
  const { firstChild, lastChild } = element;
  // A new node, even one of text, has the browser check every `:has()` rule again.
  if (text && firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else element.textContent = text;
}

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, any>} [attributes]
 */
export const button = (label, onclick, attributes) => h('button', { type: 'button', onclick, ...attributes }, label);

/** @param {(Child | Child[])[]} children */
export const row = (...children) => h('div', { class: 'row' }, ...children);

/** @param {string} text What went wrong. */
export const alertOf = (text) => h('p', { role: 'alert' }, text);

/**
 * Labelled figures, side by side.
 * @param {([string, string] | false | undefined)[]} pairs
 */
export const figures = (pairs) =>
  h(
    'dl',
    { class: 'figures' },
    pairs.map((pair) => pair && h('div', {}, h('dt', {}, pair[0]), h('dd', {}, pair[1]))),
  );

/**
 * True if a key would work the element that has the focus.
 * @param {KeyboardEvent} event
 */
export const isOnControl = ({ target }) =>
  target instanceof Element && Boolean(target.closest('a, button, input, select, textarea, summary, dialog'));

/**
 * Such shortcuts belong to the browser.
 * @param {KeyboardEvent} event
 */
export const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;
