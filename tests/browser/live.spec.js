// A family's jobs on the live board, against both real relays.

import { LEVELS } from '#levels';
import { expect, LONG, longUnless } from './support/app.js';
import {
  agree,
  close,
  hasSent,
  hurrying,
  invitationOf,
  join,
  keysOf,
  passMinute,
  results,
  test,
  turnOn,
} from './support/live.js';
import { startPythonRelay, startRustRelay } from './support/real-relays.js';
import { storedRows } from './support/stored-rows.js';

const REAL_RELAYS = {
  'nostr-relay-builder': startRustRelay,
  'nostr-relay': () => startPythonRelay(test.info().outputPath('relay')),
};

const REPLACED = 'has replaced the invitation';

const cups = ({ page }) => page.evaluate(() => snowstack.cups());
const owners = async (app) => (await app.scores()).map(({ player, mode }) => `${player} ${mode}`).sort();
const stars = async (app) => (await storedRows(app, 'stars')).map(({ level, count }) => ({ level, count }));

async function winFirstLevel(app) {
  await app.open(`journey=${LEVELS[0].id}`);
  await app.resume();
  await app.coach(12);
  await app.reaches('over');
}

async function playDaily(app, pieces) {
  await app.open('play=daily');
  await app.reaches('playing', 'daily');
  await app.coach(pieces);
  await app.finish();
}

/** In the page: plays to the end with erratic moves in every tick, and returns the replay. */
function playRestlessly() {
  const game = snowstack.current;
  const moves = ['left', 'right', 'rotate_cw', 'rotate_ccw'];
  let seed = 1;
  while (game.snapshot().state === 'playing') {
    for (let count = 0; count < 3; count++) {
      seed = (seed * 48_271) % (2 ** 31 - 1);
      game.act(moves[seed % moves.length]);
    }
    game.tick(1);
  }
  return game.replay();
}

/** In the page: the kinds of the events that a relay holds under a key. */
function kindsHeld([url, pubkey]) {
  const socket = new WebSocket(url);
  const kinds = [];
  socket.onopen = () => socket.send(JSON.stringify(['REQ', 'all', { authors: [pubkey] }]));
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => {
      const [type, , event] = JSON.parse(data);
      if (type === 'EVENT') kinds.push(event.kind);
      if (type !== 'EOSE') return;
      socket.close();
      resolve(kinds);
    };
  });
}

for (const [name, start] of Object.entries(REAL_RELAYS)) {
  test.describe(`through ${name}`, () => {
    test.beforeEach(({ useRelays }) => useRelays(start));

    const details = longUnless(start === startRustRelay);
    test('a finished game reaches an open phone by itself, proven, as news', details, async ({ family }) => {
      const [anna, ben] = await family('Anna', 'Ben');
      await ben.open();
      const { score } = await anna.playWhole('marathon', 12);
      // No clock is hurried: this is the 10 s that a family is promised.
      await expect.poll(() => ben.scores(), { timeout: 10_000 }).toMatchObject([{ player: 'Anna', score }]);
      await hurrying([anna, ben], () => ben.scores()).toEqual(await anna.scores());
      await expect(ben.page.locator('#home')).toContainText(score.toLocaleString('en'));
      await expect(ben.page.locator('dialog')).toHaveCount(0);
      await ben.open('scores');
      await ben.page.locator('.results button').first().click();
      await expect(ben.button('Watch')).toBeVisible();
    });

    test('phones that are never open together share all but private things', LONG, async ({ phone }) => {
      const [anna, ben] = [await phone(), await phone()];
      await anna.becomePlayer('Anna');
      await anna.set({ 'Drag sensitivity': 120 });
      await anna.playWhole('classic');
      const invitation = await turnOn(anna);
      await playDaily(anna, 8);
      await winFirstLevel(anna);
      await anna.play('marathon');
      await anna.coach(3);
      await hasSent(anna);
      await passMinute([anna]);
      const annasStars = await stars(anna);
      await close(anna);

      await ben.becomePlayer('Ben');
      await join(ben, invitation);
      await hurrying([ben], () => ben.scores()).toMatchObject([{ proven: true }, { proven: true }]);
      expect(annasStars).toHaveLength(1);
      expect(await stars(ben)).toEqual(annasStars);
      expect(await storedRows(ben, 'games')).toEqual([]);
      expect(JSON.stringify(await storedRows(ben, 'settings'))).not.toContain('120');
      await playDaily(ben, 16);
      await ben.open('scores');
      await ben.page.locator('.results button').last().click();
      for (const label of ['Wrong player?', 'Ben (you)']) await ben.button(label).click();
      await ben.page.locator('#page a[href^="#player"]', { hasText: '(you)' }).click();
      await ben.page.getByLabel('Name').fill('Benek');
      await ben.button('Save').click();
      await hasSent(ben);
      const bensCups = await cups(ben);
      await close(ben);

      await anna.open();
      await hurrying([anna], () => owners(anna)).toEqual(['Anna daily', 'Benek classic', 'Benek daily']);
      expect(bensCups[0].table.map(({ player }) => player)).toEqual(['Benek', 'Anna']);
      expect(await cups(anna)).toEqual(bensCups);
    });

    test('someone who loses her phone has her results and stars back', LONG, async ({ family, phone }) => {
      const [lost] = await family('Anna');
      const invitation = await invitationOf(lost);
      const { score } = await lost.playWhole('marathon', 8);
      const { stars } = await winFirstLevel(lost).then(() => lost.state());
      await hasSent(lost);
      await close(lost);

      const anna = await phone();
      await join(anna, invitation);
      await anna.text('I have played before').click();
      await anna.button('Anna').click();
      await anna.open();
      await expect(anna.page.locator('#who')).toHaveText('Anna');
      await anna.tab('Games').click();
      await expect(anna.page.getByRole('link', { name: `Journey ${stars} star` })).toBeVisible();
      await anna.playWhole('classic');
      expect(await owners(anna)).toEqual(['Anna classic', 'Anna marathon']);
      expect(await anna.scores()).toContainEqual(expect.objectContaining({ score }));
    });

    test('a long history and a long replay arrive whole', LONG, async ({ phone }) => {
      const [first, second] = [await phone(), await phone()];
      await first.storeResults(1500);
      await first.play('ultra');
      const replay = await first.page.evaluate(playRestlessly);
      expect(replay.length).toBeGreaterThan(5000);
      const invitation = await turnOn(first);
      await hasSent(first);
      await join(second, invitation);
      await agree([first, second], 1501);
      const longGame = async () => (await second.scores()).find((result) => result.mode === 'ultra');
      await hurrying([second], longGame).toMatchObject({ proven: true });
    });

    test('a leaked invitation is replaced, and its messages are deleted', LONG, async ({ family, phone, host }) => {
      const [anna, ben] = await family('Anna', 'Ben');
      const [leaked, { pubkey }] = [await invitationOf(anna), await keysOf(anna)];
      await anna.playWhole('marathon', 5);
      await agree([anna, ben], 1);
      await hasSent(anna);
      await anna.button('Replace the invitation').click();
      await anna.button('Replace').click();
      await expect.poll(() => invitationOf(anna)).not.toBe(leaked);
      await hurrying([anna, ben], () => ben.text(REPLACED).isVisible()).toBe(true);

      // Only the notice stays.
      const messagesLeft = async () => {
        const kinds = await anna.page.evaluate(kindsHeld, [host.relays[0], pubkey]);
        return kinds.filter((kind) => kind === 30078).length;
      };
      await hurrying([anna], messagesLeft).toBe(1);
      const stranger = await phone();
      await join(stranger, leaked);
      await expect(stranger.text(REPLACED)).toBeVisible();
      expect(await results(stranger)).toEqual([]);

      await ben.playWhole('classic');
      await join(ben, await invitationOf(anna));
      await agree([anna, ben], 2);
    });
  });
}
