// A script of its own, loaded on demand. iOS has no BarcodeDetector.

import decodeQR from 'qr/decode.js';

/**
 * @param {ImageData} image
 * @returns {string | undefined}
 */
export function findQr({ width, height, data }) {
  try {
    return decodeQR({ width, height, data });
  } catch {
    return undefined;
  }
}
