// Who is contacted and when, what a relay can see, and where the family's secret goes.

import { MODES } from '#facts';
import { expect, LONG } from './support/app.js';
import { agree, follow, hasSent, hurrying, invitationOf, join, keysOf, status, test, turnOn } from './support/live.js';
import { setHidden } from './support/meeting.js';

const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const databases = ({ page }) => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

/** An init script. It lists the sockets that a page asks for, and opens none. */
function stubSockets() {
  window.socketsAskedFor = [];
  window.WebSocket = class extends EventTarget {
    constructor(url) {
      super();
      socketsAskedFor.push(url);
    }
    close() {}
  };
}

test('nothing is contacted before a player agrees, and then a relay sees nothing of them', async ({ phone, relay }) => {
  const [anna, ben] = [await phone(), await phone()];
  await anna.becomePlayer('Annabelle');
  const { score } = await anna.playWhole('marathon', 12);
  await anna.open('live');
  await anna.skip(60_000);
  expect(relay.visits).toBe(0);
  const invitation = await turnOn(anna);
  await hasSent(anna);

  await setHidden(anna, true);
  await expect.poll(() => relay.connections).toBe(0);
  const { visits } = relay;
  await anna.skip(600_000);
  await follow(ben, invitation);
  await expect(ben.text('Annabelle')).toBeVisible();
  await ben.skip(60_000);
  expect(await stored(ben)).toEqual({});
  expect(await databases(ben)).not.toContain('snowstack-live');
  expect(relay.visits).toBe(visits);
  await ben.button('Join').click();
  await agree([anna, ben], 1);
  await setHidden(anna, false);
  await hurrying([anna, ben], () => ben.scores()).toMatchObject([{ proven: true }]);
  expect(relay.connections).toBe(2);

  const { secret, read } = await keysOf(anna);
  const traffic = relay.traffic.map(({ text }) => text).join('\n');
  const words = new Set(traffic.toLowerCase().split(/[^\w+/=]+/));
  const telling = ['annabelle', String(score), ...MODES.map(({ id }) => id), Buffer.from(secret).toString('hex')];
  expect(telling.filter((word) => words.has(word))).toEqual([]);
  for (const event of relay.writes) {
    // Only the secret opens it, and nothing else in it is legible.
    expect(read(event)).toMatch(/^1 /);
    for (const tag of event.tags) expect(tag.join(' ')).toMatch(/^[dt] [\da-f]{8,}$/);
  }
});

test('a page on loopback contacts no public relay', async ({ app, page }) => {
  await page.addInitScript(stubSockets);
  await app.becomePlayer('Anna');
  await expect(page.locator('meta[name=snowstack-relays]')).toHaveAttribute('content', /^wss:\S+ wss:\S+ wss:\S+$/);
  await turnOn(app);
  await hurrying([app], () => status(app).getAttribute('data-state')).toBe('unreachable');
  await app.skip(60_000);
  expect(await page.evaluate(() => socketsAskedFor)).toEqual([]);
});

test('a site with no relays offers no live board', async ({ app, page, host }) => {
  host.relays = [];
  await app.becomePlayer('Anna');
  for (const route of ['family', 'share']) {
    await app.open(route);
    await expect(page.locator('#page h1')).toBeVisible();
    await expect(page.locator('a[href="#live"]')).toHaveCount(0);
  }
  await app.open('live');
  await expect(page.locator('#page h1')).toBeVisible();
  await expect(app.button('Turn on')).toHaveCount(0);
});

test('turning it off keeps everything, and turning it on returns to the family', LONG, async ({ relay, family }) => {
  const [anna, ben] = await family('Anna', 'Ben');
  await anna.playWhole('marathon');
  await agree([anna, ben], 1);
  await ben.button('Turn off').click();
  await expect.poll(() => relay.connections).toBe(1);
  await anna.playWhole('classic');
  await hasSent(anna);
  const { visits } = relay;
  await ben.reload();
  await ben.playWhole('ultra');
  await ben.skip(60_000);
  expect(await ben.scores()).toHaveLength(2);
  expect(relay.visits).toBe(visits);
  await turnOn(ben);
  await agree([anna, ben], 3);
});

test('a gift holds an invitation, and a board link does not', LONG, async ({ relay, family, phone }) => {
  const [tom] = await family('Tom');
  await tom.playWhole('marathon');
  const [anna, friend] = [await phone(), await phone()];
  await follow(friend, await tom.link());
  await friend.add();
  await friend.open('live');
  await expect(friend.button('Turn on')).toBeVisible();
  expect(JSON.stringify(await stored(friend))).not.toContain(String((await keysOf(tom)).secret));

  await tom.open('give');
  await tom.page.getByLabel('Their name').fill('Anna');
  await tom.page.getByLabel('Note', { exact: true }).fill('For your eyes only');
  await follow(anna, await invitationOf(tom));
  await anna.button('Unwrap').click();
  await tom.playWhole('classic');
  await hasSent(tom);
  expect(relay.visits).toBe(1);
  await anna.button('Join').click();
  await agree([tom, anna], 2);
  expect(JSON.stringify(await stored(anna))).toContain(String((await keysOf(tom)).secret));

  await hasSent(anna);
  await join(friend, await invitationOf(anna));
  await agree([tom, anna, friend], 2);
  expect(JSON.stringify(await stored(friend))).not.toContain('your eyes');
});

test('a pasted second invitation says what joining would do', LONG, async ({ relay, family }) => {
  const [[anna], [zoe]] = [await family('Anna'), await family('Zoe')];
  await hasSent(anna);
  const first = await keysOf(anna);
  await anna.paste(await invitationOf(zoe));
  await expect(anna.text('joining leaves that one')).toBeVisible();
  expect((await keysOf(anna)).pubkey).toBe(first.pubkey);
  await anna.button('Join').click();
  await hasSent(anna);
  relay.traffic = [];
  await anna.playWhole('marathon');
  await agree([anna, zoe], 1);
  expect(relay.writes.filter(({ pubkey }) => pubkey === first.pubkey)).toEqual([]);
});

test('a gift holds nobody of an earlier family, until they follow', LONG, async ({ relay: _, family, phone }) => {
  const [[anna, ben], [zoe]] = [await family('Anna', 'Ben'), await family('Zoe')];
  await ben.playWhole('marathon');
  await agree([anna, ben], 1);
  async function wrap() {
    await anna.open('give');
    await anna.page.getByLabel('Their name').fill('Gran');
    return invitationOf(anna);
  }
  async function scoresIn(gift) {
    const gran = await phone();
    await follow(gran, gift);
    await gran.button('Unwrap').click();
    await expect(gran.button('Join')).toBeVisible();
    return (await gran.scores()).length;
  }

  await zoe.playWhole('classic');
  await zoe.open('live');
  const invitation = await invitationOf(zoe);
  await join(anna, invitation);
  await hurrying([anna, zoe], async () => (await anna.scores()).length).toBe(2);
  expect(await scoresIn(await wrap())).toBe(1);

  await join(ben, invitation);
  await ben.playWhole('classic');
  await agree([anna, ben, zoe], 3);
  expect(await scoresIn(await wrap())).toBe(3);
  await anna.page.reload();
  // Ben is in the draft again once the board has loaded.
  await expect.poll(async () => scoresIn(await invitationOf(anna)), { timeout: 30_000 }).toBe(3);
});

test("another family's gift can be put off, and joined later", LONG, async ({ relay: _, family }) => {
  const [[tom], [zoe]] = [await family('Tom'), await family('Zoe')];
  await tom.open('give');
  await tom.page.getByLabel('Their name').fill('Zoe');
  await follow(zoe, await invitationOf(tom));
  await zoe.button('Unwrap').click();
  await zoe.page.getByRole('button', { name: /Zoe/ }).click();
  await zoe.button('Not now').click();
  const [invitation, board] = [zoe.button(/^Tom/), zoe.page.getByRole('link', { name: /Live board/ })];
  await expect(invitation).toBeVisible();
  await expect(board).toHaveCount(0);

  await zoe.page.reload();
  await invitation.click();
  await expect(zoe.text('joining leaves that one')).toBeVisible();
  await zoe.button('Join').click();
  await expect(board).toBeVisible();
  await expect(invitation).toHaveCount(0);
  expect((await keysOf(zoe)).pubkey).toBe((await keysOf(tom)).pubkey);
});
