import { PNG } from 'pngjs';
import { SEASONS } from '../../www/platform/season.js';
import { expect, LONG, longUnless, test } from './support/app.js';
import { FEATS, stage } from './support/staging.js';

test.use({ reducedMotion: 'no-preference' });

const linear = (channel) => (channel <= 10 ? channel / 3295 : ((channel / 255 + 0.055) / 1.055) ** 2.4);
const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);

/** The mean colour of each patch of a third of a cell, which evens out single stars. */
function patches(screenshot) {
  const { width, height, data } = PNG.sync.read(screenshot);
  const size = Math.floor(width / 30);
  const means = [];
  for (let top = 2; top + size < height - 2; top += size) {
    for (let left = 2; left + size < width - 2; left += size) {
      const mean = [0, 0, 0];
      for (let pixel = 0; pixel < size * size; pixel++) {
        const at = 4 * ((top + Math.floor(pixel / size)) * width + left + (pixel % size));
        for (const channel of [0, 1, 2]) mean[channel] += data[at + channel] / size / size;
      }
      means.push(mean);
    }
  }
  return means;
}

const SKIES = SEASONS.flatMap((season) => ['dark', 'light'].map((colorScheme) => ({ season, colorScheme })));

for (const { season, colorScheme } of SKIES) {
  test(
    `each level has a sky of its own in ${season}, and none spoils the ${colorScheme} field's contrast`,
    longUnless(colorScheme === 'dark' && season === 'autumn'),
    async ({ phone }) => {
      const app = await phone({ colorScheme, reducedMotion: 'reduce' });
      // Staging decides who the player is.
      await stage(app, {});
      await app.open('looks');
      await app.page.locator(`input[value=${season}]`).click();
      await app.page.getByLabel('Follow the calendar').uncheck();
      const skies = new Set();
      for (let level = 1; level <= 13; level++) {
        await stage(app, { level });
        expect((await app.state()).level).toBe(level);
        await app.page.evaluate(() => {
          for (const element of document.querySelectorAll('#sheet, #board, .caption'))
            element.style.visibility = 'hidden';
        });
        const means = patches(await app.page.locator('.well').screenshot());
        skies.add(String(means.flat().map(Math.round)));
        expect.soft(Math.max(...means.map(luminance)), `level ${level}`).toBeLessThan(0.045);
      }
      await expect(app.page.locator('html')).toHaveAttribute('data-season', season);
      expect(skies.size).toBe(13);
    },
  );
}

/** Drops the piece, and tells what is on the field in that same moment. */
const dropAndLook = (page) =>
  page.evaluate(async () => {
    const before = snowstack.current.snapshot().score;
    await snowstack.current.act('hard_drop');
    const word = document.querySelector('.call-out p');
    return {
      flakes: document.querySelectorAll('.flakes').length,
      word: word?.textContent,
      size: word ? Number.parseFloat(getComputedStyle(word).fontSize) : 0,
      points: document.querySelector('.points')?.textContent,
      earned: snowstack.current.snapshot().score - before,
    };
  });

test('each feat looks greater than the last, shows its points, and leaves nothing behind', LONG, async ({ phone }) => {
  const seen = [];
  for (const feat of Object.values(FEATS)) {
    const app = await phone();
    await stage(app, ...feat);
    // The T rests on the stack, and would soon lock by itself.
    await app.withoutDelay(async () => {
      await app.resume();
      seen.push(await dropAndLook(app.page));
    });
    await expect(app.page.locator('.effects *')).toHaveCount(0);
    await app.page.close();
  }
  expect(seen.map(({ word }) => word)).toEqual([undefined, 'Four!', 'T-spin', 'Combo ×3', 'All clear!']);
  for (const [index, { flakes, size, points, earned }] of seen.entries()) {
    expect(points).toBe(`+${earned.toLocaleString('en')}`);
    expect(flakes).toBeGreaterThan(seen[index - 1]?.flakes ?? 0);
    expect(size).toBeGreaterThan(seen[index - 1]?.size ?? -1);
  }
});

test('under reduced motion a feat shows nothing, and the rows still come down', async ({ phone }) => {
  const app = await phone({ reducedMotion: 'reduce' });
  await stage(app, ...FEATS.four);
  await app.resume();
  expect(await dropAndLook(app.page)).toMatchObject({ flakes: 0, word: undefined, points: undefined });
  expect(await app.page.evaluate(() => document.getAnimations().length)).toBe(0);
  const isFloorPainted = () => {
    const board = document.getElementById('board');
    return board.getContext('2d').getImageData(board.width / 20, board.height * 0.98, 1, 1).data[3] === 255;
  };
  await app.page.waitForFunction(isFloorPainted);
});

test('a snake glides to the cell that the rules give it, and bumps at the wall', async ({ app, page }) => {
  await stage(app, { mode: 'snake' });
  await app.resume();
  const columns = await page.evaluate(async () => {
    await snowstack.current.tick(10);
    const [head] = snowstack.current.snapshot().snake;
    const [board, face] = ['#board', '.face'].map((selector) => document.querySelector(selector));
    const glide = face.getAnimations().at(-1);
    glide.pause();
    return [0, 0.25, 0.5].map((share) => {
      glide.currentTime = share * glide.effect.getTiming().duration;
      const [field, { left }] = [board.getBoundingClientRect(), face.getBoundingClientRect()];
      return Math.round((2 * (left - field.left)) / (field.width / 15)) / 2 - head[0];
    });
  });
  expect(columns).toEqual([-1, -0.5, 0]);
  await app.finish();
  await expect(page.locator('.face.dazed')).toBeAttached();
});

test('reducing motion in the middle of a feat takes it off the field', async ({ app, page }) => {
  await stage(app, ...FEATS.four);
  await app.resume();
  await dropAndLook(page);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.pause();
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('.effects *')).toHaveCount(0);
});
