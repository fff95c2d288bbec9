// The preview that a link opens, and the Share screen of a long history.

import { messageLink, writeBackup } from '../../www/exchange/sending.js';
import { ADDRESS, devotedFamily, idOn, ledgerOf, onToday, profile, result } from '../unit/support.js';
import { expect, fixture, LONG, RECORDED, test } from './support/app.js';

const follow = (app, link) => app.open(link.trim().split('#')[1]);

function gameLink(mode) {
  const played = result(1, idOn(25), { mode, score: 1, proven: true });
  const ledger = ledgerOf({ players: [profile(1, 'Tom')], results: [played] });
  const games = [{ result: played, replay: RECORDED[mode].replay }];
  return messageLink(ledger, { games }, { address: ADDRESS, isLimited: false }).link;
}

test('Back from watching finds the preview as it was', async ({ app, page }) => {
  const link = fixture('game-link-v1.txt');
  for (const bring of [() => app.paste(link), () => app.pick(link), () => follow(app, link)]) {
    await app.open();
    await bring();
    await expect(app.button('Add')).toBeVisible();
    const before = await page.locator('#page').ariaSnapshot();
    await app.button('Watch').tap();
    await app.reaches('playing');
    await app.button('Back').tap();
    await expect.poll(() => page.locator('#page').ariaSnapshot()).toBe(before);
  }
});

test('a game that came by link can be duelled, from its preview, its replay and the news', async ({ app, page }) => {
  await follow(app, gameLink('marathon'));
  await expect(app.button('Watch')).toBeVisible();
  await expect(app.button('Duel')).toHaveCount(0);
  await follow(app, gameLink('ultra'));
  await expect(app.button('Duel')).toBeVisible();
  await app.button('Watch').tap();
  await app.reaches('playing', 'ultra');
  await app.button('Duel').tap();
  await app.reaches('playing', 'duel');
  expect(await app.scores()).toMatchObject([{ player: 'Tom', mode: 'ultra', proven: true }]);
  await app.open('family');
  await page.locator('#page .story').getByRole('button', { name: 'Duel' }).tap();
  await page.waitForURL(`**/#duel=1-${idOn(25)}&waits=1`);
});

test('in Safari, Copy is the main button once the board has been copied across', async ({ phone }) => {
  const safari = await phone({ userAgent: 'iPhone', permissions: ['clipboard-read', 'clipboard-write'] });
  const main = safari.page.locator('#page .primary');
  await safari.playWhole('marathon');
  await follow(safari, fixture('board-link-v1.txt'));
  await expect(main).toHaveText(['Add']);
  await safari.open('share');
  await safari.button('Copy').tap();
  await expect(safari.page.locator('.toast')).toBeVisible();
  await follow(safari, fixture('board-link-v1.txt'));
  await safari.reload();
  await expect(safari.button('Add')).toBeVisible();
  await expect(main).toHaveText(['Copy']);
  await expect(main).toBeInViewport();
});

async function sharingAfter(phone, days) {
  const app = await phone();
  await app.page.clock.setFixedTime('2026-12-25T13:00:00');
  const ledger = devotedFamily(days);
  await app.pick(onToday(() => writeBackup(ledger, new Map())).text);
  await app.add();
  await app.open('share');
  return app;
}

async function expectEveryDaily(phone, text, days) {
  const other = await phone();
  await other.page.clock.setFixedTime('2026-12-25T13:00:00');
  await other.pick(text);
  await other.add();
  expect(await other.page.evaluate(() => snowstack.scores().length)).toBe(12 * days);
}

test('a board of many links shows the first, and folds the rest', async ({ phone }) => {
  const app = await sharingAfter(phone, 70);
  await expect(app.page.locator('.qr')).toHaveCount(1);
  await app.text('More parts').tap();
  const links = await app.page.locator('.link-box').evaluateAll((boxes) => boxes.map(({ value }) => value));
  expect(links.length).toBeGreaterThan(3);
  await expect(app.page.locator('.qr')).toHaveCount(links.length);
  await expectEveryDaily(phone, links.join('\n'), 70);
});

test('a board of years goes as a file, beside one link of the latest scores', LONG, async ({ phone }) => {
  const app = await sharingAfter(phone, 1000);
  await expect(app.text('The whole board fits only in a file')).toBeVisible();
  await expect(app.page.getByLabel('Link', { exact: true })).toHaveCount(1);
  await expectEveryDaily(phone, await app.download(app.button('Send as a file')), 1000);
});
