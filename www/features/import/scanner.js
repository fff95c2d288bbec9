const SCAN_EVERY_MS = 120;

/**
 * Shows the back camera in `video` until the signal is aborted. Resolves once the camera is open, or has failed.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @param {(text: string) => void} onText Hears each QR code that comes into view.
 * @param {() => void} onFault There is no camera to use.
 */
export function openScanner(video, signal, onText, onFault) {
  const fail = () => {
    if (!signal.aborted) onFault();
  };
  return open(video, signal, onText, fail).catch(fail);
}

/** @type {(...args: Parameters<typeof openScanner>) => Promise<void>} */
const open = async (video, signal, onText, fail) => {
  const { findQr } = await import('../../exchange/qr-decoder.js');
  // A full board's code is 117 modules wide, which needs more than the default 640 x 480.
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: 1920, height: 1080 },
  });
  const canvas = document.createElement('canvas');
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  let latest = '';
  function close() {
    for (const track of stream.getTracks()) track.stop();
  }
  function look() {
    if (signal.aborted) return;
    const { videoWidth: width, videoHeight: height } = video;
    if (width) {
      Object.assign(canvas, { width, height });
      pen.drawImage(video, 0, 0);
      const text = findQr(pen.getImageData(0, 0, width, height));
      if (text && text !== latest) onText(text);
      latest = text ?? latest;
    }
    setTimeout(look, SCAN_EVERY_MS);
  }
  if (signal.aborted) return close();
  signal.addEventListener('abort', close);
  Object.assign(video, { srcObject: stream, autoplay: true, muted: true, playsInline: true });
  video.play().then(look, () => {
    close();
    fail();
  });
};
