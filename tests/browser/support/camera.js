import { existsSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';

export const CAMERA = ['--use-fake-ui-for-media-stream', '--use-fake-device-for-media-stream'];

/** A greyish, off-centre view of a picture, as a video for Chromium's fake camera. */
function asVideo({ width, height, data }) {
  const [across, down] = [1280, 720];
  const scale = 640 / Math.max(width, height);
  const frame = Buffer.alloc(across * down * 1.5, 128);
  for (let y = 0; y < height * scale; y++) {
    for (let x = 0; x < width * scale; x++) {
      frame[(y + 30) * across + x + 250] = 50 + 0.6 * data[4 * (Math.floor(y / scale) * width + Math.floor(x / scale))];
    }
  }
  return Buffer.concat([Buffer.from(`YUV4MPEG2 W${across} H${down} F10:1 Ip A1:1 C420jpeg\nFRAME\n`), frame]);
}

export const blankFilm = (file) => writeFileSync(file, asVideo({ width: 1, height: 1, data: [255] }));

/** Writes the page's QR code to a file for `--use-file-for-fake-video-capture`. A camera may be reading it. */
export const film = async (page, file) =>
  writeFileSync(file, asVideo(PNG.sync.read(await page.locator('.qr').screenshot())), {
    flag: existsSync(file) ? 'r+' : 'w',
  });
