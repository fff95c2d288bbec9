import { arrange, PIECE_BARS, PIECES } from '../../www/audio/tunes.js';
import { expect, LONG, longUnless, test } from './support/app.js';
import { contextStates, listen, loadSoundModules } from './support/listening.js';

/**
 * Plays the music into an offline context, with its timer on that context's clock.
 * @param {[number, object][]} changes At these bars the game has these figures.
 */
async function render(page, seconds, changes) {
  await loadSoundModules(page, 'music');
  return page.evaluate(
    async ([seconds, changes]) => {
      const RATE = 24000;
      const context = new OfflineAudioContext(1, seconds * RATE, RATE);
      const bars = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        bars.push(when);
        start.call(this, when);
      };
      const { setTimeout } = window;
      window.setTimeout = (wake, delay) => {
        const at = context.currentTime + delay / 1000;
        if (at > seconds - 1) return;
        context.suspend(at).then(() => {
          const figures = new Map(changes).get(bars.length);
          if (figures) follow({ figures, events: [] });
          wake();
          context.resume();
        });
      };
      const recital = new Recital(context);
      recital.fadeTo(1);
      recital.play();
      const samples = (await context.startRendering()).getChannelData(0);
      window.setTimeout = setTimeout;
      const most = (values) => values.reduce((a, b) => Math.max(a, Math.abs(b)), 0);
      // Repeated differences keep only what is above every note, which is where a click shows.
      const kinks = samples.slice();
      for (let pass = 0; pass < 24; pass++)
        for (let at = kinks.length - 1; at > 0; at--) kinks[at] = (kinks[at] - kinks[at - 1]) / 2;
      const around = (values, time, from, to) => most(values.subarray((time + from) * RATE, (time + to) * RATE));
      const joins = bars.slice(1);
      return {
        peak: most(samples),
        kink: most(kinks),
        quietestJoin: Math.min(...joins.map((time) => around(samples, time, -0.02, 0))),
        lengths: joins.map((time, index) => time - bars[index]),
      };
    },
    [seconds, changes],
  );
}

function expectClean({ peak, kink, quietestJoin }) {
  expect(peak).toBeGreaterThan(0.08);
  // The loudest mix of sounds takes the other three quarters.
  expect(peak).toBeLessThan(0.25);
  expect(kink).toBeLessThan(0.0003);
  expect(quietestJoin).toBeGreaterThan(0.004);
}

const calm = (level) => ({ level, danger: false });
const barLength = (piece, mood) => expect.closeTo(arrange(piece, 0, mood).seconds, 4);
const barsOf = (count, piece, mood) => Array(count).fill(barLength(piece, mood));

test('every bar of a piece is full, and holds only notes', () => {
  for (const { phrases } of PIECES) {
    const pulses = phrases[0].split(' ')[1].length;
    for (const phrase of phrases)
      expect(phrase).toMatch(new RegExp(`^[ACDEFG]{4}( [A-Ga-g][A-Ga-g.]{${pulses - 1}}){4}$`));
  }
});

test('the level and danger each quicken and fill the music, and so does time alone', () => {
  const plain = arrange(0, 0, calm(1));
  for (const pressed of [arrange(0, 0, calm(8)), arrange(0, 0, { level: 1, danger: true })]) {
    expect(pressed.seconds).toBeLessThan(plain.seconds);
    expect(pressed.notes.length).toBeGreaterThan(plain.notes.length);
  }
  expect(arrange(0, 24, calm(1)).notes.length).toBeGreaterThan(plain.notes.length);
});

for (const mood of [calm(1), { level: 18, danger: true }]) {
  test(
    `at level ${mood.level} the pieces follow each other round with no clipping or seam`,
    longUnless(mood.danger),
    async ({ page }) => {
      const heard = await render(page, 240, [[0, mood]]);
      expectClean(heard);
      const round = [...[0, 1, 2].flatMap((piece) => barsOf(PIECE_BARS, piece, mood)), barLength(0, mood)];
      expect(heard.lengths.slice(0, round.length)).toEqual(round);
    },
  );
}

test('tempo changes at the next bar, and the piece where its tune comes home, with no seam', async ({ page }) => {
  const danger = { level: 1, danger: true };
  const heard = await render(page, 50, [
    [2, danger],
    [5, calm(4)],
  ]);
  expectClean(heard);
  expect(heard.lengths.slice(0, 18)).toEqual([
    ...barsOf(2, 0, calm(1)),
    ...barsOf(3, 0, danger),
    ...barsOf(11, 0, calm(4)),
    ...barsOf(2, 1, calm(4)),
  ]);
});

test('music is off until chosen, needs no sounds, pauses with the game, and is muted', LONG, async ({ app, page }) => {
  const bars = () => page.evaluate(() => bars.length);
  /** Long enough, on the audio clock, for a first bar to have been due. */
  const runOn = async () => {
    const until = await page.evaluate(() => contexts[0].currentTime + 1);
    await page.waitForFunction((until) => contexts[0].currentTime > until, until);
  };
  await listen(page);
  await app.play('calm');
  await page.keyboard.press('x');
  await expect.poll(() => contextStates(page)).toEqual(['running']);
  await runOn();
  expect(await bars()).toBe(0);

  await app.set({ Volume: 0, Music$: true });
  await app.play('marathon');
  await page.evaluate(() => bars.splice(0) && sounds.splice(0));
  await page.keyboard.press('x');
  await expect.poll(bars).toBeGreaterThan(1);
  expect(await page.evaluate(() => sounds)).toEqual([]);
  await page.keyboard.press('p');
  const untilPause = await bars();
  await expect.poll(() => contextStates(page)).toEqual(['suspended']);
  expect(await bars()).toBe(untilPause);
  await app.resume();
  await expect.poll(bars).toBeGreaterThan(untilPause);

  await app.set({ Mute: true });
  await expect.poll(() => contextStates(page)).toEqual(['suspended']);
  const untilMute = await bars();
  await app.play('ultra');
  await page.keyboard.press('x');
  await page.waitForFunction(() => snowstack.current.snapshot().ticks > 60);
  expect([await bars(), await contextStates(page)]).toEqual([untilMute, ['suspended']]);
});

test('its switch and its slider play a sample, after which the context sleeps', LONG, async ({ app, page }) => {
  await listen(page);
  await app.open();
  await expect.poll(() => contextStates(page)).toHaveLength(1);
  await app.set({ Music$: true });
  expect(await page.evaluate(() => bars.length)).toBe(2);
  await app.set({ 'Music volume': 30 });
  expect(await page.evaluate(() => bars.length)).toBe(4);
  await expect.poll(() => contextStates(page)).toEqual(['running']);
  await expect.poll(() => contextStates(page), { timeout: 20_000 }).toEqual(['suspended']);
});
