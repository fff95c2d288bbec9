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
  await expect(app.page.locator('h3')).toHaveText(/^Alex \([12]\)new player$/);
  await app.add();
  await app.button('Someone else').tap();
  await expect(app.button('Someone else')).toHaveCount(0);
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
  await app.button('Save').tap();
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

test('a name from the board joins nobody, and asks', async ({ app, page }) => {
  await app.paste(fixture('board-link-v1.txt'));
  await app.add();
  await app.playWhole('bubbles');
  await page.getByLabel('Your name').fill('anna');
  await page.keyboard.press('Enter');
  await app.button('Someone else').tap();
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
  for (const name of ['Save', 'Same person']) await app.button(name).tap();
  await app.open('play=marathon');
  for (const pieces of [12, 3]) {
    await app.resume();
    expect((await app.state()).pieces).toBe(pieces);
    await app.finish();
    await page.keyboard.press('Enter');
  }
  expect(await owners(app)).toEqual(['Tom marathon', 'Tom marathon']);
});

async function send(from, to) {
  await to.paste(await from.link());
  await to.add();
}

test('a hidden player does not arrive as a new one, and can be brought back', async ({ phone }) => {
  const [app, tom] = [await playerOf(phone, 'Anna', 'marathon'), await playerOf(phone, 'Tom', 'ultra')];
  await send(tom, app);
  await players(app).filter({ hasText: 'Tom' }).tap();
  for (const name of ['Hide player', 'Hide']) await app.button(name).tap();
  await tom.playWhole('classic');
  await app.paste(await tom.link());
  await expect(app.button('Add')).toBeVisible();
  await expect(app.page.locator('#page')).not.toContainText('new player');
  await app.add();
  expect(await owners(app)).toEqual(['Anna marathon']);
  await app.text('Hidden players').tap();
  await app.button('Bring back').tap();
  expect(await owners(app)).toEqual(['Anna marathon', 'Tom classic', 'Tom ultra']);
});

test('the nickname "Dad" stays on the phone where it was typed, and goes no further', async ({ phone }) => {
  const [anna, tom] = [await playerOf(phone, 'Anna', 'marathon'), await playerOf(phone, 'Tom', 'ultra')];
  await send(tom, anna);
  await players(anna).filter({ hasText: 'Tom' }).tap();
  await anna.page.getByLabel('Name').fill('Dad');
  await anna.button('Save').tap();
  await expect(anna.text('On their own phone: Tom')).toBeVisible();
  await send(anna, tom);
  await send(tom, anna);
  expect(await owners(anna)).toEqual(['Anna marathon', 'Dad ultra']);
  expect(await owners(tom)).toEqual(['Anna marathon', 'Tom ultra']);
});

test("yesterday's Dailies, given to a name on the board or removed, change on the other phone", async ({ phone }) => {
  const [anna, ben] = [await phone(), await phone()];
  for (const [app, name] of [
    [anna, 'Anna'],
    [ben, 'Ben'],
  ]) {
    await app.page.clock.setFixedTime('2026-12-22T12:00:00');
    await app.becomePlayer(name);
  }
  await ben.playWhole('ultra');
  await send(ben, anna);
  await anna.playWhole('daily', 0, 20_261_222);
  await send(anna, ben);
  for (const app of [anna, ben]) await app.page.clock.setFixedTime('2026-12-23T12:00:00');
  const openDaily = async () => {
    await anna.open('scores');
    await anna.page.locator('section', { hasText: 'Daily' }).locator('.results button').tap();
  };

  await openDaily();
  await anna.button('Wrong player?').tap();
  await anna.page.getByLabel('New player').fill('ben');
  await anna.button('Save').tap();
  await expect(players(anna)).toHaveCount(2);
  await send(anna, ben);
  expect(await owners(ben)).toEqual(['Ben daily', 'Ben ultra']);

  await openDaily();
  await anna.button('Remove').tap();
  await anna.page.locator('dialog .primary').tap();
  await send(anna, ben);
  expect(await owners(ben)).toEqual(['Ben ultra']);
  await players(ben).filter({ hasText: 'Ben' }).tap();
  await ben.button('Restore').tap();
  await send(ben, anna);
  expect(await owners(anna)).toEqual(['Ben daily', 'Ben ultra']);
});

test('settings named after what every object has do no harm', async ({ app }) => {
  const file = JSON.parse(fixture('backup-v1.txt'));
  for (const row of file.data.settings)
    row[2] = JSON.parse('{"constructor":1,"__proto__":2,"toString":"x","tap":"valueOf","drag":120}');
  await app.pick(JSON.stringify({ ...file, checksum: dataChecksum(file.data) }));
  await app.add();
  await app.reload();
  await app.play('ultra');
  await expect(await app.setting('Drag sensitivity')).toHaveValue('120');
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
