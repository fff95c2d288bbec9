import { boardOf, family, idOn, ledgerOf, profile, result } from '../unit/support.js';
import { expect, fixture, test } from './support/app.js';
import { catchShares, sharedMessage } from './support/share-sheet.js';

test('play shows the next score to pass, and marks passing it', async ({ app, page }) => {
  await app.paste(
    boardOf(
      ledgerOf({
        players: [profile(1, 'Tom'), profile(2, 'Mum')],
        results: [result(1, 1, { score: 20 }), result(2, 1, { score: 9000 })],
      }),
    ),
  );
  await app.add();
  const { score } = await app.playWhole('marathon');
  await app.play('marathon', 2);
  const target = page.locator('.stats div').last();
  await expect(target).toHaveText('Tom20');
  await page.keyboard.press('Space');
  await expect(page.locator('#announcer')).toHaveText('Passed Tom!');
  await expect(target).toHaveText(`Your best${score}`);
  await app.coach(12);
  await expect(page.locator('#announcer')).toHaveText('New best!');
  await expect(target).toHaveText('Mum9,000');
});

test('Share on a result opens the share sheet at once, with a sentence and the board', async ({ app, page, phone }) => {
  await page.addInitScript(catchShares);
  await app.paste(boardOf(ledgerOf({ players: [profile(1, 'Tom')], results: [result(1, 1, { score: 20 })] })));
  await app.add();
  const { score } = await app.playWhole('marathon');
  await page.getByLabel('Your name').fill('Anna');
  await app.button('Share').tap();
  await expect(app.button('Send as a file')).toBeVisible();
  const { text, url } = await sharedMessage(page);
  expect(text).toBe(
    `❄️ Anna scored ${score} in Snowstack’s Marathon. Who can beat that?\nMarathon: 1. Anna ${score} · 2. Tom 20`,
  );
  const other = await phone();
  await other.paste(`${text} ${url}`);
  await other.add();
  expect(await other.scores()).toMatchObject([{ player: 'Anna', proven: true }, { player: 'Tom' }]);
});

test('a family of twelve fits Today, and the rarer modes are under More games', async ({ app, page }) => {
  await app.becomePlayer('Zoë');
  await app.playWhole('marathon');
  await app.paste(boardOf(family(Array.from({ length: 12 }, (_, index) => `Great-aunt Wilhelmina ${index}`))));
  await app.add();
  await app.open();
  await expect(page.locator('.standings li')).toHaveCount(4);
  await expect(page.locator('.standings li').last()).toContainText('13Zoë (you)');
  for (const shown of [page.locator('.standings'), app.button('Play')])
    await expect(shown).toBeInViewport({ ratio: 1 });
  const cards = page.locator('.game-card strong');
  await app.tab('Games').tap();
  await expect(cards).toHaveText(['Marathon', 'Journey', 'Snake', 'Duel', 'Sprint', 'Daily', 'Calm', 'Patience']);
  await page.getByRole('link', { name: 'More games' }).tap();
  await expect(cards).toHaveText(['Ultra', 'Classic', 'Bubbles', 'Longbar', 'Dig', 'Make a puzzle']);
});

test('the cup shows this week, past winners, and a calendar with a streak', async ({ app, page }) => {
  await page.clock.setFixedTime('2026-12-25T12:00:00');
  const daily = (day, score) => result(1, idOn(day), { mode: 'daily', day: 20_261_200 + day, score, proven: true });
  const results = [daily(2, 900), daily(18, 5), daily(22, 1)];
  await app.paste(boardOf(ledgerOf({ players: [profile(1, 'Tom', { local: true })], results })));
  await app.add();
  await app.becomePlayer('Anna');
  for (const day of [22, 24, 25]) {
    await page.clock.setFixedTime(`2026-12-${day}T12:00:00`);
    await app.playWhole('daily', 0, 20_261_200 + day);
  }
  await app.open();
  await expect(page.getByRole('button', { name: /^Daily.*3-day streak$/ })).toBeVisible();
  await page.getByRole('link', { name: /^Weekly cup/ }).tap();
  await expect(page.locator('#page ol').first().locator('li')).toHaveText([/^1Anna \(you\)4 points/, /^2Tom1 point/]);
  await expect(page.locator('#page ol').last().locator('li')).toHaveText([/^Tom.*14.*20/, /^Tom.*30.*6/]);
  await expect(page.locator('.month .counted')).toHaveText([/^22/, /^24/, /^25/]);
});

test('after a gap of 15 days both phones wait, then crown the same person, or settle without the silent one', async ({
  phone,
}) => {
  const [anna, ben] = [await phone(), await phone()];
  const turnTo = (date) => Promise.all([anna, ben].map((app) => app.page.clock.setFixedTime(`${date}T12:00:00`)));
  async function send(from, to) {
    await to.paste(await from.link());
    await to.add();
  }
  async function pastWeeks(app) {
    await app.open('cup');
    return app.page.locator('.past-weeks li');
  }
  await turnTo('2026-12-06');
  for (const [app, name] of [
    [anna, 'Anna'],
    [ben, 'Ben'],
  ]) {
    await app.becomePlayer(name);
    await app.playWhole('daily', 0, 20_261_206);
  }
  await send(anna, ben);
  await send(ben, anna);
  await turnTo('2026-12-09');
  await anna.playWhole('daily', 0, 20_261_209);
  await ben.playWhole('daily', 12, 20_261_209);

  await turnTo('2026-12-21');
  const waitingFor = (name) =>
    ['7.*13', '30.*6'].map((week) => new RegExp(`^Waiting for scores from ${name}.*${week}$`));
  await expect(await pastWeeks(anna)).toHaveText(waitingFor('Ben'));
  await expect(await pastWeeks(ben)).toHaveText(waitingFor('Anna'));
  await send(anna, ben);
  await expect((await pastWeeks(ben)).first()).toHaveText(/^Ben.*7.*13$/);
  await turnTo('2027-01-12');
  await expect((await pastWeeks(anna)).first()).toHaveText(/^Anna.*7.*13, 2026.*Settled without Ben$/);
  await send(ben, anna);
  await expect((await pastWeeks(anna)).first()).toHaveText(/^Ben.*7.*13, 2026$/);
});

test('racing the game in a link adds its scores, and a name typed before Send goes with the reply', async ({
  app,
  page,
  phone,
}) => {
  await page.addInitScript(catchShares);
  await app.open(fixture('game-link-v1.txt').trim().split('#')[1]);
  await app.button('Beat this game').tap();
  await app.reaches('playing');
  await app.coach(2);
  await app.reload();
  await app.resume();
  await app.finish();
  await app.button('Reply').tap();
  await page.locator('#page').getByLabel('Your name').fill('Mum');
  await app.button('Send').tap();
  await expect.poll(() => page.evaluate(() => window.shared)).toContain('Mum scored');
  const other = await phone();
  await other.paste((await sharedMessage(page)).url);
  await other.add();
  expect((await other.scores()).map(({ player }) => player)).toEqual(['Anna', 'Mum']);
});

test('a snake that crashes before its first apple wins no crown, and is offered the gentle one', async ({
  app,
  page,
}) => {
  await app.playWhole('snake');
  await app.button('Gentle Snake').tap();
  await app.reaches('playing', 'snake_wrap');
  await app.open();
  expect(await app.scores()).toMatchObject([{ mode: 'snake', score: 0 }]);
  await expect(page.locator('.standings')).toHaveCount(0);
});

test("a relative's new best stops being news once the player has beaten it", async ({ app, phone }) => {
  const anna = await phone();
  await anna.page.clock.setFixedTime(Date.now() - 3_600_000);
  await anna.becomePlayer('Anna');
  await anna.playWhole('marathon');
  await app.open((await anna.link()).split('#')[1]);
  await app.add();
  await expect(app.text('Anna has a new best')).toBeVisible();
  await app.playWhole('marathon', 20);
  await app.open();
  await expect(app.page.locator('#home')).not.toContainText('new best');
});
