// Both functions run in the page.

/** Sets the font and the size of text, in percent, and waits until a game has been fitted to them. */
export async function setText({ font, size }) {
  const { style } = document.documentElement;
  style.fontFamily = `"${font}", sans-serif`;
  style.fontSize = `${size}%`;
  const frames = document.getElementById('play').checkVisibility() ? 2 : 0;
  for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  // Asking for a size makes the page lay itself out, and so ask for its font.
  if (document.body.offsetWidth) await document.fonts.ready;
}

/** Text that is broken within a word, name or number, is cut short, leaves its box, or is too small to read. */
export function textFaults() {
  const SMALLEST = 13;
  // Seven days share a row at the usual size of text, and their captions grow with it.
  const SMALLEST_IN_A_WEEK = (11 / 16) * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  // A soft hyphen ends a match, since a word may break there. Chinese and Japanese may break anywhere.
  const UNBREAKABLE = /[\p{sc=Latin}\p{sc=Cyrillic}]{2,}|\d+([.,:\u00a0\u202f]\d+)*/gu;
  const faults = new Set();
  const range = document.createRange();
  const nameOf = (element) => [element.id ? `#${element.id}` : element.localName, ...element.classList].join('.');
  const report = (fault, element) => faults.add(`${fault} in ${nameOf(element.parentElement)} > ${nameOf(element)}`);

  function checkBreaks(node) {
    /** The last box, because the letter after a soft hyphen is also given the hyphen's. */
    const letterAt = (offset) => {
      range.setStart(node, offset);
      range.setEnd(node, offset + 1);
      return [...range.getClientRects()].at(-1);
    };
    range.selectNodeContents(node);
    if (range.getClientRects().length < 2) return;
    for (const { 0: word, index } of node.data.matchAll(UNBREAKABLE)) {
      const [first, last] = [letterAt(index), letterAt(index + word.length - 1)];
      if (first && last && last.top > first.top + first.height / 2) report(`${word} is broken`, node.parentElement);
    }
  }

  function checkBoxes(node) {
    range.selectNodeContents(node);
    const { left, right } = range.getBoundingClientRect();
    for (let box = node.parentElement; box; box = box.parentElement) {
      if (getComputedStyle(box).display === 'contents') continue;
      const edge = box.getBoundingClientRect();
      if (left >= edge.left - 1 && right <= edge.right + 1) continue;
      report(`${node.data} leaves its box`, box);
      break;
    }
    const dock = node.parentElement.closest('#dock > *');
    if (dock && dock.scrollHeight > dock.clientHeight + 1) report(`${node.data} is too tall`, dock);
  }

  /** Every option counts, since any may be chosen. */
  function checkOptions(select) {
    const style = getComputedStyle(select);
    const room = select.clientWidth - Number.parseFloat(style.paddingLeft) - Number.parseFloat(style.paddingRight);
    const ruler = new OffscreenCanvas(1, 1).getContext('2d');
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    for (const { text } of select.options) {
      if (ruler.measureText(text).width > room + 1) report(`${text} is cut short`, select);
    }
  }

  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    faults.add('the page scrolls sideways');
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (!node.data.trim() || !parent.checkVisibility() || parent.closest('.unseen, textarea, select')) continue;
    if (/^[a-z]+\.[a-z_]+$/i.test(node.data)) report(`no words for ${node.data}`, parent);
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    const smallest = parent.closest('.cup-table .days') ? SMALLEST_IN_A_WEEK : SMALLEST;
    // A size of nought hides a label that a screen reader still needs.
    if (size > 0 && size < smallest - 0.01) report(`${node.data} is ${size}px`, parent);
    checkBreaks(node);
    checkBoxes(node);
  }
  for (const select of document.querySelectorAll('select')) {
    if (select.checkVisibility()) checkOptions(select);
  }
  return [...faults];
}
