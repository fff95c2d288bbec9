// Par in play, and what a result and its message say.

import { idOn, TODAY } from '../unit/support.js';
import { expect, test } from './support/app.js';
import { playersPage, resultPages, storedPage } from './support/pages.js';
import { catchShares, sharedMessage } from './support/share-sheet.js';

/** A Daily of December 2026, as it is stored. */
const daily = (profile, day, score, par) => {
  const row = [profile, idOn(day) - 1, 'daily', score, 1, 7200, 20_261_200 + day, true];
  return par ? [...row, par] : row;
};

/** The phone is that of the first name, whose profile is 1. */
async function startFamily(app, names, rows) {
  await app.page.clock.setFixedTime('2026-12-25T12:00:00');
  const named = names.map((text, index) => ({ profile: index + 1, is_own: true, stamp: 1, text }));
  await app.startWith({
    ...playersPage(1),
    ...storedPage(
      'names',
      named.filter(({ text }) => text),
    ),
    ...resultPages(rows),
  });
}

test('a slow player chases par, passes a quicker one by mark, and tells the standings without boasting', async ({
  app,
  page,
}) => {
  await page.addInitScript(catchShares);
  const rows = [daily(1, 24, 200), daily(2, 25, 33_000, 30_000), daily(3, 25, 9000, 100)];
  await startFamily(app, ['Anna', 'Ben', 'Mum'], rows);
  await app.play('daily', TODAY);
  const target = page.locator('.stats div').last();
  await expect(page.locator('.caption')).toContainText('Your par is 200');
  await expect(page.locator('.headline dt')).toHaveText('0% of par');
  await expect(target).toHaveText('Par200');
  while ((await app.state()).score <= 200) await app.coach(1);
  await expect(page.locator('#announcer')).toHaveText('You beat your par!');
  await app.coach(4);
  await page.evaluate(() => snowstack.current.tick(160));
  // Mum's mark is 9,000, which takes 90 times Anna's par.
  await expect(target).toHaveText('To pass Mum18,000');
  await expect(target.locator('.avatar')).toBeVisible();

  const { score } = await app.finish();
  await expect(page.locator('#sheet h2')).toHaveText('You passed Ben!');
  await expect(page.locator('.passed').getByRole('img', { name: 'Ben' })).toBeVisible();
  await expect(page.locator('.news')).toContainText('Score 18,000 to catch Mum (9,000% of par).');
  await expect(page.locator('#sheet .figures div')).toHaveText([
    `Par 200${Math.floor(score / 2).toLocaleString('en')}%`,
    'Place today2 of 3',
    'Streak2 days',
  ]);
  await expect(page.locator('.badges-won li')).toHaveCount(2);
  await expect(page.locator('.cup-glance li')).toHaveText([/^1Mum3$/, /^2Anna \(you\)3$/, /^3Ben1$/]);
  await expect(page.locator('#sheet button')).toHaveText(['Play again', 'Share', 'Details', 'Home']);
  await app.button('Share').tap();
  expect((await sharedMessage(page)).text).toMatch(
    /Who can beat that\?\nWeekly cup: 1\. Mum 3 points · 2\. Anna 3 points · 3\. Ben 1 point$/,
  );
});

test('a sixth day that adds no points says why', async ({ app, page }) => {
  await startFamily(
    app,
    ['Anna'],
    [21, 22, 23, 24, 25].map((day) => daily(1, day, 9000, 9000)),
  );
  await page.clock.setFixedTime('2026-12-26T12:00:00');
  await app.playWhole('daily', 0, TODAY + 1);
  await expect(page.locator('.news')).toContainText('Only your five best days count');
});

test('a first Daily says that it sets par, and its result fits a small phone in a family of twelve', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const others = Array.from({ length: 11 }, (_, index) => `Wilhelmina ${index}`);
  const rows = others.map((_, index) => daily(index + 2, 25, 10 + index, 100));
  await startFamily(app, ['', ...others], rows);
  await app.play('daily', TODAY);
  await expect(page.locator('.caption')).toContainText('Today’s Daily sets your par');
  await app.finish();
  await expect(page.locator('#sheet h2')).toHaveText('You passed 11 people!');
  await expect(page.locator('.news')).toHaveText(/A crown for today’s top score!.*Your best today sets your par\./);
  await expect(page.locator('#sheet .figures')).toContainText('Streak1 day');
  await expect(page.getByLabel('Your name')).toBeVisible();
  await expect(page.locator('#sheet button:visible')).toHaveCount(4);
  expect(await page.locator('#sheet').evaluate((sheet) => sheet.scrollHeight)).toBe(568);
});

test('a message boasts of overtaking someone who led, and the news of a Daily gives its mark', async ({
  app,
  page,
  phone,
}) => {
  await page.addInitScript(catchShares);
  const marathon = (profile, score) => [profile, idOn(20), 'marathon', score, 0, 600, 0, true];
  const bens = [marathon(2, 20), daily(2, 25, 33_000, 30_000)];
  await startFamily(app, ['Anna', 'Ben'], [marathon(1, 10), daily(1, 25, 300, 200), ...bens]);
  const { score } = await app.playWhole('marathon');
  await app.button('Share').tap();
  const { text, url } = await sharedMessage(page);
  expect(text).toContain(`That beats Ben!\nMarathon: 1. Anna ${score} · 2. Ben 20`);

  const ben = await phone();
  await ben.page.clock.setFixedTime('2026-12-25T12:00:00');
  await ben.startWith({ ...playersPage(2), ...resultPages(bens) });
  await ben.paste(url);
  await expect(ben.text('Anna passed you in today’s Daily. That game was 150% of their par.')).toBeVisible();
});
