import { boardOf, idOn, ledgerOf, profile, result } from '../unit/support.js';
import { expect, test } from './support/app.js';
import { playersPage, resultPages, storedPage } from './support/pages.js';

/** As storage keeps it. */
const daily = (player, day, score, par) => [player, idOn(day), 'daily', score, 0, 7200, 20_261_200 + day, true, par];

/** Starts on Christmas Day, a Friday. They all play on this phone, so past weeks are final. The first is playing. */
async function startFamily(app, names, results) {
  const page = (facts) => JSON.stringify({ version: 2, facts });
  await app.page.clock.setFixedTime('2026-12-25T13:00:00');
  await app.startWith({
    'snowstack:2:names': page({ names: names.map((text, i) => ({ profile: i + 1, is_own: true, stamp: 1, text })) }),
    'snowstack:2:players': page({ players: names.map((_, i) => ({ profile: i + 1, since: 1, is_adopted: false })) }),
    'snowstack:2:results:0': page({ results }),
  });
}

const NAMES = ['Anna', 'Ben', 'Clara', 'Gran'];
/** Ben scores the most, and Gran is furthest over her par. */
const LAST_WEEK = [daily(1, 15, 400, 800), daily(2, 15, 9000, 9000), daily(3, 15, 700, 1000), daily(4, 15, 300, 200)];

/** Another tab hears a link, as a phone hears the live board: behind the screen's back. */
async function arrive(app, text) {
  const tab = await app.newTab();
  await tab.paste(text);
  await tab.add();
  await tab.page.close();
}

test('a podium shows once, and opens its week day by day', async ({ app, page }) => {
  await startFamily(app, NAMES, LAST_WEEK);
  const card = page.locator('.podium-card');
  await expect(card.getByRole('heading')).toHaveText('Gran wins the cup!');
  await expect(card.locator('li bdi')).toHaveText(['Gran', 'Ben', 'Clara']);
  await expect(card).toContainText('Your place: 4 of 4');
  expect((await card.boundingBox()).height).toBeLessThanOrEqual(250);
  await card.tap();
  await expect(page).toHaveURL(/#cup=20261214$/);
  await expect(page.locator('.days').getByRole('listitem').locator('.unseen')).toHaveText([
    'Tuesday: 4 points, 150% of par',
    'Tuesday: 3 points, 100% of par, Highest score of the day',
    'Tuesday: 2 points, 70% of par',
    'Tuesday: 1 point, 50% of par',
  ]);
  await app.open();
  await app.reload();
  await expect(page.locator('#start')).toBeEnabled();
  await expect(card).toHaveCount(0);
  await expect(page.locator('#standings')).toContainText(/Last week’s cup1Gran/);
  await app.open('cup=20261215');
  await expect(app.text('This phone has no Dailies from that week.')).toBeVisible();
});

test('Family leads to this week’s cup once, before and after its first Daily arrives', async ({ app, page }) => {
  await startFamily(app, NAMES, LAST_WEEK);
  await app.open('family');
  const toCup = page.locator('a[href="#cup"]:visible');
  await expect(page.locator('#page .standings')).toContainText('Last week’s cup');
  await expect(toCup).toHaveCount(1);
  const tab = await app.newTab();
  await tab.playWhole('daily', 0, 20_261_225);
  await expect(page.locator('#page a.standings[href="#cup"]')).toBeVisible();
  await expect(toCup).toHaveCount(1);
});

test('a week that is not final stays on Today, and says whom it waits for', async ({ app, page }) => {
  await page.clock.setFixedTime('2026-12-25T13:00:00');
  const names = NAMES.map((text, i) => ({ profile: i + 1, is_own: true, stamp: 1, text }));
  for (const [count, remark] of [
    [2, 'Waiting for scores from Ben'],
    [4, 'Waiting for more scores'],
  ]) {
    await app.startWith({
      ...playersPage(1),
      ...storedPage('names', names),
      ...resultPages(LAST_WEEK.slice(0, count)),
    });
    await expect(page.locator('#standings h2')).toHaveText('Last week’s cup');
    await expect(page.locator('#standings a > small')).toHaveText(remark);
  }
});

test('someone who played alone sees their week against par', async ({ app, page }) => {
  await startFamily(app, ['Anna'], [daily(1, 14, 500), daily(1, 15, 600, 500), daily(1, 17, 100, 550)]);
  await expect(page.locator('.podium-card')).toContainText('Days over par: 1 of 2');
  await expect(page.locator('.podium-card h2')).toHaveText('Anna against par');
});

test('a podium that is on screen follows a correction', async ({ app, page }) => {
  await startFamily(app, NAMES, LAST_WEEK);
  await expect(page.locator('.podium-card h2')).toHaveText('Gran wins the cup!');
  const tab = await app.newTab();
  await tab.open('player=4');
  await tab.page.locator('.results button').first().tap();
  await tab.button('Remove').tap();
  await tab.page.locator('dialog .primary').tap();
  await expect(page.locator('.podium-card h2')).toHaveText('Ben wins the cup!');
});

test('scores that arrive change the cup, and move neither the focus nor the page', async ({ app, page }) => {
  await startFamily(app, NAMES, LAST_WEEK);
  await app.open('cup');
  await page.getByText('How the cup works').tap();
  const week = page.locator('.past-weeks a');
  await expect(week).toContainText('Gran');
  await week.focus();
  const scroll = await page.evaluate(() => scrollY);
  expect(scroll).toBeGreaterThan(0);
  const results = [result(9, idOn(15), { mode: 'daily', day: 20_261_215, score: 50 })];
  await arrive(app, boardOf(ledgerOf({ players: [profile(9, 'Tom')], results })));
  await expect(week).toContainText('Waiting for scores from Tom');
  await expect(week).toBeFocused();
  await expect(page.locator('.cup-rules')).toHaveAttribute('open');
  expect(await page.evaluate(() => scrollY)).toBe(scroll);
});

test('the rows of an unfinished game of Calm build the snowman', async ({ app, page }) => {
  await app.becomePlayer('Anna');
  await app.play('calm');
  // The coach plays in one go, and a game's rows count from its first save, which a player reaches with the first piece.
  await app.coach(1);
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"slot":"calm"')));
  await app.coach(20);
  const { lines } = await app.state();
  expect(lines).toBeGreaterThan(0);
  await app.open('cup');
  await expect(page.locator('.snowman-card')).toContainText(`${lines} of 100 rows`);
  await expect(page.locator('.snowman .ball')).toHaveCount(1);
  await expect(page.getByRole('img', { name: 'Built by Anna' })).toBeVisible();
});
