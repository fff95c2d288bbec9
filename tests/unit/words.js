import { readdirSync, readFileSync } from 'node:fs';

export const LANGUAGES = readdirSync('www/locales');

/** A language's words, by pack. */
export const packsOf = (language) =>
  Object.fromEntries(
    readdirSync(`www/locales/${language}`).map((file) => [
      file.replace('.json', ''),
      JSON.parse(readFileSync(`www/locales/${language}/${file}`, 'utf8')),
    ]),
  );
