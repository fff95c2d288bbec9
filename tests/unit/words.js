import { readdirSync, readFileSync } from 'node:fs';

export const LANGUAGES = readdirSync('www/locales').map((file) => file.replace('.json', ''));

export const wordsOf = (language) => JSON.parse(readFileSync(`www/locales/${language}.json`, 'utf8'));
