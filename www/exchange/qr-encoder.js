// A script of its own, loaded on demand.

import encodeQR from 'qr';

/** With its quiet border. A screen is clean, so low error correction is enough. @param {string} text */
export const qrModules = (text) => encodeQR(text, 'raw', { ecc: 'low', border: 4 });
