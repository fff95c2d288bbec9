// Undoes what mail and chat do to a text, be it a link or a backup.

/** @type {Record<string, string>} */
const ENTITIES = { quot: '"', amp: '&', lt: '<', gt: '>', apos: "'", nbsp: ' ', shy: '', num: '#', equals: '=' };

const fromHex = (/** @type {string} */ _, /** @type {string} */ hex) => String.fromCharCode(Number.parseInt(hex, 16));

/** @param {string} text */
export const undoQuotedPrintable = (text) => text.replace(/=[ \t]*\r?\n/g, '').replace(/=([0-7][0-9A-F])/g, fromHex);

/** @param {string} text */
export const undoPercent = (text) => text.replace(/%(?:25){0,3}([0-9a-f]{2})/gi, fromHex);

/**
 * Line breaks stay, as plain ones.
 * @param {string} text
 */
export const undoHtml = (text) =>
  text
    .replace(/<wbr\s*\/?>/g, '')
    .replace(/<\/?(?:br|p|div)\s*\/?>/g, '\n')
    .replace(/&(?:#(\d{1,5})|#x([\da-f]{1,4})|([a-z]{2,6}));/gi, (whole, decimal, hex, name) => {
      if (name) return Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : whole;
      return String.fromCharCode(decimal ? Number(decimal) : Number.parseInt(hex, 16));
    });

/**
 * Most mail filters percent-encode the address that they wrap. Proofpoint has two schemes of its own.
 * @param {string} text With no spaces or line breaks.
 */
export const undoUrlDefense = (text) =>
  text
    .replace(
      /(?:-23|-2523)(import|puzzle)(?:-3D|-253D)([\w.-]*)/g,
      (_, route, data) => `#${route}=${data.replace(/-([0-9A-F]{2})/g, fromHex)}`,
    )
    .replace(/\*(import|puzzle)(?:=|\*)/g, '#$1=');
