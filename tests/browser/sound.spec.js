import { SOUNDS } from '../../www/audio/sounds.js';
import { expect, test } from './support/app.js';
import { contextStates, listen, loadSoundModules } from './support/listening.js';

/** Measures the mix of sounds that answers each lock. */
async function hear(page, locks) {
  await loadSoundModules(page, 'cues', 'sounds', 'synth');
  return page.evaluate(
    (locks) =>
      locks.map(({ stackHeight = 3, events = ['lock'], ...feat }) => {
        const lock = { lines: 0, spin: 'none', combo: 0, dropped: 0, backToBack: false, ...feat };
        const buffer = synthesise(cuesFor({ events, lock, figures: { stackHeight } }).flatMap((name) => SOUNDS[name]));
        const samples = buffer.getChannelData(0);
        // The last note rings alone at the end, so its pitch is the rate of zero crossings there.
        const tail = samples.slice(-buffer.sampleRate / 5);
        return {
          energy: samples.reduce((sum, sample) => sum + sample ** 2, 0),
          peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
          seconds: buffer.duration,
          pitch: 5 * tail.filter((sample, index) => sample >= 0 && tail[index - 1] < 0).length,
        };
      }),
    locks,
  );
}

function expectRising(heard, figure) {
  for (let index = 1; index < heard.length; index++)
    expect(heard[index][figure], `${figure} ${index}`).toBeGreaterThan(heard[index - 1][figure] * 1.03);
}

test('every sound is audible, does not clip, and ends in silence', async ({ page }) => {
  await loadSoundModules(page, 'sounds', 'synth');
  const levels = await page.evaluate(() =>
    Object.entries(SOUNDS).map(([name, notes]) => {
      const samples = synthesise(notes).getChannelData(0).map(Math.abs);
      return { name, peak: samples.reduce((a, b) => Math.max(a, b)), last: samples.at(-1) };
    }),
  );
  expect(levels.map(({ name }) => name)).toEqual(expect.arrayContaining(['count', 'pass', 'record', 'over']));
  for (const { name, peak, last } of levels) {
    expect(peak, name).toBeGreaterThan(0.05);
    expect(peak, name).toBeLessThan(0.6);
    expect(last, name).toBeLessThan(0.002);
  }
});

test('clears, a spin, a long combo and an empty board each sound greater than the last', async ({ page }) => {
  const clears = [1, 2, 3, 4].map((lines) => ({ lines }));
  const heard = await hear(page, [
    ...clears,
    { lines: 1, spin: 'full' },
    { lines: 1, combo: 7 },
    { lines: 1, stackHeight: 0 },
  ]);
  for (const figure of ['energy', 'seconds']) expectRising(heard, figure);
});

test('a combo climbs in pitch for seven steps, and then stays', async ({ page }) => {
  const heard = await hear(
    page,
    [0, 1, 2, 3, 4, 5, 6, 7, 30].map((combo) => ({ lines: 1, combo })),
  );
  expectRising(heard.slice(0, -1), 'pitch');
  expect(heard.at(-1).pitch).toBe(heard.at(-2).pitch);
});

test('a longer fall lands more heavily, and back-to-back adds to a four', async ({ page }) => {
  const drops = [0, 5, 10, 22].map((dropped) => ({ dropped, events: ['hardDrop', 'lock'] }));
  const heard = await hear(page, [...drops, { lines: 4 }, { lines: 4, backToBack: true }]);
  expectRising(heard.slice(0, 4), 'energy');
  expectRising(heard.slice(4), 'energy');
});

test('feats that come together leave room for the music', async ({ page }) => {
  const most = { events: ['hardDrop', 'lock', 'levelUp'], dropped: 20, lines: 4, combo: 7, backToBack: true };
  for (const { peak } of await hear(page, [most, { ...most, spin: 'full' }, { ...most, stackHeight: 0 }]))
    expect(peak).toBeLessThan(0.75);
});

test('topping out and crashing have their sounds, and running out of time has neither', async ({ app, page }) => {
  const lengthOf = (name) => Math.max(...SOUNDS[name].map(([, , start, length]) => start + length)).toFixed(3);
  const endingsOf = async (mode, end) => {
    await app.play(mode);
    await page.keyboard.press('Shift');
    await expect.poll(() => contextStates(page)).toEqual(['running']);
    await page.evaluate(() => sounds.splice(0));
    await end();
    await app.reaches('over');
    const heard = await page.evaluate(() => sounds.map((seconds) => seconds.toFixed(3)));
    return ['topOut', 'crash'].filter((name) => heard.includes(lengthOf(name)));
  };
  const outlast = async () => {
    await app.coach(115);
    await page.evaluate(() => snowstack.current.tick(600));
  };
  await listen(page);
  expect(await endingsOf('marathon', () => app.finish())).toEqual(['topOut']);
  expect(await endingsOf('snake', () => app.finish())).toEqual(['crash']);
  expect(await endingsOf('ultra', outlast)).toEqual([]);
});

test('the context is made on the home screen, and runs only during a game', async ({ app, page }) => {
  await listen(page);
  await app.open();
  await expect.poll(() => contextStates(page)).toEqual(['suspended']);
  await page.keyboard.press('Enter');
  await app.reaches('playing');
  await expect.poll(() => contextStates(page)).toEqual(['running']);
  await page.keyboard.press('p');
  await expect.poll(() => contextStates(page)).toEqual(['suspended']);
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
