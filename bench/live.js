// What the live board costs with a year of play, and with ten times as much. Alone, after a build: `node bench/live.js`.

import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { App } from '../tests/browser/support/app.js';
import { launchOptions, PHONE } from '../tests/browser/support/chromium.js';
import { startHost } from '../tests/browser/support/host.js';
import { close, follow, invitationOf, turnOn } from '../tests/browser/support/live.js';
import { setHidden } from '../tests/browser/support/meeting.js';
import { startMockRelay } from '../tests/browser/support/mock-relay.js';
import { BYTES_PER_MS, play, quantile, RTT_MS } from './harness.js';
import { storeFamily } from './live-family.js';

/** No game's id is earlier than 2020, so the larger has five years. */
const HISTORIES = { 'A year': { days: 365, tries: 1 }, 'Ten times that': { days: 5 * 365, tries: 2 } };
const RUNS = Number(process.env.RUNS ?? 5);
const MINUTE_MS = 60_000;
const PATIENCE_MS = 3 * MINUTE_MS;

const mostOf = (relays, measure) => Math.max(...relays.map(measure));
const secondsSince = (start) => (performance.now() - start) / 1000;
const untilSent = ({ page }) => page.locator('#page [data-state=sent]').waitFor({ timeout: PATIENCE_MS });

function forgetTraffic(relays) {
  for (const relay of relays) relay.traffic = [];
}

/** Resolves once no relay has had a message for this long. */
async function quiet(relays, time) {
  const messages = () => relays.reduce((sum, { traffic }) => sum + traffic.length, 0);
  for (let before = -1; before !== messages(); await sleep(time)) before = messages();
}

/** In seconds: how long something takes, and the processor time of the page's main thread meanwhile. */
async function timed({ page }, action) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const before = await read();
  await action();
  const after = await read();
  await cdp.detach();
  return { busy: after.TaskDuration - before.TaskDuration, elapsed: after.Timestamp - before.Timestamp };
}

/** The harness's slow link, which all the relays share. */
function slowLink() {
  let freeAt = 0;
  let queue = Promise.resolve();
  return (text, deliver) => {
    freeAt = Math.max(freeAt, performance.now()) + text.length / BYTES_PER_MS;
    const dueAt = freeAt + RTT_MS;
    queue = queue.then(() => dueAt > performance.now() && sleep(dueAt - performance.now())).then(deliver);
  };
}

async function newPhone(app, relays, { invitation, cup, count, proven }) {
  await follow(app, invitation);
  forgetTraffic(relays);
  const reaches = async (condition, argument, polling) => {
    await app.page.waitForFunction(condition, argument, { polling, timeout: PATIENCE_MS });
    return secondsSince(start);
  };
  const hasCup = (cup) => JSON.stringify(snowstack.cups()[0]?.table) === cup;
  const hasResults = (count) => snowstack.scores().length === count;
  const hasProofs = (proven) => snowstack.scores().filter((result) => result.proven).length >= proven;
  // Looking costs the phone time, and more with more results.
  const interval = count / 10;
  const start = performance.now();
  await app.button('Join').click();
  const figures = {
    "New phone: this week's cup, s": await reaches(hasCup, cup, 100),
    'New phone: every result, s': await reaches(hasResults, count, interval),
    'New phone: every replay proven too, s': await reaches(hasProofs, proven, interval),
  };
  await quiet(relays, 5000);
  return { ...figures, 'New phone: from each relay, kB': mostOf(relays, ({ bytesSent }) => bytesSent) / 1000 };
}

async function opening(app, relays) {
  await close(app);
  forgetTraffic(relays);
  await app.open();
  await quiet(relays, 5000);
  if (relays.some(({ traffic }) => !traffic.length)) throw new Error('a relay was not asked');
  return {
    'Opening: from each relay, kB': mostOf(relays, ({ bytesSent }) => bytesSent) / 1000,
    'Opening: writes': mostOf(relays, ({ writes }) => writes.length),
  };
}

/** A best costs more than another game, since its replay goes too. */
async function finishedGames(app, relays) {
  await app.open('play=daily');
  await app.reaches('playing');
  forgetTraffic(relays);
  await app.coach(120);
  await app.finish();
  // Replays may be held back for a minute.
  await sleep(MINUTE_MS + 10_000);
  const figures = { 'A best Daily: writes to each relay': mostOf(relays, ({ writes }) => writes.length) };

  forgetTraffic(relays);
  const start = performance.now();
  const finishing = (async () => {
    for (let game = 1; secondsSince(start) < 60; game++) await app.playWhole('classic', 0, game);
  })();
  await sleep(MINUTE_MS);
  figures['A minute of very short games: writes to each relay'] = mostOf(relays, ({ writes }) => writes.length);
  await finishing;
  await app.open('live');
  await untilSent(app);
  await quiet(relays, MINUTE_MS / 4);
  return figures;
}

/** Milliseconds of the main thread in each second of the harness's play. */
async function busyInPlay(app, meanwhile) {
  await app.play('marathon');
  const { busy, elapsed } = await timed(app, () => Promise.all([play(app.page), meanwhile?.()]));
  await app.finish();
  return (1000 * busy) / elapsed;
}

/** The cases take turns, so that a busy moment falls on all. */
async function inPlay(app, relative, relays) {
  const [off, on, arriving] = [[], [], []];
  const press = async (label) => {
    await app.open('live');
    await app.button(label).click();
    await quiet(relays, 3000);
  };
  await busyInPlay(app);
  for (let run = 0; run < RUNS; run++) {
    await press('Turn off');
    off.push(await busyInPlay(app));
    await press('Turn on');
    on.push(await busyInPlay(app));
    await relative.play('classic');
    await relative.page.keyboard.press('p');
    arriving.push(await busyInPlay(app, () => relative.resume().then(() => relative.finish())));
  }
  const median = (values) => quantile(values, 0.5);
  return {
    'Play with the board off, ms/s': median(off),
    'Play with it on, % more': 100 * (median(on) / median(off) - 1),
    'The same while a game arrives, % more': 100 * (median(arriving) / median(off) - 1),
  };
}

async function hidden(app, relays) {
  await setHidden(app, true);
  await sleep(1000);
  const kept = relays.map(({ connections, visits }) => connections - visits);
  await sleep(MINUTE_MS / 4);
  return { 'Hidden: connections': mostOf(relays, ({ visits }, index) => kept[index] + visits) };
}

async function measureHistory(browser, history) {
  const host = await startHost();
  const relays = await Promise.all([startMockRelay(), startMockRelay(), startMockRelay()]);
  host.relays = relays.map(({ url }) => url);
  const phone = async () => new App(await (await browser.newContext(PHONE)).newPage(), host);
  const [founder, newcomer] = [await phone(), await phone()];

  const { count, proven } = await storeFamily(founder, history);
  const { busy, elapsed } = await timed(founder, () => turnOn(founder).then(() => untilSent(founder)));
  const figures = { Results: count, 'Turning on: until sent, s': elapsed, 'Turning on: main thread, s': busy };
  const invitation = await invitationOf(founder);
  await quiet(relays, 5000);
  figures['Messages on each relay'] = mostOf(relays, ({ events }) => events.length);
  const cup = await founder.page.evaluate('JSON.stringify(snowstack.cups()[0].table)');
  await close(founder);

  const carry = slowLink();
  for (const relay of relays) relay.carry = carry;
  const expected = { invitation, count, cup, proven };
  Object.assign(figures, await newPhone(newcomer, relays, expected), await opening(newcomer, relays));
  await close(newcomer);
  Object.assign(figures, await finishedGames(founder, relays));
  await newcomer.becomePlayer('Newcomer');
  Object.assign(figures, await inPlay(founder, newcomer, relays));
  await close(newcomer);
  Object.assign(figures, await hidden(founder, relays));

  for (const { page } of [founder, newcomer]) await page.context().close();
  for (const server of [host, ...relays]) server.stop();
  return figures;
}

const browser = await chromium.launch(launchOptions());
for (const [title, history] of Object.entries(HISTORIES)) {
  const figures = Object.entries(await measureHistory(browser, history));
  console.table(Object.fromEntries(figures.map(([name, value]) => [name, { [title]: Math.round(value * 10) / 10 }])));
}
await browser.close();
