// The move from version 1's pages, with stores that are killed, full, slow or failing.

import { expect, fixture, LONG, longUnless, test } from './support/app.js';
import { earlierKeys, readStores, setStores, startWithStores } from './support/stores.js';

const FIRST = JSON.parse(fixture('storage-v1.json'));
const GROWN = JSON.parse(fixture('storage-v1-grown.json'));
const earlierPage = (rows) => JSON.stringify({ version: 1, rows });
const DRAFT = { 'snowstack-draft': JSON.stringify([1, ['XXXXXXXX..'], 'S', 'empty', 1, false]) };
/** Adds a second profile of Anna's, someone who was removed, and a result whose player's row is lost. */
const TANGLED = {
  ...FIRST,
  'snowstack:players': earlierPage([
    ...JSON.parse(FIRST['snowstack:players']).rows,
    [7, 'anna', 1, 0, 0],
    [8, 'Tom', 1, 1, 0],
  ]),
  'snowstack:results:7': earlierPage([7, 8, 9].map((profile) => [profile, 23, 'marathon', profile, 0, 60, 0, 0, 0])),
};
const NOW = '2026-12-26T12:00:00';

/** An empty name says the same as none, and a draft that is migrated twice differs only in its stamp. */
const ESSENCES = {
  names: (names) => names.filter(({ text }) => text),
  draft: (drafts) => drafts.map(({ value }) => value),
};

/** The current pages, once both stores have them and nothing earlier. */
async function settled(app) {
  await expect.poll(() => earlierKeys(app), { intervals: [50] }).toEqual([]);
  await app.journalCaughtUp();
  const stores = await readStores(app);
  for (const pages of Object.values(stores)) {
    for (const [table, essence] of Object.entries(ESSENCES)) {
      const key = `snowstack:2:${table}`;
      if (pages[key]) pages[key] = essence(JSON.parse(pages[key]).facts[table]);
    }
  }
  return stores;
}

/** Notes each of localStorage's writes, and each of the journal's transactions once it is on disk. */
function recordWrites() {
  window.writes = [];
  for (const method of ['setItem', 'removeItem']) {
    const real = Storage.prototype[method];
    Storage.prototype[method] = function (key, text) {
      real.call(this, key, text);
      writes.push({ store: 'local', changes: { [key]: text } });
    };
  }
  const pending = new Map();
  function note(transaction, key, text) {
    if (!pending.has(transaction)) {
      pending.set(transaction, {});
      transaction.addEventListener('complete', () =>
        writes.push({ store: 'journal', changes: pending.get(transaction) }),
      );
    }
    pending.get(transaction)[key] = text;
  }
  const { put, delete: remove } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (text, key) {
    note(this.transaction, key, text);
    return put.call(this, text, key);
  };
  IDBObjectStore.prototype.delete = function (key) {
    note(this.transaction, key, undefined);
    return remove.call(this, key);
  };
}

/** What a kill can leave. localStorage reaches the disk late, so it may be at any of its earlier states. */
function statesAfterKill(start, writes) {
  const passed = { local: [start.local], journal: [start.journal] };
  const states = [];
  for (const { store, changes } of writes) {
    const entries = Object.entries({ ...passed[store].at(-1), ...changes });
    passed[store].push(Object.fromEntries(entries.filter(([, text]) => text !== undefined)));
    const locals = store === 'local' ? passed.local.slice(-1) : passed.local;
    states.push(...locals.map((local) => ({ local, journal: passed.journal.at(-1) })));
  }
  return states;
}

for (const [data, pages, isThorough] of [
  ['the first release', TANGLED, false],
  ['the first release', TANGLED, true],
  ['the second release', GROWN, true],
]) {
  const when = isThorough ? 'between any two of its writes' : 'in its first writes';
  test(
    `a migration from ${data} that is killed ${when} loses nothing`,
    longUnless(!isThorough),
    async ({ app, page }) => {
      if (isThorough) test.setTimeout(600_000);
      await page.clock.setFixedTime(NOW);
      await page.addInitScript(recordWrites);
      const start = { local: { ...pages, ...DRAFT }, journal: pages };
      await startWithStores(app, start);
      const whole = await settled(app);
      const states = statesAfterKill(start, await page.evaluate(() => writes));
      expect(states.length).toBeGreaterThan(2 * Object.keys(pages).length);
      for (const state of isThorough ? states : states.slice(0, 3)) {
        await startWithStores(app, state);
        expect(await settled(app), `from ${Object.keys(state.local)}`).toEqual(whole);
      }
    },
  );
}

const refusePuts = () => {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
};
const FAULTS = {
  'localStorage is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  'localStorage is blocked': () => Object.defineProperty(window, 'localStorage', { value: null }),
  'the journal is full': refusePuts,
  'the journal is blocked': () => Object.defineProperty(window, 'indexedDB', { value: null }),
  'the journal never answers': () => {
    indexedDB.open = () => Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
  },
};
FAULTS['both stores are full'] = `(${refusePuts})(); (${FAULTS['localStorage is full']})()`;

for (const [fault, script] of Object.entries(FAULTS)) {
  test(
    `a migration while ${fault} shows everything, and loses nothing`,
    longUnless(fault === 'the journal is full'),
    async ({ app, page, context }) => {
      await context.clock.setFixedTime(NOW);
      const start = { local: TANGLED, journal: TANGLED };
      await startWithStores(app, start);
      const [whole, scores] = [await settled(app), await app.scores()];
      await setStores(app, start);

      const faulty = await app.newTab();
      await faulty.page.addInitScript(script);
      await faulty.open();
      await expect.poll(() => faulty.scores()).toEqual(scores);
      await expect(faulty.page.getByRole('alert')).toHaveCount(fault === 'both stores are full' ? 1 : 0);
      await faulty.reload();
      await expect.poll(() => faulty.scores()).toEqual(scores);
      await faulty.page.close();

      // localStorage may not have reached the disk, so the journal must be enough.
      const left = await readStores(app);
      for (const state of [left, { ...left, local: {} }]) {
        await startWithStores(app, state);
        expect(await settled(app)).toEqual(whole);
      }
      await expect(page.getByRole('alert')).toHaveCount(0);
    },
  );
}

test('a localStorage with no room for both versions takes the current pages that fit', LONG, async ({ app }) => {
  await startWithStores(app, { local: TANGLED, journal: {} });
  const whole = await settled(app);
  await setStores(app, { local: TANGLED, journal: {} });
  await app.startAfter(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.other = (localStorage.other ?? '') + 'x'.repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  const { local, journal } = await settled(app);
  expect(journal).toEqual(whole.journal);
  expect(local['snowstack:2:players']).toBe(whole.local['snowstack:2:players']);
});

test("a slow journal's rows are migrated when they come, and the old draft does not replace a new one", async ({
  app,
  page,
}) => {
  const { 'snowstack:results:12': _, ...behind } = FIRST;
  await app.delayJournal(60_000);
  await startWithStores(app, { local: { ...behind, ...DRAFT }, journal: FIRST });
  await app.open('puzzle');
  await app.button('Add T').click();
  await app.reload();
  await app.button('Add O').click();
  await app.skip(60_000);
  await expect.poll(() => app.scores()).toEqual(JSON.parse(fixture('scores.json')));
  await expect(page.locator('.queue button')).toHaveCount(3);
});

test('what an old tab writes afterwards is migrated too', async ({ app, context, host }) => {
  await app.startWith(FIRST);
  await settled(app);
  const before = await app.scores();
  const oldTab = await context.newPage();
  await oldTab.goto(`${host.url}icons/icon.svg`);
  const late = { ...DRAFT, 'snowstack:results:0': earlierPage([[864_809_452, 16, 'marathon', 7, 0, 60, 0, 1, 0]]) };
  await oldTab.evaluate((values) => void Object.assign(localStorage, values), late);
  await expect.poll(() => app.scores()).toHaveLength(before.length + 1);
  await settled(app);
  await app.startAfter(() => localStorage.clear());
  await expect.poll(() => app.scores()).toHaveLength(before.length + 1);
  await app.open('puzzle');
  await expect(app.button('Remove S')).toBeVisible();
});
