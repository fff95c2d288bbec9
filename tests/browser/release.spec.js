// This version meets the first release, as `cargo xtask test` builds it from the git history.

import { existsSync } from 'node:fs';
import { writeLink } from '../../www/exchange/link.js';
import { readText } from '../../www/exchange/reading.js';
import { seal } from '../unit/envelope.js';
import { result } from '../unit/support.js';
import { App, expect, fixture, test } from './support/app.js';
import { startHost, versionIn } from './support/host.js';

const FIRST = 'target/releases/first';
test.skip(!existsSync(FIRST), 'the first release is not built');

const withoutProof = (scores) => scores.map(({ proven, ...rest }) => rest);
const newKeys = (app) =>
  app.page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes(':new:'))
      .sort(),
  );

const oldTest = test.extend({
  /** Makes a phone that stays on the first release. */
  oldPhone: async ({ browser }, use) => {
    const host = Object.assign(await startHost(), { folder: FIRST });
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    await use(new App(await context.newPage(), host));
    await context.close();
    host.stop();
  },
});

async function update(app) {
  app.host.folder = 'dist';
  await app.open();
  await app.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([app.page.waitForEvent('load'), app.button('Update').click()]);
  await app.ready();
  expect(await app.page.locator('meta[name=snowstack-version]').getAttribute('content')).toBe(versionIn('dist'));
}

/** Another tab, with a Marathon paused at three pieces. */
async function pausedTab(app) {
  await app.offlineReady();
  const oldTab = await app.newTab();
  await oldTab.play('marathon');
  await oldTab.coach(3);
  await oldTab.page.keyboard.press('p');
  return oldTab;
}

/** A board with what only later versions know: a mode, a replay format and a kind of section. */
function fromTheFuture(link) {
  const { transfer } = readText(link);
  const { id: profile } = transfer.players[0];
  transfer.results.push(result(profile, 1, { mode: 'curling', score: 77 }));
  transfer.games.push({ profile, id: 2, replay: seal(9, [1, 2, 3]) });
  transfer.sections.push({ profile, key: 0, tag: 40, revision: 1, body: btoa('stars') });
  return writeLink(transfer, 'https://example.org/');
}

test('what the release stored, shared and backed up opens whole after a real update', async ({
  app,
  page,
  host,
  phone,
}) => {
  host.folder = FIRST;
  await app.pick(fixture('backup-v1.txt'));
  await app.add();
  await app.set({ Grid: false });
  const { score } = await app.playWhole('classic', 0, 5);
  await app.button('Share').click();
  const game = await page.getByLabel('Link', { exact: true }).inputValue();
  await app.play('sprint');
  await app.coach(7);
  await page.keyboard.press('p');
  const [paused, scores, board] = [await app.state(), await app.scores(), await app.link()];
  const backup = await app.download(app.button('Back up'));
  await app.offlineReady();

  await update(app);
  const others = [await phone(), await phone()];
  await others[0].pick(backup);
  await others[0].add();
  for (const restored of [app, others[0]]) {
    expect(await restored.scores()).toEqual(scores);
    await restored.open('settings');
    await expect(restored.page.getByLabel('Grid')).not.toBeChecked();
    await restored.open('play=sprint');
    expect(await restored.state()).toEqual(paused);
    await restored.open('scores');
    await restored.page.locator('.results button').first().click();
    await restored.button('Watch').click();
    await restored.reaches('playing');
  }
  await others[1].paste(`${board} ${game}`);
  await others[1].add();
  expect(await others[1].scores()).toHaveLength(14);
  expect((await others[1].scores()).filter(({ proven }) => proven)).toMatchObject([{ mode: 'classic', score }]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

oldTest('the release takes new boards, games and backups, whatever else they carry', async ({ app, oldPhone }) => {
  await app.paste(fromTheFuture(fixture('board-link-v1.txt')));
  await expect(app.text('from a newer version')).toBeVisible();
  await app.add();
  await app.becomePlayer('Zoë');
  const { score } = await app.playWhole('ultra', 5);
  await app.button('Share').click();
  const game = await app.page.getByLabel('Link', { exact: true }).inputValue();
  const board = await app.link();
  expect(board).toContain('.end.xtra.');

  await oldPhone.open(board.split('#')[1]);
  await oldPhone.add();
  expect(withoutProof(await oldPhone.scores())).toEqual(withoutProof(await app.scores()));
  await oldPhone.paste(game);
  await oldPhone.add();
  expect((await oldPhone.scores()).filter(({ proven }) => proven)).toMatchObject([{ player: 'Zoë', score }]);

  await app.play('sprint');
  await app.coach(4);
  await app.open('settings');
  await oldPhone.pick(await app.download(app.button('Back up')));
  await expect(oldPhone.text('Settings and saved games')).toBeVisible();
});

test('a tab of the release that plays on after the update destroys nothing', async ({ app, host }) => {
  host.folder = FIRST;
  await app.becomePlayer('Zoë');
  const oldTab = await pausedTab(app);

  await update(app);
  await app.paste(fromTheFuture(fixture('board-link-v1.txt')));
  await app.add();
  await app.play('ultra');
  await app.coach(6);
  await app.open();
  await app.journalCaughtUp();
  const before = await newKeys(app);
  expect(String(before)).toContain('curling');

  await oldTab.resume();
  await oldTab.finish();
  // Sixteen pages hold the results, and the release rewrites whichever it touches.
  for (let game = 0; game < 20; game++) {
    await oldTab.page.keyboard.press('Enter');
    await oldTab.reaches('playing');
    await oldTab.finish();
  }
  await expect(oldTab.page.getByRole('alert')).toHaveCount(0);
  await app.reload();
  expect(await newKeys(app)).toEqual(before);
  expect(await app.scores()).toHaveLength(13 + 21);
  await app.open('play=ultra');
  expect((await app.state()).pieces).toBe(6);
});

test('a tab of the release follows its paused game as this version plays it on', async ({ app, host }) => {
  host.folder = FIRST;
  await app.open();
  const oldTab = await pausedTab(app);
  await update(app);
  await app.open('play=marathon');
  await app.resume();
  await app.coach(20);
  await expect.poll(async () => (await oldTab.state()).pieces).toBe(23);
});
