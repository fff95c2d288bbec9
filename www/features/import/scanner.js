const SCAN_EVERY_MS = 120;
/** About five seconds of them. */
const MOST_BLIND_LOOKS = 40;

/** @typedef {'noCamera' | 'noPicture'} CameraFault */

/**
 * Shows the back camera in `video` until the signal is aborted. Resolves once the camera is open, or has failed.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @param {(text: string) => void} onText Hears each QR code that comes into view.
 * @param {(fault: CameraFault) => void} onFault There is no camera to use, or it gives no frames.
 */
export function openScanner(video, signal, onText, onFault) {
  /** @param {CameraFault} fault */
  const fail = (fault) => {
    if (!signal.aborted) onFault(fault);
  };
  return open(video, signal, onText, fail).catch(() => fail('noCamera'));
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
  const [track] = stream.getVideoTracks();
  let latest = '';
  let blindLooks = 0;
  function close() {
    track.stop();
  }
  function look() {
    if (signal.aborted) return;
    const { videoWidth: width, videoHeight: height } = video;
    // A camera that is cut off leaves its last frame in the video.
    if (width && track.readyState === 'live' && !track.muted) {
      blindLooks = 0;
      Object.assign(canvas, { width, height });
      pen.drawImage(video, 0, 0);
      const text = findQr(pen.getImageData(0, 0, width, height));
      if (text && text !== latest) onText(text);
      latest = text ?? latest;
    } else if (!document.hidden && ++blindLooks > MOST_BLIND_LOOKS) {
      close();
      return fail('noPicture');
    }
    setTimeout(look, SCAN_EVERY_MS);
  }
  if (signal.aborted) return close();
  signal.addEventListener('abort', close);
  Object.assign(video, { srcObject: stream, autoplay: true, muted: true, playsInline: true });
  // With no frames this never settles, and any failure of it shows as a lack of them.
  video.play().catch(() => {});
  look();
};
