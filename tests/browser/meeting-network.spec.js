// Two real browsers, each in a network of its own.

import { By, Key } from 'selenium-webdriver';
import { test as base, expect, LONG } from './support/app.js';
import { violationsOn } from './support/axe.js';
import { blankFilm, CAMERA, film } from './support/camera.js';
import { ENGINES, withEngine } from './support/engines.js';
import { Fingers } from './support/fingers.js';
import {
  alert,
  begin,
  both,
  figure,
  giveCode,
  myCode,
  setHidden,
  sheet,
  startDuel,
  swapCodes,
  tallies,
} from './support/meeting.js';
import { lacksNamespaces, Network } from './support/network.js';

const test = base.extend({
  network: async ({ host }, use) => {
    expect(lacksNamespaces()).toBe(false);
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

test('two scans merge both boards whole, proven and watchable', LONG, async ({ person }, info) => {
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
  expect(await violationsOn(anna.page)).toEqual([]);
  await film(anna.page, films[1]);
  await expect(ben.text('Now let the other phone scan this code.')).toBeVisible();
  await film(ben.page, films[0]);
  await expect(anna.text('Connected: Ben')).toBeVisible();
  await expect(anna.button('Add')).toBeVisible();
  expect(await violationsOn(anna.page)).toEqual([]);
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

test(
  'with 200 ms of delay a piece moves at once, snow crosses, both agree, and a rematch needs no scan',
  LONG,
  async ({ pair, network }) => {
    const [anna, ben] = pair;
    await network.delay(200);
    await swapCodes(anna, ben);
    await anna.page.getByLabel('Head start').selectOption('2');
    await ben.page.getByLabel('Best of three').check();
    await expect(ben.text('Head start: Anna +2.')).toBeVisible();
    await expect(anna.text('Best of three.')).toBeVisible();
    await startDuel(pair);
    expect((await anna.state()).seed).toBe((await ben.state()).seed);

    // The finger is ready, since a second of silence pauses the duel.
    const fingers = await Fingers.on(anna.page);
    await fingers.down();
    await network.cut();
    await fingers.move(0, 200, 64);
    await fingers.up();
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
  },
);

test(
  'both pause for a hidden phone or a stall, and a cut line counts no loss and keeps the board',
  LONG,
  async ({ pair, network }) => {
    const [anna, ben] = pair;
    await anna.playWhole('marathon', 12);
    await swapCodes(anna, ben);
    await ben.add();
    await startDuel(pair);

    await setHidden(anna, true);
    await expect(sheet(ben)).toContainText('Waiting for Anna');
    await setHidden(anna, false);
    await ben.page.keyboard.press('Enter');
    expect(await violationsOn(ben.page)).toEqual([]);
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
  },
);

test(
  'with no connection in ten seconds, the phone that invites names the causes and offers other duels',
  LONG,
  async ({ pair, network }) => {
    await network.cut();
    await swapCodes(...pair);
    await expect(alert(pair[0])).toContainText('guest Wi-Fi', { timeout: 20_000 });
    await expect(alert(pair[1])).toHaveCount(0);
    await expect(pair[1].page.getByLabel('My code')).toBeVisible();
    await pair[0].button('Two on one device').tap();
    await expect(pair[0].button('Play together')).toBeInViewport();
    await pair[1].button('A recorded game').tap({ timeout: 60_000 });
    await expect(pair[1].text('A recorded game')).toBeInViewport();
  },
);

test('Chromium and Firefox merge and duel', LONG, async ({ person, network, host }) => {
  expect(ENGINES.Firefox.missing).toBe(false);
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

test(
  'nothing opens before the player asks, the camera comes first, and leaving closes all',
  LONG,
  async ({ person }) => {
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
          steps.push('connection');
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
      ['camera', 'connection', 'gather'],
      [],
    ]);
    await anna.button('Back').tap();
    await expect
      .poll(() => anna.page.evaluate(() => [connection.signalingState, stream.active]))
      .toEqual(['closed', false]);
  },
);
