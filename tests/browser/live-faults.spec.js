// The live board with relays and phones that misbehave. Nothing is lost or altered, and the phones agree in the end.

import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { expect, LONG } from './support/app.js';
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
  status,
  test,
  turnOn,
} from './support/live.js';
import { startMockRelay } from './support/mock-relay.js';

const DAY_MS = 86_400_000;

/** An init script. It lists in `statesShown` every state that the status has had on this screen. */
function watchStates() {
  window.statesShown = new Set();
  const note = () => statesShown.add(document.querySelector('#page [role=status]')?.dataset.state);
  new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
}

/** For each, the settings that start and end the fault, and what the status must come to say. */
const OUTAGES = {
  'accepts and then drops': ['dropsWrites', true, false, /waiting|unreachable/],
  'is down': ['isDown', true, false, /unreachable/],
  'is silent': ['isSilent', true, false, /waiting|unreachable/],
  'limits the rate': ['writesLeft', 0, Infinity, /waiting|unreachable/],
};

for (const [fault, [setting, faulty, sound, state]] of Object.entries(OUTAGES)) {
  const details = setting === 'dropsWrites' ? {} : LONG;
  test(`while a relay ${fault}, a game is not called sent, and it goes later`, details, async ({ relay, family }) => {
    const [anna, ben] = await family('Anna', 'Ben');
    await hasSent(anna);
    await close(ben);
    relay[setting] = faulty;
    relay.traffic = [];
    await anna.playWhole('marathon', 3);
    await anna.page.evaluate(watchStates);
    await anna.open('live');
    for (let second = 0; second < 60; second++) await anna.skip(1000);
    await expect(status(anna)).toHaveAttribute('data-state', state);
    expect(await anna.page.evaluate(() => [...statesShown])).not.toContain('sent');
    expect(relay.writes.length).toBeLessThanOrEqual(7);

    relay[setting] = sound;
    await hasSent(anna);
    await close(anna);
    await ben.open();
    await hurrying([ben], () => ben.scores()).toMatchObject([{ player: 'Anna' }]);
    // "Sent" speaks of scores. The replay may follow.
    await anna.open();
    await hurrying([anna, ben], () => ben.scores()).toMatchObject([{ proven: true }]);
  });
}

test('one sound relay among three is enough, and the others catch up', LONG, async ({ useRelays, family, phone }) => {
  const [down, silent, sound] = await useRelays(startMockRelay, startMockRelay, startMockRelay);
  down.isDown = true;
  silent.isSilent = true;
  const [anna, ben] = await family('Anna', 'Ben');
  const invitation = await invitationOf(anna);
  await anna.playWhole('marathon');
  await expect.poll(() => ben.scores(), { timeout: 10_000 }).toHaveLength(1);
  await hasSent(anna);

  down.isDown = false;
  await hurrying([anna, ben], () => down.events.length - sound.events.length).toBe(0);
  sound.isDown = true;
  const clara = await phone();
  await join(clara, invitation);
  await agree([anna, clara], 1);
});

test('any one phone refills an emptied relay with the whole history', LONG, async ({ relay, phone }) => {
  const [first, second, third] = [await phone(), await phone(), await phone()];
  await first.storeResults(900);
  await first.playWhole('classic');
  const invitation = await turnOn(first);
  await join(second, invitation);
  await hurrying([first, second], () => second.scores()).toContainEqual(
    expect.objectContaining({ mode: 'classic', proven: true }),
  );
  await agree([first, second], 901);
  await Promise.all([first, second].map(close));

  const { length } = relay.events.splice(0);
  await second.open();
  await hurrying([second], () => relay.events.length).toBe(length);
  const expected = await second.scores();
  await close(second);
  await join(third, invitation);
  await hurrying([third], () => third.scores()).toEqual(expected);
});

test('a relay that prunes one old message gets it back', LONG, async ({ relay, phone }) => {
  const app = await phone();
  await app.storeResults(900);
  await turnOn(app);
  await hasSent(app);
  await close(app);
  const { length } = relay.events;
  relay.events.shift();
  await hasSent(app);
  expect(relay.events).toHaveLength(length);
});

test('old versions, repeated in any order, undo nothing', LONG, async ({ relay, family, phone }) => {
  relay.keepsOldVersions = true;
  const [anna, ben] = await family('Anna', 'Ben');
  const invitation = await invitationOf(anna);
  for (const [index, pieces] of [2, 6, 10].entries()) {
    await anna.playWhole('marathon', pieces);
    await agree([anna, ben], index + 1);
  }
  await hasSent(anna);
  const expected = await results(anna);
  const repeats = (id) => relay.writes.toReversed().map((event) => JSON.stringify(['EVENT', id, event]));
  relay.broadcast(repeats);
  relay.noise = repeats;
  const clara = await phone();
  await join(clara, invitation);
  await agree([anna, ben, clara], 3);
  expect(await results(clara)).toEqual(expected);

  // It goes back to the oldest version of each slot alone, and must be brought up to date.
  await Promise.all([anna, ben, clara].map(close));
  relay.noise = () => [];
  relay.events = relay.events.slice(0, 1);
  await hasSent(ben);
  await close(ben);
  const dan = await phone();
  await join(dan, invitation);
  await hurrying([dan], () => results(dan)).toEqual(expected);
});

test('rubbish and floods change nothing, and a game plays on', LONG, async ({ relay, family }) => {
  const [anna, ben] = await family('Anna', 'Ben');
  await anna.playWhole('marathon');
  await agree([anna, ben], 1);
  const keys = await keysOf(anna);
  const model = relay.events.at(-1);
  const events = [
    null,
    {},
    { ...model, tags: 7 },
    { ...model, created_at: 'soon' },
    { ...model, created_at: 2 ** 40 },
    { ...model, content: relay.events[0].content, id: '0'.repeat(64) },
    finalizeEvent({ ...model }, generateSecretKey()),
    keys.write(model, 'no sheet at all', 'a'),
    keys.write(model, '1 0 page.1.0 1 0 1 not a link', 'b'),
  ];
  const rubbish = (id) => [
    ...['', '{', 'null', '[]', '["EVENT"]', '["OK",1,2]', '["AUTH","who"]', '["NOTICE",{}]', '["EOSE",7]'],
    ...events.map((event) => JSON.stringify(['EVENT', id, event])),
  ];
  // Each has an id of its own, so that none is dropped as a repeat.
  const forged = (id, number) => ['EVENT', id, { ...model, id: number.toString(16).padStart(64, '0') }];
  const flood = (id) => Array.from({ length: 5000 }, (_, number) => JSON.stringify(forged(id, number)));

  const before = await results(ben);
  await ben.play('marathon');
  relay.noise = rubbish;
  relay.broadcast(rubbish);
  relay.broadcast((id) => [JSON.stringify(['EVENT', id, { ...model, content: 'A'.repeat(500_000) }])]);
  relay.broadcast(flood);
  for (let piece = 0; piece < 5; piece++) {
    await ben.page.keyboard.press('Space');
    await ben.page.waitForTimeout(300);
  }
  expect(await ben.state()).toMatchObject({ state: 'playing', pieces: 5 });
  expect(await results(ben)).toEqual(before);
  await expect.poll(() => relay.connections).toBe(0);
  await ben.finish();
  await anna.reload();
  await anna.playWhole('classic');
  await agree([anna, ben], 3);
});

test('what arrives does not interrupt a game', LONG, async ({ relay, family }) => {
  const [anna, ben] = await family('Anna', 'Ben');
  await ben.play('calm');
  await anna.playWhole('marathon', 5);
  await hasSent(anna);
  expect(relay.connections).toBe(2);
  await ben.skip(5000);
  expect((await ben.state()).state).toBe('playing');
  await expect(ben.page.locator('dialog, .toast')).toHaveCount(0);
  await ben.open();
  await agree([anna, ben], 1);
});

for (const [way, shift] of Object.entries({ ahead: DAY_MS, behind: -DAY_MS })) {
  test(`a phone whose clock is a day ${way} sends and receives`, LONG, async ({ relay, family, phone }) => {
    const [anna] = await family('Anna');
    const ben = await phone();
    await ben.page.clock.setSystemTime(Date.now() + shift);
    await ben.becomePlayer('Ben');
    await join(ben, await invitationOf(anna));
    // Each plays while the other is closed, so that only a query by date can find the game.
    for (const [index, [player, other]] of [
      [ben, anna],
      [anna, ben],
      [ben, anna],
    ].entries()) {
      await close(other);
      await player.playWhole('marathon', 3 * index);
      await hasSent(player);
      await other.open();
      await agree([anna, ben], index + 1);
    }
    expect(relay.traffic.filter(({ text }) => text.includes('invalid:'))).toEqual([]);
  });
}

test('two tabs that write the same page lose nothing', LONG, async ({ relay, family }) => {
  const [anna, ben] = await family('Anna', 'Ben');
  const tab = await anna.newTab();
  await hasSent(tab);
  await close(ben);
  relay.isDown = true;
  await anna.playWhole('marathon');
  await tab.playWhole('classic');
  relay.isDown = false;
  await Promise.all([anna, tab].map(hasSent));
  await ben.open();
  await agree([anna, tab, ben], 2);
  await expectQuiet(relay, [anna, tab, ben]);
});

test('one backup restored on two phones loses nothing', LONG, async ({ relay, family, phone }) => {
  const [anna] = await family('Anna');
  await anna.playWhole('ultra');
  await hasSent(anna);
  await anna.open('settings');
  await expect(anna.text('A backup holds the invitation')).toBeVisible();
  const backup = await anna.download(anna.button('Back up'));
  const copies = [await phone(), await phone()];
  for (const copy of copies) {
    await copy.pick(backup);
    await expect(copy.text('This turns on')).toBeVisible();
    await copy.add();
  }
  const apps = [anna, ...copies];
  for (const [index, app] of apps.entries()) await app.playWhole('marathon', 3 * index);
  await agree(apps, 4);
  await expectQuiet(relay, apps);
});

test('a message from a newer version asks for an update, and is left alone', LONG, async ({ relay, family }) => {
  const [anna, ben] = await family('Anna', 'Ben');
  await hasSent(anna);
  const newer = (await keysOf(anna)).write(relay.events.at(-1), '2 whatever comes next', 'f'.repeat(32));
  relay.publish(newer);
  await expect(ben.text('a newer version')).toBeVisible();
  await anna.playWhole('marathon');
  await agree([anna, ben], 1);
  await ben.reload();
  await expect(ben.text('a newer version')).toBeVisible();
  expect(relay.events).toContain(newer);
});

/** Phones that agree must not go on overwriting each other. */
async function expectQuiet(relay, apps) {
  for (const app of apps) await hasSent(app);
  await passMinute(apps);
  const { length } = relay.writes;
  await passMinute(apps);
  expect(relay.writes).toHaveLength(length);
}
