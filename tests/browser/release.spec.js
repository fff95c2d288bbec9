// This version meets past releases, as `cargo xtask test --all` builds them from the git history.

import { LEVELS } from '#levels';
import { expect, fixture, LONG, RECORDED } from './support/app.js';
import { restart } from './support/host.js';
import { earlierKeys } from './support/stores.js';
import { releaseFolder, test, updateTo } from './support/updating.js';

/** Another tab, with a Marathon paused at three pieces. */
async function pausedTab(app) {
  await app.offlineReady();
  const oldTab = await app.newTab();
  await oldTab.play('marathon');
  await oldTab.coach(3);
  await oldTab.page.keyboard.press('p');
  return oldTab;
}

const modeRoutes = (modes) =>
  modes.filter((mode) => mode !== 'puzzle' && mode !== 'duel').map((mode) => `play=${mode}`);
const levelRoutes = ['puzzle', 'dig', 'run', 'garden'].map(
  (kind) => `journey=${LEVELS.findLast((level) => level.kind === kind).id}`,
);

/** For each release, the route of every kind of game that it saves. */
const SAVED_KINDS = {
  '2a9cc94': modeRoutes(Object.keys(JSON.parse(fixture('replays-v1.json')))),
  '73a41e0': [
    ...modeRoutes(Object.keys(RECORDED).filter((mode) => mode !== 'patience')),
    ...levelRoutes,
    'duel=2',
    'today',
    fixture('puzzle-link-v1.txt').trim().split('#')[1],
  ],
};

/** Plays a little, and leaves the game paused. */
async function leaveUnfinished(app, route) {
  await app.open(route);
  if ((await app.state()).state === 'paused') await app.page.keyboard.press('Enter');
  await app.reaches('playing');
  await app.page.evaluate(() => {
    const game = snowstack.current;
    game.tick(20);
    game.act(game.snapshot().snake ? 'up' : 'hard_drop');
    dispatchEvent(new Event('blur'));
  });
  await app.open('help');
}

async function savedGames(app, routes) {
  const games = {};
  for (const route of routes) {
    await app.open(route);
    games[route] = await app.state();
    await app.open('help');
  }
  return games;
}

/** Earns what only the second release keeps: stars, a solved puzzle, a tally and a draft. */
async function earnKeepsakes(app) {
  for (const route of [`journey=${LEVELS[0].id}`, 'today']) {
    await app.open(route);
    await app.resume();
    await app.coach(12);
    await app.reaches('over');
  }
  await app.open('duel=1');
  await app.reaches('playing');
  await app.finish();
  await app.open('puzzle');
  await app.page.getByRole('textbox', { name: 'Fumen' }).fill('v115@RhH8BeH8LeAgH');
  await app.button('Add S').click();
}

async function expectKeepsakes(app) {
  const { page } = app;
  await app.open();
  await expect(page.getByRole('link', { name: 'Today’s puzzle Solved' })).toBeVisible();
  await app.open('games');
  await expect(page.getByRole('link', { name: /^Journey [1-3] stars?$/ })).toBeVisible();
  await app.open('duel');
  await expect(page.getByRole('button', { name: /^Snowball 0 – 1/ })).toBeVisible();
}

async function expectDraft(app) {
  await app.open('puzzle');
  await expect(app.button('Remove S')).toBeVisible();
  await expect(app.page.locator('.easel [data-paint=X]')).toHaveCount(16);
}

for (const [commit, routes] of Object.entries(SAVED_KINDS)) {
  test(
    `what ${commit} stored, shared and backed up opens whole after a real update`,
    LONG,
    async ({ app, page, host, phone }) => {
      const hasKeepsakes = commit !== '2a9cc94';
      const [fromBackup, fromLinks] = [await phone(), await phone()];
      for (const each of [app, fromBackup, fromLinks]) await each.page.clock.setFixedTime('2026-12-26T12:00:00');
      host.folder = releaseFolder(commit);
      await app.pick(fixture('backup-v1.txt'));
      await app.add();
      await app.open('settings');
      await page.getByLabel('Grid').uncheck();
      const { score } = await app.playWhole('classic', 0, 5);
      await app.button('Share').click();
      const game = await page.getByLabel('Link', { exact: true }).inputValue();
      if (hasKeepsakes) await earnKeepsakes(app);
      for (const route of routes) await leaveUnfinished(app, route);
      const saved = await savedGames(app, routes);
      for (const route of routes) expect(saved[route].pieces || saved[route].ticks, route).toBeGreaterThan(0);
      const [scores, board] = [await app.scores(), await app.link()];
      const backup = await app.download(app.button('Back up'));

      await updateTo(app, 'dist');
      await restart(app);
      await fromBackup.pick(backup);
      await fromBackup.add();
      for (const restored of [app, fromBackup]) {
        expect(await restored.scores()).toEqual(scores);
        await expect(await restored.setting('Grid')).not.toBeChecked();
        await expect(await restored.setting('Drag sensitivity')).toHaveValue('120');
        expect(await savedGames(restored, routes)).toMatchObject(saved);
        if (hasKeepsakes) await expectKeepsakes(restored);
        await restored.open('scores=marathon');
        await restored.page.locator('.results button').first().click();
        await restored.button('Watch').click();
        await restored.reaches('playing');
      }
      if (hasKeepsakes) await expectDraft(app);
      expect(await earlierKeys(app)).toEqual([]);
      await fromLinks.paste(`${board} ${game}`);
      await fromLinks.add();
      expect(await fromLinks.scores()).toHaveLength(14);
      expect((await fromLinks.scores()).filter(({ proven }) => proven)).toMatchObject([{ mode: 'classic', score }]);
      await expect(page.getByRole('alert')).toHaveCount(0);
    },
  );
}

for (const commit of Object.keys(SAVED_KINDS)) {
  test(`what a tab of ${commit} stores after the update is kept, and destroys nothing`, LONG, async ({ app, host }) => {
    host.folder = releaseFolder(commit);
    await app.becomePlayer('Zoë');
    const oldTab = await pausedTab(app);

    await updateTo(app, 'dist');
    await app.paste(fixture('board-link-v1.txt'));
    await app.add();
    await app.play('ultra');
    await app.coach(6);
    await app.open();

    await oldTab.resume();
    await oldTab.finish();
    for (let game = 0; game < 5; game++) {
      await oldTab.page.keyboard.press('Enter');
      await oldTab.reaches('playing');
      await oldTab.finish();
    }
    await oldTab.play('sprint');
    await oldTab.coach(4);
    await oldTab.page.keyboard.press('p');
    await expect(oldTab.page.getByRole('alert')).toHaveCount(0);
    await expect.poll(() => app.scores()).toHaveLength(13 + 6);
    await oldTab.page.close();
    await app.reload();
    expect((await app.scores()).filter(({ player }) => player === 'Zoë')).toHaveLength(6);
    await expect.poll(() => earlierKeys(app)).toEqual([]);
    const saved = await savedGames(app, ['play=ultra', 'play=sprint', 'play=marathon']);
    expect(Object.values(saved).map(({ pieces }) => pieces)).toEqual([6, 4, 0]);
  });

  test(`${commit} says that this version's links and backups are newer`, LONG, async ({ app, host }) => {
    host.folder = releaseFolder(commit);
    for (const name of ['board-link-v2.txt', 'game-link-v2.txt', 'gift-link-v2.txt', 'backup-v2.txt']) {
      await app.open();
      await app.pick(fixture(name));
      await expect(app.page.getByRole('alert'), name).toContainText('newer version');
    }
    expect(await app.scores()).toEqual([]);
  });
}
