// Two phones that are pages of one browser, connected over loopback.

import { test as base, expect, fixture, LONG } from './support/app.js';
import {
  alert,
  begin,
  both,
  disguiseLoopback,
  figure,
  giveCode,
  LOOPBACK_FLAGS,
  myCode,
  setHidden,
  sheet,
  startDuel,
  swapCodes,
  tallies,
} from './support/meeting.js';

const test = base.extend({
  hasTestClock: false,
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: [...launchOptions.args, ...LOOPBACK_FLAGS] }),
    { scope: 'worker' },
  ],
  person: ({ phone }, use) =>
    use(async (name) => {
      const app = await phone({ permissions: ['camera'] });
      await app.page.addInitScript(disguiseLoopback);
      await app.becomePlayer(name);
      return app;
    }),
  pair: async ({ person }, use) => use(await both(['Anna', 'Ben'], person)),
});

/** A stall of either page pauses both for a moment, in which a key would be lost. */
function dropOncePlaying() {
  if (snowstack.current.snapshot().state !== 'playing') return false;
  for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
  return true;
}

test('two phones meet, share a score, duel, agree on the winner, and count it once', async ({ pair }) => {
  const [anna, ben] = pair;
  const { score } = await anna.playWhole('marathon', 12);
  await swapCodes(anna, ben);
  await expect(anna.text('Connected: Ben')).toBeVisible();
  await expect(anna.page.locator('.meeting-of .avatar')).toHaveCount(2);
  await ben.add();
  expect(await ben.scores()).toMatchObject([{ player: 'Anna', score, proven: true }]);

  await anna.button('Ready').tap();
  await expect(ben.text('Anna is ready')).toBeVisible();
  await anna.button('Not ready yet').tap();
  await expect(ben.text('Anna is ready')).toBeHidden();
  await anna.button('Ready').tap();
  await expect(ben.text('Anna is ready')).toBeVisible();
  await ben.page.getByLabel('Head start').selectOption('3');
  await expect(anna.text('Ben has changed the terms')).toContainText('Head start: Ben +3.');
  await expect(ben.text('Anna is ready')).toBeHidden();

  await startDuel(pair);
  await expect(ben.page.locator('.stats div', { hasText: 'Head start' })).toContainText('+3');
  await anna.page.waitForFunction(dropOncePlaying);
  const { board, seed, pieces } = await anna.state();
  expect(pieces).toBe(1);
  await expect.poll(() => ben.state()).toMatchObject({ seed, opponent: { board } });
  await ben.finish();
  await expect(sheet(anna)).toContainText('You win!');
  await expect(sheet(ben)).toContainText('Anna wins');
  await expect(figure(anna, 'All games')).toHaveText('1 – 0');
  await expect(figure(ben, 'All games')).toHaveText('0 – 1');

  await both(pair, (app) => app.reload());
  await both(pair, (app) => expect(app.button('Invite')).toBeVisible());
  await swapCodes(anna, ben);
  await both(pair, (app) => app.add());
  await startDuel(pair);
  await anna.finish();
  await both(pair, (app) => expect(figure(app, 'All games')).toHaveText('1 – 1'));
  expect(await tallies(anna)).toHaveLength(2);
});

test('Back pauses a duel and asks before leaving, and no duel goes on behind that question', LONG, async ({ pair }) => {
  const [anna, ben] = pair;
  await ben.playWhole('marathon');
  await swapCodes(anna, ben);
  await ben.page.getByLabel('Head start').selectOption('3');
  await ben.button('Ready').tap();
  await expect(anna.text('Ben is ready for a duel. Head start: Ben +3.')).toBeVisible();
  await anna.button('Ready').tap();
  await both(pair, (app) => app.reaches('playing'));

  // The browser's own Back, after which Chrome may decide to skip the app's entries.
  const [browser, issues] = [await anna.page.context().newCDPSession(anna.page), []];
  await browser.send('Audits.enable');
  browser.on('Audits.issueAdded', (issue) => issues.push(JSON.stringify(issue)));
  const { entries, currentIndex } = await browser.send('Page.getNavigationHistory');
  await browser.send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex - 1].id });
  await expect(sheet(ben)).toContainText('Waiting for Anna');
  expect(issues.filter((issue) => issue.includes('Skippable'))).toEqual([]);
  await ben.button('Leave').tap();
  await expect(ben.page.locator('dialog')).toContainText('counts for neither side');
  await anna.button('Resume').tap();
  await ben.reaches('playing');
  await expect(ben.page.locator('dialog')).toHaveCount(0);

  await ben.finish();
  await anna.button('See their new scores').tap();
  await anna.button('Back').tap();
  await expect(anna.page.locator('dialog')).toContainText('You have not added their scores');
  await anna.button('Leave').tap();
  await expect(anna.page).toHaveURL(/#help$/);
  await expect(sheet(ben)).toContainText('Anna has left');
  await expect(sheet(ben)).not.toContainText('not counted');
  await expect(ben.button('Rematch')).toBeDisabled();
});

/** An init script. WebKit's Back skips an entry that is pushed long after a tap, so this counts any outside one. */
function countLateEntries() {
  const { pushState } = History.prototype;
  window.lateEntries = 0;
  History.prototype.pushState = function (...args) {
    if (window.event?.type !== 'click') window.lateEntries++;
    pushState.apply(this, args);
  };
}

test('the entry that guards Back is pushed inside a tap, even if the invitation was pasted', async ({ pair }) => {
  const [anna, ben] = pair;
  await both(pair, ({ page }) => page.addInitScript(countLateEntries));
  await both(pair, (app) => app.reload());
  await begin(anna, 'Invite');
  await anna.button('Start again').tap();
  await anna.button('Invite').tap();
  await ben.paste(await myCode(anna));
  const answer = await myCode(ben);
  await both(pair, ({ page }) => page.evaluate(() => Reflect.set(window, 'lateEntries', 0)));
  await giveCode(anna, answer);
  await expect(anna.text('Connected: Ben')).toBeVisible();
  await expect(anna.page.locator('.meeting-of .avatar')).toHaveCount(2);
  await ben.button('Ready').tap();
  for (const { page } of pair) {
    await page.evaluate(() => history.back());
    await expect(page.locator('dialog')).toContainText('Leave');
    expect(await page.evaluate(() => window.lateEntries)).toBe(0);
  }
  await anna.button('Leave').tap();
  await expect(anna.page).toHaveURL(/#help$/);
});

test('Back leaves a meeting that has not begun at once', async ({ person }) => {
  const anna = await person('Anna');
  await begin(anna, 'Join');
  await anna.button('Back').tap();
  await expect(anna.page).toHaveURL(/#help$/);
});

test('the screen stays on after the player has been in another app', async ({ person }) => {
  const anna = await person('Anna');
  await anna.page.evaluate(() => {
    navigator.wakeLock.request = async () => {
      window.isLocked = !document.hidden;
    };
    document.addEventListener('visibilitychange', () => Object.assign(window, document.hidden && { isLocked: false }));
  });
  await begin(anna, 'Join');
  for (const isHidden of [false, true, false]) {
    await setHidden(anna, isHidden);
    expect(await anna.page.evaluate(() => isLocked)).toBe(!isHidden);
  }
});

test('each wrong code has its own message, and the right one still works', async ({ pair }) => {
  const [anna, ben] = pair;
  await both(pair, (app, side) => begin(app, ['Invite', 'Join'][side]));
  const earlier = await myCode(anna);
  await giveCode(ben, earlier);
  const stale = await myCode(ben);
  await both(pair, (app) => app.button('Start again').tap());
  await anna.button('Invite').tap();
  await ben.button('Join').tap();
  const own = await myCode(anna);
  for (const [app, code, words] of [
    [anna, stale, 'answers an older invitation'],
    [anna, own, 'this phone’s own code'],
    [anna, earlier, 'Both phones pressed Invite'],
    [ben, stale, 'not an invitation'],
    [ben, own.slice(0, 70), 'cut off'],
    [ben, own.replace(/\.2./, '$&A'), 'damaged'],
    [ben, `snowstack-meet.${fixture('meeting-codes-v1.txt').split('\n')[0]}`, 'The other phone has an earlier version'],
    [ben, own.replace('.2', '.3'), 'This phone has an earlier version'],
    [ben, fixture('board-link-v1.txt'), 'not a code for two phones'],
  ]) {
    await giveCode(app, code);
    await expect(alert(app)).toContainText(words);
  }
  await ben.page.clock.setFixedTime(Date.now() + 3_600_000);
  await ben.paste(`Quick: ${own}`);
  await expect(alert(ben)).toContainText('too old');
  await ben.button('Use it anyway').tap();
  await giveCode(anna, await myCode(ben));
  await expect(ben.text('Connected: Anna')).toBeVisible();
});

test('a phone that talks nonsense is dropped', LONG, async ({ pair }) => {
  const [anna, ben] = pair;
  await ben.page.addInitScript(() => {
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = function (data) {
      send.call(this, window.nonsense ?? data);
    };
  });
  await ben.reload();
  await swapCodes(anna, ben);
  await startDuel(pair);
  await ben.page.evaluate(() => Object.assign(window, { nonsense: 'hello' }) && undefined);
  await expect(sheet(anna)).toContainText('sent something that makes no sense');
  expect(await tallies(anna)).toEqual([]);
});

test('codes run out after five minutes', async ({ person }) => {
  const anna = await person('Anna');
  await anna.page.clock.install();
  await begin(anna, 'Invite');
  await myCode(anna);
  await anna.page.clock.fastForward('05:01');
  await expect(alert(anna)).toContainText('Five minutes have passed');
  await expect(anna.page.locator('.qr')).toHaveCount(0);
});

test('the phone that joins waits calmly while its code is scanned', async ({ pair }) => {
  const [anna, ben] = pair;
  await ben.page.clock.install();
  await both(pair, (app, side) => begin(app, ['Invite', 'Join'][side]));
  await giveCode(ben, await myCode(anna));
  await myCode(ben);
  await ben.page.clock.fastForward('00:30');
  await expect(ben.text('Scanned, but no connection?')).toBeHidden();
  await ben.page.clock.fastForward('00:31');
  await expect(ben.text('An iPhone cannot connect over its own hotspot')).toBeVisible();
  await expect(alert(ben)).toHaveCount(0);
  await expect(ben.page.locator('.qr')).toBeVisible();
});

/** The camera is allowed by `allowCamera()`, and then gives no frames. Each connection notes whether it came after. */
function mockSlowBlindCamera() {
  let isAllowed = false;
  window.connections = [];
  window.allowCamera = undefined;
  navigator.mediaDevices.getUserMedia = () =>
    new Promise((resolve) => {
      window.allowCamera = () => {
        isAllowed = true;
        resolve(new MediaStream([new MediaStreamTrackGenerator({ kind: 'video' })]));
      };
    });
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) {
      super(settings);
      connections.push({ isAllowed });
    }
  };
}

test('a connection is made only after the camera is allowed, and a camera with no frames is reported', async ({
  pair,
}) => {
  const [anna, ben] = pair;
  await both(pair, ({ page }) => page.clock.install());
  await both(pair, ({ page }) => page.evaluate(mockSlowBlindCamera));
  async function allowLate({ page }) {
    await page.waitForFunction(() => window.allowCamera);
    await page.clock.fastForward('00:30');
    expect(await page.evaluate(() => connections)).toEqual([]);
    await page.evaluate(() => allowCamera());
  }
  await both(pair, (app, side) => begin(app, ['Invite', 'Join'][side]));
  await allowLate(anna);
  await giveCode(ben, await myCode(anna));
  await allowLate(ben);
  await myCode(ben);
  for (const { page } of pair) expect(await page.evaluate(() => connections)).toEqual([{ isAllowed: true }]);
  await anna.page.clock.runFor(6000);
  await expect(anna.text('The camera gives no picture')).toBeVisible();

  await anna.button('Start again').tap();
  await anna.button('Invite').tap();
  await anna.button('Go on without the camera').tap();
  expect(await myCode(anna)).toMatch(/^snowstack-meet/);
});
