import encodeQR from 'qr';

const BORDER = 4;
/** jsQR, on which many scanning pages are built, has a wrong table for this version. */
const AVOIDED_VERSION = 23;

/**
 * With its quiet border. A screen is clean, so low error correction is enough.
 * @param {string} text
 */
export function qrModules(text) {
  const modules = encodeQR(text, 'raw', { ecc: 'low', border: BORDER });
  if (modules.length - 2 * BORDER !== 17 + 4 * AVOIDED_VERSION) return modules;
  return encodeQR(text, 'raw', { ecc: 'low', border: BORDER, version: AVOIDED_VERSION + 1 });
}
