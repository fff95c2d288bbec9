// Bundles the page into a folder: `node xtask/site.js [folder] [label] [--relay URL]... [--address URL]`.
// A label is added to the version and the hashes, which is how the update tests make a second release.
// src/relays.rs checks the relays.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const PUBLIC_RELAYS = ['wss://relay.damus.io', 'wss://nos.lol', 'wss://relay.primal.net'];
const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: { relay: { type: 'string', multiple: true, default: PUBLIC_RELAYS }, address: { type: 'string' } },
});
const [folder = 'dist', label = ''] = positionals;
const relays = flags.relay.filter((relay) => relay !== 'none');
/** Chat apps want a picture's whole address. Without one it is relative, which only some of them follow. */
const address = flags.address ? folderOf(flags.address) : '';
/** www/too-old.js turns away anything older. */
const TARGET = ['safari16.4', 'chrome108', 'firefox125'];
const WASM = 'target/bindings/game.wasm';

/**
 * @param {string | Uint8Array} content
 * @param {'base64' | 'hex'} [encoding]
 */
const sha256 = (content, encoding = 'base64') => createHash('sha256').update(content).digest(encoding);
/** @param {string} file */
const compactJson = (file) => JSON.stringify(JSON.parse(readFileSync(file, 'utf8')));

/** @param {string} given The site's address, which may end in `index.html`, or lack its last slash. */
function folderOf(given) {
  if (!/^https?:\/\//i.test(given) || !URL.canParse(given)) {
    console.error(
      `error: --address needs the site's whole address, such as https://example.org/snowstack/, not ${given}`,
    );
    process.exit(1);
  }
  const { origin, pathname } = new URL(given);
  return origin + pathname.replace(/\/(index\.html)?$|$/, '/');
}

/** @type {Map<string, string | Uint8Array>} */
const files = new Map();

/**
 * A hashed name means that a script can never meet another version's file.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function addHashed(name, content) {
  const hashed = `${parse(name).name}-${sha256(sha256(content) + label, 'hex').slice(0, 8)}${parse(name).ext}`;
  files.set(hashed, content);
  return hashed;
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [values]
 * @param {import('esbuild').BuildOptions} [options]
 */
function bundle(entry, values = {}, options = {}) {
  const define = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
  const settings = {
    bundle: true,
    minify: true,
    charset: /** @type {const} */ ('utf8'),
    target: TARGET,
    outdir: folder,
  };
  return build({ entryPoints: [entry], define, ...settings, ...options, write: false, metafile: true });
}

/** @param {Parameters<typeof bundle>} args */
const bundleText = async (...args) => (await bundle(...args)).outputFiles[0].text.trim();

function versionOfSources() {
  const sources = readdirSync('www', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const others = [
    WASM,
    'target/bindings/facts.js',
    'target/bindings/levels.js',
    'service-worker.js',
    'manifest.webmanifest',
    'package-lock.json',
    'xtask/site.js',
  ];
  const paths = [...sources.map((entry) => join(entry.parentPath, entry.name)).sort(), ...others];
  const release = /^version = "(.+)"/m.exec(readFileSync('Cargo.toml', 'utf8'))?.[1];
  const parts = [...paths.map((path) => sha256(readFileSync(path))), ...relays, address, label];
  return `${release}-${sha256(parts.join(), 'hex').slice(0, 8)}`;
}

/**
 * @returns {Promise<string[]>} The entry script, then those that it imports at the start.
 * @param {Record<string, unknown>} values
 */
async function addScripts(values) {
  const names = { entryNames: '[name]-[hash]', chunkNames: '[name]-[hash]' };
  const { outputFiles, metafile } = await bundle('www/main.js', values, {
    ...names,
    format: 'esm',
    splitting: true,
  });
  for (const { path, text } of outputFiles) files.set(basename(path), text);
  const [[main, { imports }]] = Object.entries(metafile.outputs).filter(
    ([, { entryPoint }]) => entryPoint === 'www/main.js',
  );
  return [main, ...imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path)].map(
    (path) => `./${basename(path)}`,
  );
}

/**
 * English stands in for any words that a language lacks.
 * @returns {Record<string, string>} Each language's file.
 */
function addLanguages() {
  const wordsIn = (/** @type {string} */ file) => JSON.parse(readFileSync(`www/locales/${file}`, 'utf8'));
  const entries = readdirSync('www/locales').map((file) => {
    const words = { ...wordsIn('en.json'), ...wordsIn(file) };
    return [parse(file).name, addHashed(file, JSON.stringify(words))];
  });
  return Object.fromEntries(entries);
}

/** @returns The style sheet. The fonts that it names are added as files. */
async function addStyle() {
  const { outputFiles } = await bundle(
    'www/style.css',
    {},
    { loader: { '.woff2': 'file' }, assetNames: '[name]-[hash]' },
  );
  const [fonts, [sheet]] = ['.woff2', '.css'].map((type) => outputFiles.filter(({ path }) => path.endsWith(type)));
  for (const { path, contents } of fonts) files.set(basename(path), contents);
  return sheet.text.trim();
}

/**
 * The style and the first scripts go inline, so that the first response paints.
 * @param {string} version
 * @param {string} script
 * @param {string} style
 */
async function page(version, script, style) {
  const check = await bundleText('www/too-old.js', {}, { target: 'es5', format: 'esm' });
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${sha256(check)}' 'sha256-${sha256(script)}'`,
    `style-src 'sha256-${sha256(style)}'`,
    ["connect-src 'self'", ...relays].join(' '),
    ...['font-src', 'img-src', 'manifest-src', 'worker-src'].map((kind) => `${kind} 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return readFileSync('www/index.html', 'utf8')
    .replace(/\s+/g, ' ')
    .replace(/> </g, '><')
    .replace('BUILD_POLICY', policy.join('; '))
    .replace('BUILD_VERSION', version)
    .replace('BUILD_ADDRESS', () => address.replaceAll('&', '&amp;'))
    .replace('BUILD_RELAYS', relays.join(' '))
    .replace('<script src="too-old.js"></script>', () => `<script>${check}</script>`)
    .replace('<script src="boot.js"></script>', () => `<script>${script}</script>`)
    .replace('<link rel="stylesheet" href="style.css">', () => `<style>${style}</style>`);
}

const BUILD_VERSION = versionOfSources();
const BUILD_WASM = addHashed('game.wasm', readFileSync(WASM));
const BUILD_LANGUAGES = addLanguages();
const BUILD_SCRIPTS = await addScripts({ BUILD_VERSION, BUILD_LANGUAGES });
const style = await addStyle();
const BUILD_FILES = Object.fromEntries([...files].map(([name, content]) => [name, `sha256-${sha256(content)}`]));

for (const name of readdirSync('www/icons')) files.set(`icons/${name}`, readFileSync(`www/icons/${name}`));
files.set('font-licence.txt', readFileSync('node_modules/@fontsource-variable/nunito/LICENSE'));
const manifest = compactJson('manifest.webmanifest');
files.set('manifest.webmanifest', manifest);
// For hosts with no directory index. The first keeps `./`, because an installed app is known by its start address.
files.set('index.manifest.webmanifest', manifest.replace(/("(?:start_url|url|action)":"\.\/)/g, '$1index.html'));
const BUILD_EXTRAS = [...files.keys()].filter((name) => !(name in BUILD_FILES));

// For chats and the browser's offer to install. They come after the extras, so that no phone stores them.
for (const name of readdirSync('www/pictures')) files.set(`pictures/${name}`, readFileSync(`www/pictures/${name}`));

files.set('service-worker.js', await bundleText('service-worker.js', { BUILD_VERSION, BUILD_FILES, BUILD_EXTRAS }));
// Older syntax, so that a browser which is too old can still be told so in its own language.
const boot = await bundleText(
  'www/boot.js',
  { BUILD_WASM, BUILD_LANGUAGES, BUILD_SCRIPTS },
  { target: 'es2019', supported: { 'dynamic-import': true } },
);
files.set('index.html', await page(BUILD_VERSION, boot, style));

rmSync(folder, { recursive: true, force: true });
for (const [name, content] of files) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}
console.log(`Built Snowstack ${BUILD_VERSION} in ${folder}/`);
