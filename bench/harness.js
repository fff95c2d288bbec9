// Measures a browser game on an emulated phone, over a 1.6 Mbit/s link with 150 ms of delay.
// A target is {name, dir, ready, start, pause, reducedMotion, settings, moves}: `ready` is an expression that is true once
// the player can start; `start` and `pause` are lists of {key}, {route} or {wait: ms}. `moves` replace the usual ones.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { loadavg } from 'node:os';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { PHONE } from '../tests/browser/support/chromium.js';
import { MEDIA_TYPES } from '../tests/browser/support/host.js';
import { playersPage, storedPage } from '../tests/browser/support/pages.js';

const THROTTLE = Number(process.env.THROTTLE ?? 1);
export const RTT_MS = 150;
export const BYTES_PER_MS = 200;
const INPUT_MS = 1000 / 6,
  HOLD_MS = 50,
  IDLE_MS = 3000;
// 48 inputs, 6 drops, spread sideways so that the stack stays low.
const PLAY = ['left', 'right', 'left', 'right', 'left', 'right'].flatMap((side, i) => [
  'rotate',
  'left',
  'right',
  'rotate',
  side,
  side,
  i < 4 ? side : 'rotate',
  'drop',
]);
const PROBE = Array.from({ length: 40 }, (_, i) => (i % 2 ? 'right' : 'left'));
const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', rotate: 'ArrowUp', down: 'ArrowDown', drop: 'Space' };

// The slow link lives in the server, because CDP's page throttle does not cover service workers.
async function serve(dir) {
  const sent = { bytes: 0, requests: 0, lastAt: 0 };
  let linkFreeAt = 0;
  const server = createServer(async (req, res) => {
    const path = new URL(req.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    let body = Buffer.alloc(0),
      status = 200;
    try {
      body = readFileSync(join(dir, path));
    } catch {
      status = 404;
    }
    const gzip = /gzip/.test(req.headers['accept-encoding']); // media elements refuse gzip
    if (gzip) body = gzipSync(body, { level: 9 });
    await sleep(RTT_MS);
    res.writeHead(status, {
      'content-type': MEDIA_TYPES[extname(path)] ?? 'application/octet-stream',
      'content-length': body.length,
      'cache-control': 'max-age=600',
      ...(gzip && { 'content-encoding': 'gzip' }),
    });
    for (let at = 0; at < body.length; at += 4096) {
      const chunk = body.subarray(at, at + 4096);
      linkFreeAt = Math.max(linkFreeAt, performance.now()) + chunk.length / BYTES_PER_MS;
      await sleep(Math.max(0, linkFreeAt - performance.now()));
      res.write(chunk);
      sent.bytes += chunk.length;
      sent.lastAt = performance.now();
    }
    res.end();
    if (path !== '/favicon.ico') sent.requests++;
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, sent, stop };
}

async function press(page, key) {
  await page.keyboard.down(key);
  await sleep(HOLD_MS); // some games poll the key state once a frame
  await page.keyboard.up(key);
}

async function perform(page, steps) {
  for (const step of steps) {
    if (step.key) await press(page, step.key);
    else if (step.route) await page.evaluate((route) => location.assign(`#${route}`), step.route);
    else await sleep(step.wait);
  }
}

export async function play(page, moves = PLAY) {
  const begin = performance.now();
  for (const [i, move] of moves.entries()) {
    await press(page, KEYS[move]);
    const phase = (i * 7) % 17; // 1/6 s is exactly 10 frames, so walk across the frame
    await sleep(Math.max(0, begin + (i + 1) * INPUT_MS + phase - performance.now()));
  }
}

// In the page: time from navigation to the end of the first frame in which `ready` holds.
const watchReady = (ready) => `window.__readyAt = new Promise(done => (function poll() {
  let ok = false; try { ok = (${ready}); } catch {}
  if (ok) requestAnimationFrame(() => setTimeout(() => done(performance.now()))); else setTimeout(poll, 10);
})())`;

// In the page: time from an input event to the end of the first frame with a draw call or DOM mutation.
export function watchLatency(type = 'keydown') {
  const samples = [];
  window.__latency = samples;
  let dirty = false,
    keyAt = 0;
  const touch = () => {
    dirty = true;
  };
  new MutationObserver(touch).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  for (const { prototype } of [CanvasRenderingContext2D, WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of [
      'fillRect',
      'clearRect',
      'strokeRect',
      'fill',
      'stroke',
      'fillText',
      'drawImage',
      'putImageData',
      'drawArrays',
      'drawElements',
      'drawArraysInstanced',
      'drawElementsInstanced',
    ]) {
      const draw = prototype[name];
      if (draw)
        prototype[name] = function (...args) {
          dirty = true;
          return draw.apply(this, args);
        };
    }
  }
  addEventListener(
    type,
    async (event) => {
      dirty = false;
      keyAt = event.timeStamp;
      while (keyAt === event.timeStamp && performance.now() - keyAt < 500) {
        // a key with no effect gives no sample
        await new Promise(requestAnimationFrame);
        await scheduler.postTask(() => {}, { priority: 'user-blocking' });
        if (dirty && keyAt === event.timeStamp) return samples.push(performance.now() - keyAt);
      }
    },
    true,
  );
}

const settingsPages = (values) => ({
  ...playersPage(1),
  ...storedPage('settings', [{ profile: 1, stamp: 1, values }]),
});

function storePages(pages) {
  if (location.host) Object.assign(localStorage, pages);
}

export const quantile = (values, q) => [...values].sort((a, b) => a - b)[Math.ceil(values.length * q) - 1] ?? null;
const round = (value) => (typeof value === 'number' ? Math.round(value * 10) / 10 : value);

export async function measure(browser, target) {
  const server = await serve(target.dir),
    context = await browser.newContext({ ...PHONE, reducedMotion: target.reducedMotion ? 'reduce' : 'no-preference' });
  try {
    const page = await context.newPage(),
      cdp = await context.newCDPSession(page);
    const out = { loadAverage: loadavg()[0] },
      offOrigin = new Set();
    context.on(
      'request',
      (r) => /^https?:/.test(r.url()) && !r.url().startsWith(`${server.origin}/`) && offOrigin.add(r.url()),
    );
    await page.addInitScript(watchReady(target.ready));
    if (target.settings) await page.addInitScript(storePages, settingsPages(target.settings));
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
    const open = async () => {
      await page.goto(`${server.origin}/`, { waitUntil: 'commit' });
      const readyAt = await Promise.race([page.evaluate('__readyAt'), sleep(30000, null, { ref: false })]);
      if (readyAt === null) throw new Error('never became ready');
      return readyAt;
    };
    const metrics = async () =>
      Object.fromEntries((await cdp.send('Performance.getMetrics')).metrics.map((m) => [m.name, m.value]));
    const busy = async (label, action) => {
      const before = await metrics();
      await action();
      const after = await metrics(),
        perSecond = (name) => (1000 * (after[name] - before[name])) / (after.Timestamp - before.Timestamp);
      out[`${label}TaskMsPerS`] = perSecond('TaskDuration');
      out[`${label}ScriptMsPerS`] = perSecond('ScriptDuration');
    };

    out.coldReadyMs = await open();
    Object.assign(out, { readyBytes: server.sent.bytes, readyRequests: server.sent.requests });
    do await sleep(500);
    while (performance.now() - server.sent.lastAt < 1500); // let any precache finish
    Object.assign(out, { totalBytes: server.sent.bytes, totalRequests: server.sent.requests });

    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    await busy('menu', () => sleep(IDLE_MS));
    await perform(page, target.start);
    await busy('play', () => play(page, target.moves));
    if (target.moves && (await page.evaluate('snowstack.current.snapshot().state')) !== 'playing')
      throw new Error(`${target.name} ended early`);
    await cdp.send('HeapProfiler.collectGarbage');
    out.heapKiB = (await metrics()).JSHeapUsedSize / 1024; // leaves out wasm memory and canvas bitmaps

    await page.evaluate(watchLatency); // only now, so that the hooks do not count as play
    await play(page, PROBE);
    const samples = await page.evaluate('__latency');
    Object.assign(out, {
      keyP50Ms: quantile(samples, 0.5),
      keyP95Ms: quantile(samples, 0.95),
      keySamples: samples.length,
    });
    if (target.pause) {
      await perform(page, [...target.pause, { wait: 700 }]);
      await busy('paused', () => sleep(IDLE_MS));
    }

    server.stop();
    await page.goto('about:blank');
    await cdp.send('Network.clearBrowserCache'); // only a service worker may answer now
    out.offlineReadyMs = await open().catch(() => null);
    return { ...out, offOrigin: [...offOrigin] };
  } finally {
    server.stop();
    await context.close();
  }
}

export function summarise(name, runs) {
  const good = runs.filter((run) => !run.error),
    median = {},
    range = {};
  for (const key of Object.keys(good[0] ?? {}).filter((key) => key !== 'offOrigin')) {
    const values = good.map((run) => run[key]).filter((value) => value !== null);
    median[key] = round(quantile(values, 0.5));
    if (values.length) range[key] = [Math.min(...values), Math.max(...values)].map(round);
  }
  return {
    name,
    throttle: THROTTLE,
    runs: good.length,
    ...median,
    offline: good.length > 0 && good.every((run) => run.offlineReadyMs !== null),
    offOrigin: [...new Set(good.flatMap((run) => run.offOrigin))],
    errors: runs.flatMap((run) => run.error ?? []),
    range,
  };
}
