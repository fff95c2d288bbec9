import { buildSync } from 'esbuild';
import { expect, test } from './support/app.js';

test('every sound is audible, does not clip, and ends in silence', async ({ page }) => {
  const { outputFiles } = buildSync({
    entryPoints: ['www/platform/sounds.js'],
    bundle: true,
    globalName: 'sounds',
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  const levels = await page.evaluate(async () => {
    const measured = {};
    for (const name of Object.keys(sounds.SOUNDS)) {
      const samples = (await sounds.renderSound(name)).getChannelData(0).map(Math.abs);
      measured[name] = { peak: samples.reduce((a, b) => Math.max(a, b)), last: samples.at(-1), length: samples.length };
    }
    return measured;
  });
  for (const name of ['move', 'turn', 'drop', 'hold', 'level', 'apple', 'record', 'over'])
    expect(levels).toHaveProperty(name);
  for (const [name, { peak, last }] of Object.entries(levels)) {
    expect(peak, name).toBeGreaterThan(0.05);
    // A drop, a clear and a new level can sound together.
    expect(peak, name).toBeLessThan(0.6);
    expect(last, name).toBeLessThan(0.002);
  }
  for (const lines of [1, 2, 3, 4])
    expect(levels[`clear${lines + 1}`].length).toBeGreaterThan(levels[`clear${lines}`].length);
});

test('moves sound and drops vibrate, unless switched off', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.heard = 0;
    window.felt = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.heard += this.context instanceof AudioContext;
      start.apply(this, args);
    };
    navigator.vibrate = () => window.felt++;
  });
  const after = async (key) => {
    await page.keyboard.press(key);
    return page.evaluate(() => [window.heard, window.felt]);
  };
  await app.play('marathon');
  await expect.poll(async () => (await after('x'))[0]).toBeGreaterThan(0);
  expect((await after('Space'))[1]).toBe(1);
  await app.set({ Mute: true, Vibration: false });
  await app.play('ultra');
  expect(await after('x')).toEqual(await after('Space'));
});

test('after a lock, iOS gets a new audio context at the next tap', async ({ phone }) => {
  const app = await phone({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X)' });
  const { page } = app;
  await page.addInitScript(() => {
    window.sounded = new Set();
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.context instanceof AudioContext) window.sounded.add(this.context);
      start.apply(this, args);
    };
  });
  const statesAfterTurn = async () => {
    await page.keyboard.press('x');
    return page.evaluate(() => [...window.sounded].map(({ state }) => state));
  };
  await app.play('calm');
  await expect.poll(statesAfterTurn).toEqual(['running']);
  await page.evaluate(() => {
    for (const hidden of [true, false]) {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }
  });
  await app.button('Resume').click();
  await app.reaches('playing');
  await expect.poll(statesAfterTurn).toEqual(['closed', 'running']);
});
