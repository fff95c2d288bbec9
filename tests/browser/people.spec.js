// The screens on which people are told apart, joined and separated. tests/family/ has the rules.

import { dataChecksum } from '../unit/envelope.js';
import { expect, fixture, test } from './support/app.js';

const players = (app) => app.page.locator('#page a[href^="#player"]');
const owners = async (app) => (await app.scores()).map(({ player, mode }) => `${player} ${mode}`).sort();

async function playerOf(phone, name, mode) {
  const app = await phone();
  if (name) await app.becomePlayer(name);
  await app.playWhole(mode);
  return app;
}

test('a namesake is asked about, told apart, joined and separated again', async ({ phone }) => {
  const [app, other] = [await playerOf(phone, 'Alex', 'marathon'), await playerOf(phone, 'Alex', 'ultra')];
  await app.paste(await other.link());
  await expect(app.page.getByLabel('The same person as Alex (you)')).toBeChecked();
  await app.page.getByLabel('Someone else').tap();
  await expect(app.page.locator('h3')).toHaveText(/^Alex \([12]\)new player$/);
  await app.add();
  await expect(players(app)).toHaveCount(2);
  const [mine, theirs] = await Promise.all(
    [{ hasText: '(you)' }, { hasNotText: '(you)' }].map((which) =>
      players(app).filter(which).locator('bdi').textContent(),
    ),
  );
  expect([mine, theirs].sort()).toEqual(['Alex (1)', 'Alex (2)']);

  await players(app).filter({ hasText: '(you)' }).tap();
  for (const name of ['The same person as…', theirs, 'Join']) await app.button(name).tap();
  await expect(app.page.locator('.figures dd').first()).toHaveText('2');
  await app.page.locator('li', { hasText: 'Another phone' }).getByRole('button').tap();
  await expect(app.page.locator('#page h1')).toHaveText(mine);
  await app.page.getByLabel('Name').fill('Sasha');
  await app.button('Rename').tap();
  await app.reload();
  expect(await owners(app)).toEqual(['Alex ultra', 'Sasha marathon']);
});

test('the next player does not take the scores of a nameless one, which can be moved by hand', async ({ phone }) => {
  const app = await playerOf(phone, '', 'classic');
  await app.becomePlayer('Bob');
  expect(await owners(app)).toEqual(['Player classic']);
  await app.open('scores');
  await app.page.locator('.results button').tap();
  for (const name of ['Wrong player?', 'Bob (you)']) await app.button(name).tap();
  await app.reload();
  expect(await owners(app)).toEqual(['Bob classic']);
});

test('a nameless player who types their name as a new player can claim their games', async ({ phone }) => {
  const app = await playerOf(phone, '', 'classic');
  await app.becomePlayer('Gran');
  await app.button('They are mine').tap();
  expect(await owners(app)).toEqual(['Gran classic']);
});

test('a name from the board joins that person, and one tap takes it back', async ({ app, page }) => {
  await app.paste(fixture('board-link-v1.txt'));
  await app.add();
  await app.playWhole('bubbles');
  await page.getByLabel('Your name').fill('anna');
  await app.button('Save').tap();
  await app.button('That is someone else').tap();
  await app.open('scores');
  await expect(players(app).filter({ hasText: /anna/i })).toHaveCount(2);
});

test('joined players keep both of their saved games', async ({ app, page }) => {
  for (const [name, pieces] of [
    ['Tom', 12],
    ['Uncle', 3],
  ]) {
    await app.becomePlayer(name);
    await app.play('marathon');
    await app.coach(pieces);
  }
  await app.open('scores');
  await players(app).filter({ hasText: 'Uncle' }).tap();
  await page.getByLabel('Name').fill('Tom');
  for (const name of ['Rename', 'Join']) await app.button(name).tap();
  await app.open('play=marathon');
  for (const pieces of [12, 3]) {
    await app.resume();
    expect((await app.state()).pieces).toBe(pieces);
    await app.finish();
    await page.keyboard.press('Enter');
  }
  expect(await owners(app)).toEqual(['Tom marathon', 'Tom marathon']);
});

test('a link from a removed person says so, and they come back only if asked', async ({ phone }) => {
  const [app, other] = [await playerOf(phone, 'Anna', 'marathon'), await playerOf(phone, 'Tom', 'ultra')];
  const link = await other.link();
  await app.paste(link);
  await app.add();
  await players(app).filter({ hasText: 'Tom' }).tap();
  for (const name of ['Remove player', 'Remove']) await app.button(name).tap();
  await expect(app.text('Removed players')).toBeVisible();
  await app.paste(link);
  await expect(app.text('Tom was removed')).toBeVisible();
  await app.add();
  await expect(app.page.locator('.toast')).toHaveText('There were no new scores.');
  await app.paste(link);
  await app.page.getByLabel('Bring back').tap();
  await app.add();
  expect(await owners(app)).toEqual(['Anna marathon', 'Tom ultra']);
});

test('settings named after what every object has do no harm', async ({ app }) => {
  const file = JSON.parse(fixture('backup-v1.txt'));
  for (const row of file.data.settings)
    row[2] = JSON.parse('{"constructor":1,"__proto__":2,"toString":"x","tap":"valueOf","drag":120}');
  await app.pick(JSON.stringify({ ...file, checksum: dataChecksum(file.data) }));
  await app.add();
  await app.reload();
  await app.play('ultra');
  await app.open('settings');
  await expect(app.page.getByLabel('Drag sensitivity')).toHaveValue('120');
});

test('a backup says what it lacks, claims no download, and can be copied', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    indexedDB.open = () => Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
  });
  await app.playWhole('marathon');
  await app.open('settings');
  const backup = await app.download(app.button('Back up'));
  await expect(page.locator('#notices')).toContainText(/without them.*Look for the file/);
  await app.button('Copy').tap();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(backup);
});
