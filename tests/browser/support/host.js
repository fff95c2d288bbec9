import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

export const MEDIA_TYPES = {
  '.html': 'text/html',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** The page as `cargo xtask build --relay` would write it, but for its version. */
function withRelays(page, relays) {
  return page
    .replace(/connect-src [^;]*/, ["connect-src 'self'", ...relays].join(' '))
    .replace(/(?<=snowstack-relays" content=")[^"]*/, relays.join(' '));
}

/**
 * A static host like GitHub Pages: a sub-path, `max-age=600`, and a redirect from index.html.
 * With `hasIndex` off, it is like a bare storage bucket.
 * `relays` replaces the site's list. Set it before a phone first opens the site, since the phone keeps the page.
 */
export async function startHost(base = '/family/snowstack/') {
  const host = { folder: 'dist', hasIndex: true, requests: [], interfere: undefined, relays: undefined };
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    host.requests.push(path);
    const file = path.slice(base.length) || (host.hasIndex ? 'index.html' : '');
    if (host.interfere?.(file, response, request)) return;
    if (host.hasIndex && path === `${base}index.html`) return response.writeHead(301, { location: base }).end();
    try {
      if (!path.startsWith(base)) throw new Error('outside');
      let body = readFileSync(join(host.folder, file));
      if (file === 'index.html' && host.relays) body = withRelays(String(body), host.relays);
      response.writeHead(200, { 'content-type': MEDIA_TYPES[extname(file)], 'cache-control': 'max-age=600' }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}

export const versionIn = (folder) =>
  /snowstack-version" content="([^"]+)/.exec(readFileSync(`${folder}/index.html`, 'utf8'))[1];

export async function clearBrowserCache({ page }) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Network.clearBrowserCache');
}

/** Opens the app afresh, with nothing left in the browser's own cache. */
export async function restart(app, route) {
  await app.page.goto('about:blank');
  await clearBrowserCache(app);
  await app.open(route);
}
