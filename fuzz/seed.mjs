// Starts a reader's corpus from the fixtures, both as they are and without their envelopes.

import { readFileSync, writeFileSync } from 'node:fs';
import { unseal } from '../tests/unit/envelope.js';

/** @param {string} name */
const fixture = (name) => readFileSync(`../tests/fixtures/${name}`, 'utf8');
const kinds = ['board-link-v1', 'game-link-v1', 'gift-link-v1-grown', 'board-link-v2', 'game-link-v2', 'gift-link-v2'];
const links = kinds.map((kind) => fixture(`${kind}.txt`));
const recorded = ['v1', 'grown'].flatMap((name) => Object.values(JSON.parse(fixture(`replays-${name}.json`))));
const replays = [...recorded.map(({ replay }) => replay), ...fixture('levels-v2.txt').trim().split('\n')];

const reader = process.argv[2];
const seeds = {
  replay: replays.flatMap((text) => [text, unseal(text)]),
  meeting: fixture('meeting-codes-v2.txt')
    .trim()
    .split('\n')
    .flatMap((text) => [text, unseal(text.replace('.end', ''))]),
  link: links.flatMap((text) => [text, unseal(text.split('=')[1].replaceAll('.', ''))]),
  backup: ['v1', 'v1-grown', 'v1-stars', 'v1-duels', 'v2'].map((name) => fixture(`backup-${name}.txt`)),
  storage: ['v1', 'v1-grown', 'v2'].map((name) => {
    const pages = Object.entries(JSON.parse(fixture(`storage-${name}.json`)));
    return pages.map(([key, text]) => `${key} ${text}`).join('\n');
  }),
}[reader];
for (const [index, seed] of seeds.entries()) writeFileSync(`corpus/${reader}/fixture-${index}`, seed);
