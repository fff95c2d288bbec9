import { expect } from '@playwright/test';
import { idOn } from '../../unit/support.js';
import { App, fixture } from './app.js';
import { startMockRelay } from './mock-relay.js';
import { playersPage, resultPages, storedPage } from './pages.js';
import { startWithStores } from './stores.js';

/** The route of an invitation from another phone. */
async function invitation({ page, host }) {
  const context = await page.context().browser().newContext({ serviceWorkers: 'block' });
  const inviter = await new App(await context.newPage(), host).open('live');
  await inviter.page.locator('#page .primary').click();
  const link = await inviter.page.locator('.link-box').inputValue();
  await context.close();
  return link.split('#')[1];
}

/** The backup's Dailies have no pars, so this starts afresh, on Christmas Day, with a family whose Dailies do. */
async function tourCupWithPars(app, stop) {
  const { page } = app;
  const daily = (player, day, score, par) => [player, idOn(day), 'daily', score, 9, 7200, 20_261_200 + day, true, par];
  const lastWeek = [daily(1, 15, 400, 800), daily(2, 15, 18_800, 14_900), daily(3, 16, 2500, 2400)];
  const names = ['Александра', 'Małgorzata', 'Tom'].map((text, i) => ({
    profile: i + 1,
    is_own: true,
    stamp: 1,
    text,
  }));
  await page.clock.setFixedTime('2026-12-25T13:00:00');
  const local = { ...playersPage(1), ...storedPage('names', names), ...resultPages(lastWeek) };
  await startWithStores(app, { local, journal: {} });
  await page.locator('#standings a > small').waitFor();
  await stop('waiting');
  await app.startWith({ ...playersPage(1, 2, 3), ...resultPages([...lastWeek, daily(2, 25, 300, 120)]) });
  await page.locator('.podium-card').waitFor();
  await stop('podium');
  await app.play('daily', 20_261_225);
  await app.coach(12);
  await stop('par');
  await app.finish();
  await stop('par-result');
  await app.open('cup');
  await page.locator('.month').waitFor();
  await stop('par-cup');
}

/** Stops at every screen and dialog, with a family's data on them. It uses no words, so it works in any language. */
export async function tour(app, stop) {
  const { page } = app;
  const relay = await startMockRelay();
  app.host.relays = [relay.url];
  const visit = async (name, route, awaited) => {
    await app.open(route);
    await page.locator(awaited).first().waitFor();
    await stop(name);
  };
  await visit('first-visit', '', '#today .tile');
  await visit('import', 'import', '#page textarea');
  await app.paste(fixture('board-link-v1.txt').slice(0, 150));
  await page.locator('#page [role=alert]').waitFor();
  await stop('refusal');
  await visit('game-link', fixture('game-link-v1.txt').trim().split('#')[1], '#page .primary');
  await visit('link', fixture('board-link-v1.txt').trim().split('#')[1], '#page .primary');
  await app.pick(fixture('backup-v1.txt'));
  await app.add();
  await page.locator('.toast').evaluate((toast) => toast.remove());
  await stop('scores');
  await page.locator('.results button').first().click();
  await page.locator('dialog').waitFor();
  await stop('result-details');
  await page.locator('dialog .row button').first().click();
  await page.locator('.transport input').fill('3000');
  await page.locator('.transport .round').click();
  await stop('watch');
  await page.locator('.transport > :last-child').click();
  await app.reaches('paused');
  await stop('paused');
  await page.locator('#sheet .row button').first().click();
  await page.locator('dialog').waitFor();
  await stop('confirm');
  await page.locator('dialog .primary').click();
  await app.reaches('playing');
  await app.coach(8);
  await stop('rival');
  // Ten wide letters: the longest name that must never be broken.
  await app.becomePlayer('Александра');
  await app.open('play=daily');
  await app.reaches('playing', 'daily');
  await app.coach(10);
  await app.finish();
  await stop('daily-result');
  // The second race has the first to compare its splits with.
  for (const seed of [1, 2]) await app.playWhole('sprint', 120, seed);
  await stop('sprint-result');
  await page.locator('#sheet .row button').nth(1).click();
  await page.locator('.splits').last().waitFor();
  await stop('sprint-details');
  await visit('cup', 'cup', '.month');
  await visit('cup-week', 'cup=20261221', '#page .card');
  await visit('journey', 'journey', '.map li');
  await visit('today', 'today', '#sheet .primary');
  await page.keyboard.press('Enter');
  await stop('puzzle');
  await visit('editor', 'puzzle', '#page textarea, #page input');
  await visit('duels', 'duel', '.characters');
  await app.play('duel');
  await app.coach(5);
  await stop('duel');
  await app.finish();
  await stop('duel-verdict');
  await visit('two-people', 'duel=two', '#sheet .primary');
  await visit('meet', 'meet', '#page .primary');
  await page.locator('#page .primary').last().click();
  await page.locator('#page input').fill('snowstack-meet.2Sg');
  await page.locator('#page [role=alert]').waitFor();
  await stop('meet-refusal');
  await visit('give', 'give', '#their-name');
  await page.locator('#their-name').fill('Małgorzata');
  await page.locator('#note').fill('Merry Christmas! I bet you cannot beat me.');
  await page.locator('.qr').waitFor();
  await stop('gift-made');
  const gift = await page.locator('.link-box').inputValue();
  await visit('share', 'share', '.qr');
  await visit('settings', 'settings', '[role=status] p');
  for (const name of ['display', 'sound', 'touch', 'buttons', 'keys'])
    await visit(`settings-${name}`, `settings=${name}`, `[data-page=${name}]`);
  await visit('looks', 'looks', '.gallery');
  await visit('help', 'help', '#page table');
  await visit('lesson', 'lesson', '#dock p');
  await visit('more-games', 'games=more', '.game-card');
  await visit('family', 'family', '#page .people');
  await visit('live', 'live', '#page .primary');
  await visit('invitation', await invitation(app), '#page .primary');
  await visit('home', '', '#today .tile');
  await page.locator('#who button').click();
  await page.locator('dialog').waitFor();
  await stop('players');
  await page.locator('dialog a').click();
  await page.locator('.chart').waitFor();
  await stop('player');
  await page.locator('#page header button').click();
  await visit('games', 'games', '.game-card');
  await page.locator('.game-card button:has(.coil)').click();
  await stop('snake-start');
  await app.play('calm');
  await app.coach(9);
  await page.keyboard.press('h');
  await expect(page.locator('#dock p')).not.toBeEmpty();
  await stop('calm');
  await app.playWhole('ultra', 30);
  await stop('result');
  await page.locator('#sheet .row button').nth(1).click();
  await stop('details');
  await page.locator('dialog .row button').first().click();
  await page.locator('.pair canvas').first().waitFor();
  await stop('review');
  await page.locator('#page .primary').first().click();
  await app.reaches('playing');
  await stop('practice');
  await app.coach(1);
  await page.locator('#sheet .card').waitFor();
  await stop('verdict');
  await visit('parcel', gift.split('#')[1], '.wrapped');
  await page.locator('.wrapped button').click();
  await page.locator('.note').waitFor();
  await stop('whose-gift');
  await page.locator('#page .card button').nth(-2).click();
  await page.waitForURL(/#gift$/);
  await page.locator('.gift-intro').waitFor();
  await stop('gift');
  await tourCupWithPars(app, stop);
  relay.stop();
}
