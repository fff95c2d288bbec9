const SCAN_EVERY_MS = 120;

/**
 * Shows the back camera in `video` until it sees a QR code.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @returns {Promise<string | undefined>} Nothing if abandoned. Rejects if there is no camera to use.
 */
export async function scan(video, signal) {
  const { findQr } = await import('../../exchange/qr-decoder.js');
  // A full board's code is 117 modules wide, which needs more than the default 640 x 480.
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: 1920, height: 1080 },
  });
  try {
    Object.assign(video, { srcObject: stream, muted: true, playsInline: true });
    if (!signal.aborted) await video.play();
    const canvas = document.createElement('canvas');
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
    while (!signal.aborted) {
      const { videoWidth: width, videoHeight: height } = video;
      if (width) {
        Object.assign(canvas, { width, height });
        pen.drawImage(video, 0, 0);
        const text = findQr(pen.getImageData(0, 0, width, height));
        if (text) return text;
      }
      await new Promise((resolve) => setTimeout(resolve, SCAN_EVERY_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
