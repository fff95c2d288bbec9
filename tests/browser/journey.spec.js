// The journey's map, and what it leaves on the home screen.

import { LEVELS } from '#levels';
import { expect, fixture, test } from './support/app.js';
import { storedRows } from './support/stored-rows.js';

const stone = (page, number) => page.getByRole('link', { name: new RegExp(`^Level ${number},`) });
const starsOn = (levels, count = 3) => levels.map(({ id }) => [1, id, count]);

/** Starts as Anna, with rows that version 1 stored under some keys. */
const startWith = (app, pages) =>
  app.startAfter(
    (pages) => {
      for (const [key, rows] of Object.entries(pages))
        localStorage.setItem(`snowstack:${key}`, JSON.stringify({ version: 1, rows }));
    },
    { players: [[1, 'Anna', 1, 0, 1]], ...pages },
  );

/** The first level is a puzzle, which its own hints win. */
async function winFirstLevel(app) {
  await app.resume();
  await app.coach(12);
  await app.reaches('over');
}

test('a win gives stars at once, Next goes on, and Back finds the map', async ({ app, page }) => {
  await app.open('games');
  await page.getByRole('link', { name: 'Journey' }).tap();
  await expect(stone(page, 1)).toHaveAttribute('aria-current', 'step');
  await stone(page, 1).tap();
  await winFirstLevel(app);
  await expect(app.button('Next')).toBeVisible();
  const { stars } = await app.state();
  expect(await storedRows(app, 'stars')).toMatchObject([{ level: LEVELS[0].id, count: stars }]);
  await app.button('Next').click();
  await expect(page).toHaveURL(new RegExp(`#journey=${LEVELS[1].id}$`));
  await page.goBack();
  await expect(stone(page, 1)).toHaveAccessibleName(`Level 1, Puzzle, Stars: ${stars} of 3`);
  await expect(stone(page, 2)).toHaveAttribute('aria-current', 'step');
  await app.button('Back').tap();
  await expect(page.getByRole('link', { name: `Journey ${stars} star` })).toBeVisible();
  await app.tab('Today').tap();
  await expect(page.locator('#decorations > *')).toHaveCount(1);
});

test('any level opens, the map is where it was left, and an unfinished level is marked', async ({ app, page }) => {
  await app.open('journey=9999');
  await expect(app.text('This version has no such level.')).toBeVisible();
  const last = stone(page, LEVELS.findLastIndex(({ kind }) => kind === 'puzzle') + 1);
  const lookOf = (link) => link.evaluate((link) => [getComputedStyle(link).background, getComputedStyle(link).scale]);
  expect(await lookOf(last)).toEqual(await lookOf(stone(page, 1)));
  await last.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  await last.tap();
  await app.resume();
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await app.button('Map').click();
  await expect(last).toHaveAccessibleName(/, Unfinished game$/);
  expect(await page.evaluate(() => scrollY)).toBe(top);
});

test('the map opens at the next level, and the last win lights the tree', async ({ app, page, phone }) => {
  await startWith(app, { 'new:stars': starsOn(LEVELS.slice(0, -1)) });
  await app.open('journey');
  await expect(stone(page, LEVELS.length)).toBeInViewport();

  const other = await phone();
  await startWith(other, { 'new:stars': starsOn(LEVELS.slice(1)) });
  await other.open(`journey=${LEVELS[0].id}`);
  await winFirstLevel(other);
  await expect(other.text('The journey is complete')).toBeVisible();
  await other.button('Next').click();
  await expect(other.page.locator('.map .lit')).toBeInViewport();
});

test('a link with only stars is news, and puts a relative on the map', async ({ app, page }) => {
  await startWith(app, {
    players: [
      [1, 'Anna', 1, 0, 1],
      [2, 'Tom', 1, 0, 0],
    ],
  });
  await app.paste(fixture('board-link-v1-stars.txt'));
  await expect(app.text('2 new stars')).toBeVisible();
  await app.add();
  await app.open('journey');
  await expect(page.locator('.map li', { has: page.locator('[href="#journey=1"]') })).toContainText('Tom★2');
});

test('stars that were waiting as a section reach the journey’s card', async ({ app, page }) => {
  await startWith(app, { 'new:sections': [[1, 0, 8, 5, btoa('\x0b')]] });
  await app.tab('Games').tap();
  await expect(page.getByRole('link', { name: 'Journey 5 stars' })).toBeVisible();
});

test('a solved puzzle is ticked and counts toward the streak, and a cup won stands on the shelf', async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 11, 22, 12));
  const sunday = ((Date.UTC(2026, 11, 20, 12) - Date.UTC(2020, 0)) / 60_000) * 2 ** 14;
  await startWith(app, {
    'results:0': [[1, sunday, 'daily', 500, 4, 7200, 20_261_220, 1, 0]],
    'new:solved': [
      [1, 20_261_221, 1],
      [1, 20_261_222, 1],
    ],
  });
  await expect(page.getByRole('link', { name: 'Today’s puzzle Solved' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Today’s puzzle.*3-day streak$/ })).toBeVisible();
  await app.open('player=1');
  await expect(page.locator('.shelf-prizes b').first()).toHaveText('Cups: 1');
  await app.open('family');
  await page.getByRole('link', { name: /^Weekly cup/ }).tap();
  await expect(page.locator('.month .counted')).toHaveCount(3);
  await expect(app.text('No Dailies from this week on this phone yet.')).toBeVisible();
});
