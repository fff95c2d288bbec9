// Both stores as plain objects, `{local, journal}`.

/** Runs in the page. With `stores`, it first replaces all that they hold. */
async function inStores(stores) {
  // Not `addEventListener`, which `delayJournal` slows.
  const next = (target, type) =>
    new Promise((resolve) => {
      target[`on${type}`] = () => resolve(target.result);
    });
  const opening = indexedDB.open('snowstack');
  opening.onupgradeneeded = () => {
    for (const name of ['journal', 'replays']) opening.result.createObjectStore(name);
  };
  const database = await next(opening, 'success');
  const journal = database.transaction('journal', stores ? 'readwrite' : 'readonly').objectStore('journal');
  if (stores) {
    localStorage.clear();
    Object.assign(localStorage, stores.local);
    journal.clear();
    for (const [key, text] of Object.entries(stores.journal)) journal.put(text, key);
  }
  const [keys, texts] = [journal.getAllKeys(), journal.getAll()];
  await next(journal.transaction, 'complete');
  database.close();
  const entries = keys.result.map((key, index) => [key, texts.result[index]]);
  return { local: { ...localStorage }, journal: Object.fromEntries(entries) };
}

export const readStores = ({ page }) => page.evaluate(inStores);

/** Closes the app, and leaves just this in its stores. */
export async function setStores({ page, host }, stores) {
  await page.goto(`${host.url}icons/icon.svg`);
  await page.evaluate(inStores, stores);
}

export async function startWithStores(app, stores) {
  await setStores(app, stores);
  await app.open();
}

/** The keys of version 1 that either store still has. */
export async function earlierKeys(app) {
  const { local, journal } = await readStores(app);
  return Object.keys({ ...local, ...journal }).filter((key) => /^snowstack(?!:2:|:aside:)/.test(key));
}
