import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const AIMS = { 'until a game can start': 230_000, 'every file': 600_000 };

/** @param {string} file */
const gzipped = (file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length;
/** @param {string[]} files */
const total = (files) => files.reduce((sum, file) => sum + gzipped(file), 0);

/**
 * The start counts the page, all that it names except the Apple icon and the fonts, and the largest of the languages.
 * No phone keeps the pictures for chats and for the install prompt, so they are left out.
 */
export function siteBytes() {
  const files = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter(
    (file) => statSync(`dist/${file}`).isFile() && !file.startsWith('pictures'),
  );
  const page = readFileSync('dist/index.html', 'utf8');
  const named = files.filter((file) => page.includes(file.replace('\\', '/')) && !/apple|woff2/.test(file));
  const languages = named.filter((file) => file.endsWith('.json'));
  const rest = named.filter((file) => !languages.includes(file));
  return {
    'until a game can start': total(['index.html', ...rest]) + Math.max(...languages.map(gzipped)),
    'every file': total(files),
  };
}
