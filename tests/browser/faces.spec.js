// Faces, the shelf, the month, and removing all of someone's results.

import { expect, fixture, test } from './support/app.js';

const playerLink = (app, name) => app.page.locator('#page a[href^="#player"]', { hasText: name });
const drawing = (locator) => locator.locator('.avatar').first().innerHTML();

/** Returns the face as the picker drew it. */
async function pick(app, ...names) {
  await app.button('Pick a face').tap();
  for (const name of names) await app.page.getByRole('radio', { name, exact: true }).check();
  const picked = await drawing(app.page.locator('.face-preview'));
  await app.button('That’s me').tap();
  return picked;
}

test('a face picked before a name is kept with it, can be changed, and travels', async ({ app, page, phone }) => {
  await app.playWhole('marathon');
  await app.open('share');
  await page.getByLabel('Your name').fill('Anna');
  const first = await pick(app, 'Owl', 'Teal');
  await app.button('Save').tap();
  await app.open('scores');
  expect(await drawing(playerLink(app, 'Anna'))).toBe(first);
  await playerLink(app, 'Anna').tap();
  const second = await pick(app, 'Robot', 'Pink');
  expect(second).not.toBe(first);

  const other = await phone();
  await other.paste(await app.link());
  expect(await drawing(other.page.locator('h3'))).toBe(second);
  await other.add();
  await playerLink(other, 'Anna').tap();
  expect(await drawing(other.page.locator('.player-card'))).toBe(second);
  await expect(other.button('Pick a face')).toHaveCount(0);
});

test('a new player gets the face that was picked beside their name', async ({ app, page }) => {
  await app.open();
  await page.locator('#who button').click();
  const picked = await pick(app, 'Frog', 'Violet');
  await page.getByLabel('Your name').fill('Ben');
  await app.button('Save').tap();
  await app.open('scores');
  expect(await drawing(playerLink(app, 'Ben'))).toBe(picked);
});

test("a Daily earns a badge and the day's crown, and leaves the month when it ends", async ({ app, page }) => {
  await page.clock.setFixedTime('2026-11-30T12:00:00');
  await app.playWhole('daily', 0, 20_261_130);
  await app.open('scores');
  await expect(page.getByRole('img', { name: 'Crown of the day' })).toHaveCount(1);
  await app.button('This month').tap();
  await expect(page.locator('.results li').last()).toContainText(/Nov 30, 2026|30 Nov 2026/);

  await page.clock.setFixedTime('2026-12-01T12:00:00');
  await app.reload();
  await expect(app.text('No scores yet this month.')).toBeVisible();
  await app.button('All time').tap();
  await expect(page.locator('.results li')).toHaveCount(1);
  await playerLink(app, '(you)').tap();
  await expect(page.locator('.shelf .earned > b')).toHaveText(['Crowns: 1', 'First light']);
  await expect(page.locator('.shelf li', { hasText: 'Old friend' })).toContainText('1/30');
});

test("all of someone's results are removed on every phone, and restored", async ({ app, phone }) => {
  const other = await phone();
  for (const each of [app, other]) {
    await each.paste(fixture('board-link-v1.txt'));
    await each.add();
  }
  const all = await app.scores();
  const rest = all.filter(({ player }) => player !== 'Anna');
  expect(all.length - rest.length).toBeGreaterThan(1);
  await playerLink(app, 'Anna').tap();
  for (const name of ['Remove all their results', 'Remove']) await app.button(name).tap();
  await other.paste(await app.link());
  await other.add();
  expect(await other.scores()).toEqual(rest);
  await playerLink(other, 'Anna').tap();
  await other.button('Restore all').tap();
  expect(await other.scores()).toEqual(all);
});
