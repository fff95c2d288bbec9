// Progress never goes backwards, and a game has one life, whatever tabs and stores do.

import { expect, longUnless, test } from './support/app.js';

const fillLocalStorage = () => {
  Storage.prototype.setItem = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
};
/** As a tab that the browser has frozen. */
const hearNothing = () => {
  addEventListener('storage', (event) => event.stopImmediatePropagation());
  Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
};

/** A paused Marathon, and another tab that has taken it up. */
async function twoTabs(app, pieces) {
  await app.play('marathon');
  await app.coach(pieces);
  await app.page.keyboard.press('p');
  await app.journalCaughtUp();
  const other = await app.newTab();
  await other.open('play=marathon');
  return other;
}

for (const delay of [1500, 4000]) {
  test(
    `a saved game that the journal brings ${delay} ms late is not overwritten`,
    longUnless(delay === 4000),
    async ({ app, page }) => {
      await app.play('marathon');
      await app.coach(9);
      await app.open();
      await app.journalCaughtUp();
      await app.delayJournal(delay);
      await page.goto(`${app.host.url}icons/icon.svg`);
      await page.evaluate(() => localStorage.clear());
      await app.open('play=marathon');
      await expect.poll(() => app.state()).toMatchObject({ state: 'paused', pieces: 9 });
    },
  );
}

test('a game begun before the journal answers and the one that it brings are both kept', async ({ app, page }) => {
  await app.becomePlayer('Anna');
  const before = await page.evaluate(() => ({ ...localStorage }));
  await app.play('marathon');
  await app.coach(9);
  await app.open();
  await app.journalCaughtUp();
  await app.delayJournal(6000);
  await app.startAfter((before) => localStorage.clear() || void Object.assign(localStorage, before), before);
  await app.play('marathon', 2);
  await app.coach(2);
  await app.open();
  await app.skip(6000);
  await page.waitForFunction(() => JSON.parse(localStorage['snowstack:2:games:marathon']).facts.games.length === 2);
  await app.open('play=marathon');
  expect((await app.state()).pieces).toBe(9);
  await app.resume();
  await app.finish();
  await page.keyboard.press('Enter');
  await expect(app.text('one more unfinished game')).toBeVisible();
  expect((await app.state()).pieces).toBe(2);
});

for (const full of [false, true]) {
  test(`a paused tab follows the one that plays${full ? ', with localStorage full' : ''}`, async ({ app, context }) => {
    if (full) await context.addInitScript(fillLocalStorage);
    const other = await twoTabs(app, 6);
    await other.resume();
    await other.coach(59);
    await expect.poll(async () => (await app.state()).pieces).toBe(65);
    await app.resume();
    await app.coach(1);
    await expect.poll(() => other.state()).toMatchObject({ state: 'paused', pieces: 66 });
    await expect(app.page.getByRole('alert')).toHaveCount(0);
  });
}

test('a stale tab that heard nothing cannot take progress back, even with localStorage full', async ({
  app,
  context,
}) => {
  for (const script of [fillLocalStorage, hearNothing]) await context.addInitScript(script);
  const other = await twoTabs(app, 6);
  await other.resume();
  await other.coach(59);
  await other.page.keyboard.press('p');
  // A read waits for the writes before it.
  await other.journalCaughtUp();
  await app.page.keyboard.press('Enter');
  await expect.poll(async () => (await app.state()).pieces).toBe(65);
  await app.reload();
  expect((await app.state()).pieces).toBe(65);
});

for (const deaf of [false, true]) {
  test(`a game that has ended in another tab cannot be played on${deaf ? ', even by a tab that heard nothing' : ''}`, async ({
    app,
    page,
  }) => {
    if (deaf) await page.addInitScript(hearNothing);
    const other = await twoTabs(app, 5);
    await other.button('New game').click();
    await other.page.locator('dialog .primary').click();
    await other.reaches('playing');
    const scores = await other.scores();
    if (deaf) await page.keyboard.press('Enter');
    await expect(app.text('ended in another tab')).toBeVisible();
    expect([await page.evaluate(() => snowstack.current), await app.scores()]).toEqual([null, scores]);
  });
}

test('Back takes no time off the clock', async ({ app, page }) => {
  await app.open();
  await app.play('sprint');
  const ticks = await page.evaluate(async () => {
    const { ticks } = snowstack.current.snapshot();
    await new Promise((resolve) => setTimeout(resolve, 700 - ((ticks % 60) * 1000) / 60));
    history.back();
    return ticks - (ticks % 60) + 40;
  });
  await expect(app.button('Continue')).toBeVisible();
  await app.open('play=sprint');
  expect((await app.state()).ticks).toBeGreaterThanOrEqual(ticks);
});

test('a Daily of another day plays, says that it does not count, and leaves no result', async ({ app, page }) => {
  await page.clock.setFixedTime('2026-12-25T09:00:00Z');
  for (const seed of [7, 20_261_226]) {
    await app.playWhole('daily', 5, seed);
    await expect(app.text('does not count')).toBeVisible();
  }
  expect(await app.scores()).toEqual([]);
  await app.playWhole('daily', 5, 20_261_224);
  expect(await app.scores()).toHaveLength(1);
});
