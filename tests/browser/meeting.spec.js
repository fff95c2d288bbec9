// Two real browsers, each in a network of its own.

import { AxeBuilder } from '@axe-core/playwright';
import { By, Key } from 'selenium-webdriver';
import { test as base, expect, fixture } from './support/app.js';
import { blankFilm, CAMERA, film } from './support/camera.js';
import { ENGINES, withEngine } from './support/engines.js';
import { Fingers } from './support/fingers.js';
import { begin, giveCode, lacksNamespaces, myCode, Network, swapCodes } from './support/network.js';

function skipIf(lack) {
  if (!lack) return;
  expect(process.env.SNOWSTACK_ALL_ENGINES, lack).toBeUndefined();
  console.log(`SKIPPED: a test of two phones ${lack}.`);
  base.skip();
}

const test = base.extend({
  network: async ({ host }, use) => {
    skipIf(lacksNamespaces());
    const network = await Network.start(host);
    await use(network);
    await network.stop();
  },
  person: ({ network, watch }, use) =>
    use(async (side, name, flags) => {
      const app = await network.phone(side, flags, { reducedMotion: 'reduce' });
      watch(app.page.context());
      await app.becomePlayer(name);
      return app;
    }),
  /** Neither has a camera, so their addresses are names. */
  pair: async ({ person }, use) => use(await Promise.all([person(0, 'Anna'), person(1, 'Ben')])),
});

const both = (pair, act) => Promise.all(pair.map(act));
const sheet = (app) => app.page.locator('#sheet');
const alert = (app) => app.page.locator('#page [role=alert]');
const figure = (app, name) => sheet(app).locator('.figures div', { hasText: name }).locator('dd');
const tallies = (app) => app.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('duels')));

async function startDuel(pair, label = 'Ready') {
  await both(pair, (app) => app.button(label).tap());
  await both(pair, (app) => app.reaches('playing', 'duel'));
}

function setHidden(app, value) {
  return app.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('two scans merge both boards whole, proven and watchable', async ({ person }, info) => {
  const films = [0, 1].map((side) => info.outputPath(`camera${side}.y4m`));
  films.forEach(blankFilm);
  const pair = await both(['Anna', 'Ben'], (name, side) =>
    person(side, name, [...CAMERA, `--use-file-for-fake-video-capture=${films[side]}`]),
  );
  const [anna, ben] = pair;
  await anna.playWhole('marathon', 12);
  await anna.playWhole('marathon', 6);
  await ben.playWhole('ultra', 12);
  const everything = [...(await anna.scores()), ...(await ben.scores())];

  await both(pair, (app, side) => begin(app, ['Invite', 'Join'][side]));
  // Only a browser whose camera is open gives its real address, which is shorter than a name.
  expect(await myCode(anna)).toHaveLength(126);
  await expectAccessible(anna);
  await film(anna.page, films[1]);
  await expect(ben.text('Now let the other phone scan this code.')).toBeVisible();
  await film(ben.page, films[0]);
  await expect(anna.text('Connected: Ben')).toBeVisible();
  await expect(anna.button('Add')).toBeVisible();
  await expectAccessible(anna);
  expect(await anna.scores()).toHaveLength(2);

  await both(pair, (app) => app.add());
  for (const app of pair) {
    expect(await app.scores()).toEqual(expect.arrayContaining(everything));
    expect((await app.scores()).map(({ proven }) => proven)).toEqual([true, true, true]);
  }
  await anna.open('scores');
  await expect(alert(ben)).toContainText('The connection is lost');
  await anna.reload();
  await anna.open('duel');
  await anna.page.locator('.results button', { hasText: 'Ben' }).tap();
  await anna.reaches('playing', 'duel');
});

test('with 200 ms of delay a piece moves at once, snow crosses, both agree, and a rematch needs no scan', async ({
  pair,
  network,
}) => {
  const [anna, ben] = pair;
  await network.delay(200);
  await swapCodes(anna, ben);
  await anna.page.getByLabel('Head start').selectOption('2');
  await ben.page.getByLabel('Best of three').check();
  await startDuel(pair);
  expect((await anna.state()).seed).toBe((await ben.state()).seed);

  await network.cut();
  await (await Fingers.on(anna.page)).swipe(0, 200, 64);
  expect((await anna.state()).pieces).toBe(1);
  await network.delay(200);
  await anna.page.waitForFunction(
    () => {
      const game = snowstack.current;
      if (game.snapshot().sent) return true;
      for (const action of game.hint()) game.act(action);
    },
    null,
    { polling: 100 },
  );
  const { sent, board } = await anna.state();
  expect(sent).toBeGreaterThanOrEqual(2);
  await expect.poll(() => ben.state()).toMatchObject({ incoming: sent, opponent: { board, sent } });

  await ben.reaches('playing');
  await ben.finish();
  await expect(sheet(anna)).toContainText('You win!');
  await expect(sheet(ben)).toContainText('Anna wins');
  expect(await both(pair, async (app) => (await app.state()).won)).toEqual([true, false]);
  await expect(figure(ben, 'Best of three')).toHaveText('0 – 1');

  // Both top out before either can hear of the other.
  await startDuel(pair, 'Next game');
  await both(pair, (app) => app.finish());
  await both(pair, (app) => expect(figure(app, 'All games')).toBeVisible());
  const [own, other] = await both(pair, (app) => app.state());
  expect([own.won, other.won]).toEqual([own.ticks > other.ticks, other.ticks > own.ticks]);
  await expect(figure(anna, 'All games')).toHaveText(`${1 + own.won} – ${Number(other.won)}`);
  await expect(figure(ben, 'All games')).toHaveText(`${Number(other.won)} – ${1 + own.won}`);
});

test('both pause for a hidden phone or a stall, and a cut line counts no loss and keeps the board', async ({
  pair,
  network,
}) => {
  const [anna, ben] = pair;
  await anna.playWhole('marathon', 12);
  await swapCodes(anna, ben);
  await ben.add();
  await startDuel(pair);

  await setHidden(anna, true);
  await expect(sheet(ben)).toContainText('Waiting for Anna');
  await setHidden(anna, false);
  await ben.page.keyboard.press('Enter');
  await expectAccessible(ben);
  expect(await both(pair, async (app) => (await app.state()).state)).toEqual(['paused', 'paused']);
  await anna.button('Resume').tap();
  await both(pair, (app) => app.reaches('playing'));

  await network.cut();
  await both(pair, (app) => expect(sheet(app)).toContainText('The other phone is not answering'));
  await network.delay(0);
  await both(pair, (app) => app.reaches('playing'));

  await network.cut();
  await ben.finish();
  await both(pair, (app) => expect(sheet(app)).toContainText('The connection is lost', { timeout: 30_000 }));
  expect(await both(pair, tallies)).toEqual([[], []]);
  await anna.button('Back').tap();
  await expect(anna.button('Add')).toBeVisible();
  await anna.button('Start again').tap();
  await expect(anna.button('Invite')).toBeVisible();
  await ben.reload();
  expect(await ben.scores()).toEqual(await anna.scores());
});

test('Back pauses a duel and asks before leaving, and no duel goes on behind that question', async ({ pair }) => {
  const [anna, ben] = pair;
  await ben.playWhole('marathon');
  await swapCodes(anna, ben);
  await ben.page.getByLabel('Head start').selectOption('3');
  await ben.button('Ready').tap();
  await expect(anna.text('Ben is ready for a duel. Head start: +3.')).toBeVisible();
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

test('the screen stays on after the player has been in another app', async ({ person }) => {
  const anna = await person(0, 'Anna');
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

test('with no connection in ten seconds, both name the causes and offer other duels', async ({ pair, network }) => {
  await network.cut();
  await swapCodes(...pair);
  await both(pair, (app) => expect(alert(app)).toContainText('guest Wi-Fi', { timeout: 20_000 }));
  await expect(pair[1].page.getByLabel('My code')).toBeVisible();
  await pair[0].button('Two on one device').tap();
  await expect(pair[0].button('Play together')).toBeInViewport();
  await pair[1].button('A recorded game').tap();
  await expect(pair[1].text('A recorded game')).toBeInViewport();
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
    [ben, own.replace(/\.1./, '$&A'), 'damaged'],
    [ben, own.replace('.1', '.2'), 'another version'],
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

test('a phone that talks nonsense is dropped', async ({ pair }) => {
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

test('Chromium and Firefox merge and duel', async ({ person, network, host }) => {
  skipIf(ENGINES.Firefox.missing);
  const anna = await person(0, 'Anna', CAMERA);
  await anna.playWhole('marathon', 12);
  const command = (port) => [...network.entry(1), ...ENGINES.Firefox.command(port)];
  await withEngine({ ...ENGINES.Firefox, command, port: String(network.driverPorts[1]) }, async (driver) => {
    await driver.manage().setTimeouts({ implicit: 30_000 });
    const find = (path) => driver.findElement(By.xpath(path));
    const press = (label) => find(`//button[text()="${label}" and not(ancestor::fieldset[@disabled])]`).click();
    const box = (label) => find(`//label[text()="${label}"]/input`);
    const run = (script) => driver.executeScript(`return ${script}`);
    for (const isInviting of [true, false]) {
      await driver.get('about:blank');
      await driver.get(`${host.url}#meet`);
      await press(isInviting ? 'Invite' : 'Join');
      await begin(anna, isInviting ? 'Join' : 'Invite');
      if (!isInviting) await box('Their code').sendKeys(await myCode(anna));
      await giveCode(anna, await box('My code').getAttribute('value'));
      if (isInviting) await box('Their code').sendKeys(await myCode(anna));
      await press('Add');
      await expect.poll(() => run('snowstack.scores()')).toEqual(await anna.scores());
    }
    await press('Ready');
    await anna.button('Ready').tap();
    const state = () => run('snowstack.current?.snapshot().state');
    await expect.poll(state).toBe('playing');
    while ((await state()) !== 'over') await driver.actions().sendKeys(Key.SPACE).perform();
    await expect(sheet(anna)).toContainText('You win!');
    await find('//h2[text()="Anna wins"]');
  });
});

test('nothing opens before the player asks, the camera comes first, and leaving closes all', async ({ person }) => {
  const anna = await person(0, 'Anna', CAMERA);
  await anna.page.addInitScript(() => {
    window.steps = [];
    const { getUserMedia } = MediaDevices.prototype;
    MediaDevices.prototype.getUserMedia = async function (wanted) {
      window.stream = await getUserMedia.call(this, wanted);
      steps.push('camera');
      return stream;
    };
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(settings) {
        super(settings);
        window.connection = this;
      }
      setLocalDescription() {
        steps.push('gather');
        return super.setLocalDescription();
      }
    };
  });
  await anna.open('meet');
  await anna.reload();
  await expect(anna.button('Invite')).toBeVisible();
  expect(await anna.page.evaluate(() => [steps, window.connection])).toEqual([[], undefined]);
  await anna.button('Invite').tap();
  await myCode(anna);
  expect(await anna.page.evaluate(() => [steps, connection.getConfiguration().iceServers])).toEqual([
    ['camera', 'gather'],
    [],
  ]);
  await anna.button('Back').tap();
  await expect
    .poll(() => anna.page.evaluate(() => [connection.signalingState, stream.active]))
    .toEqual(['closed', false]);
});

test('codes run out after five minutes', async ({ person }) => {
  const anna = await person(0, 'Anna');
  await anna.page.clock.install();
  await begin(anna, 'Invite');
  await myCode(anna);
  await anna.page.clock.fastForward('05:01');
  await expect(alert(anna)).toContainText('Five minutes have passed');
  await expect(anna.page.locator('.qr')).toHaveCount(0);
});
