// The live board, driven as a family would.

import * as nip44 from 'nostr-tools/nip44';
import { finalizeEvent, getPublicKey } from 'nostr-tools/pure';
import { test as base, expect } from './app.js';
import { startMockRelay } from './mock-relay.js';
import { storedRows } from './stored-rows.js';

export const test = base.extend({
  /** Makes the site's relays these. Call it before any phone opens the site. */
  useRelays: async ({ host }, use) => {
    const started = [];
    await use(async (...starts) => {
      started.push(...(await Promise.all(starts.map((start) => start()))));
      host.relays = started.map(({ url }) => url);
      return started;
    });
    for (const relay of started) relay.stop();
  },
  /** A mock, as the site's only relay. */
  relay: async ({ useRelays }, use) => {
    const [relay] = await useRelays(startMockRelay);
    await use(relay);
  },
  /** Makes a phone for each name. The first turns the board on, and the others join. All are left at `#live`. */
  family: ({ phone }, use) =>
    use(async (...names) => {
      const apps = [];
      for (const name of names) {
        const app = await phone();
        await app.becomePlayer(name);
        if (apps.length === 0) await turnOn(app);
        else await join(app, await invitationOf(apps[0]));
        apps.push(app);
      }
      return apps;
    }),
});

export const status = ({ page }) => page.locator('#page [role=status][data-state]');
export const invitationOf = ({ page }) => page.getByLabel('Link', { exact: true }).inputValue();
export const follow = (app, link) => app.open(link.split('#')[1]);
/** Leaves the app, as closing it does. */
export const close = ({ page }) => page.goto('about:blank');

/** Resolves to the invitation. */
export async function turnOn(app) {
  await app.open('live');
  await app.button('Turn on').click();
  return invitationOf(app);
}

export async function join(app, invitation) {
  await follow(app, invitation);
  await app.button('Join').click();
  await expect(app.page).toHaveURL(/#live/);
  await app.open('live');
}

/** Like `expect.poll`, while these phones' clocks run some ten times as fast: the board paces writes and retries. */
export function hurrying(apps, read) {
  const look = async () => {
    await Promise.all(apps.map((app) => app.skip(1000)));
    return read();
  };
  return expect.poll(look, { intervals: [80], timeout: 40_000 });
}

/** In steps, between which a relay can answer. */
export async function passMinute(apps) {
  for (let step = 0; step < 30; step++) await Promise.all(apps.map((app) => app.skip(2000)));
}

/** Of scores: replays may still be on their way. */
export async function hasSent(app) {
  await app.open('live');
  await hurrying([app], () => status(app).getAttribute('data-state')).toBe('sent');
}

/** Without `proven`, which only a result whose replay travels has on other phones. */
export async function results(app) {
  return (await app.scores()).map(({ proven, ...result }) => JSON.stringify(result)).sort();
}

/** Waits until every phone has the same results, and this many. */
export async function agree(apps, count) {
  const look = async () => {
    const lists = await Promise.all(apps.map(results));
    return { counts: lists.map((list) => list.length), versions: new Set(lists.map(String)).size };
  };
  await hurrying(apps, look).toEqual({ counts: apps.map(() => count), versions: 1 });
}

/** What someone who holds the family's secret can do. */
export async function keysOf(app) {
  const [membership] = await storedRows(app, 'membership');
  const secret = Uint8Array.from(membership.secret);
  const pubkey = getPublicKey(secret);
  const conversation = nip44.getConversationKey(secret, pubkey);
  return {
    secret,
    pubkey,
    read: (event) => nip44.decrypt(event.content, conversation),
    /** A later event like `model`, with this text, in a slot of its own. */
    write(model, text, slot) {
      const tags = model.tags.map(([name, value]) => [name, name === 'd' ? slot : value]);
      const content = nip44.encrypt(text, conversation);
      return finalizeEvent({ kind: model.kind, created_at: model.created_at + 1, tags, content }, secret);
    },
  };
}
