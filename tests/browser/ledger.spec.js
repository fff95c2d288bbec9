// The screens on which a family settles what the merge does not ask about.

import { boardOf, idOn, ledgerOf, profile, result } from '../unit/support.js';
import { expect, fixture, test } from './support/app.js';

const daily = (who, day, score) => result(who, idOn(day) + who, { mode: 'daily', day: 20_261_200 + day, score });

test('a namesake who arrives is asked about once, afterwards', async ({ app, page }) => {
  await app.becomePlayer('Anna');
  await app.paste(fixture('board-link-v1.txt'));
  await app.add();
  await expect(page.getByRole('link', { name: 'Anna' })).toHaveCount(2);
  await app.open();
  await app.tab('Family has a question').click();
  await app.button('Same person').click();
  await expect(app.tab('has a question')).toHaveCount(0);
  await app.open('scores');
  await expect(page.getByRole('link', { name: 'Anna' })).toHaveCount(1);
  await app.open('family');
  await expect(app.page.locator('#page .people')).toBeVisible();
  await expect(app.button('Same person')).toHaveCount(0);
});

test('a removal is in the preview and the news, where it can be undone', async ({ app }) => {
  const family = ledgerOf({ players: [profile(1, 'Ben')], results: [result(1, idOn(20), { score: 900 })] });
  await app.paste(boardOf(family));
  await app.add();
  family.core.setStruck(`1-${idOn(20)}`, true);
  await app.paste(boardOf(family));
  await expect(app.text('this result of Ben was removed')).toBeVisible();
  await app.add();
  expect(await app.scores()).toEqual([]);
  await app.open('player=1');
  await expect(app.button('Restore')).toBeVisible();
  await app.open();
  await app.button('Undo').click();
  expect(await app.scores()).toMatchObject([{ score: 900 }]);
  await expect(app.button('Undo')).toHaveCount(0);
});

test('a past week waits for a phone that has not vouched for it, and is final once it has', async ({ app, page }) => {
  await page.clock.setFixedTime('2026-12-25T13:00:00');
  const phoneOf = (id) =>
    ledgerOf({
      players: [profile(1, 'Anna', { local: id === 1 }), profile(2, 'Ben', { local: id === 2 })],
      results: [daily(1, 15, 900), daily(2, 15, 500)].map((row) => ({ ...row, proven: row.profile === id })),
    });
  await app.paste(boardOf(phoneOf(1)));
  await app.add();
  await app.open('cup');
  await expect(app.text('Waiting for scores from Ben')).toBeVisible();
  await app.paste(boardOf(phoneOf(2)));
  await app.add();
  const table = [
    { player: 'Anna', points: 2 },
    { player: 'Ben', points: 1 },
  ];
  expect(await page.evaluate(() => snowstack.cups())).toEqual([{ monday: 20_261_214, final: true, table }]);
  await app.open('cup');
  await expect(page.locator('.past-weeks li')).toContainText('Anna');
});
