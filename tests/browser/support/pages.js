// Stored pages, as docs/formats.md describes them.

const RESULT_PAGES = 16;

/** One key of localStorage, with its text. */
export const storedPage = (table, rows, page) => ({
  [['snowstack:2', table, page].filter((part) => part !== undefined).join(':')]: JSON.stringify({
    version: 2,
    facts: { [table]: rows },
  }),
});

/** Makes these profiles the players of a phone. */
export const playersPage = (...profiles) =>
  storedPage(
    'players',
    profiles.map((profile) => ({ profile, since: 1, is_adopted: false })),
  );

/** The player with the profile 1, and an unfinished game of theirs. */
export function savedGamePages(slot, replay, progress) {
  const game = { profile: 1, id: progress };
  const save = {
    game,
    progress,
    crashes: 0,
    replays: [replay],
    reach: null,
    is_begun: true,
    slot,
    context: null,
    most_lines: 0,
  };
  return { ...playersPage(1), ...storedPage('games', [save], slot) };
}

/** The pages of these results, each `[profile, id, mode, score, lines, ticks, day, proven]`. */
export function resultPages(rows) {
  const sorted = rows.toSorted(([profile, id], [other, otherId]) => profile - other || id - otherId);
  const pages = Array.from({ length: RESULT_PAGES }, (_, page) => {
    const rowsOfPage = sorted.filter(([, id]) => id % RESULT_PAGES === page);
    return storedPage('results', rowsOfPage, page);
  });
  return Object.assign({}, ...pages);
}

/** Six players with this many results between them. Every fourth round is a Daily, going back a day each from yesterday. */
export function manyResultsPages(count) {
  const profiles = [0, 1, 2, 3, 4, 5].map((index) => 4e9 + index);
  const rows = [];
  const noon = new Date().setUTCHours(12, 0, 0, 0);
  for (let index = 0; index < count; index++) {
    const round = Math.floor(index / profiles.length);
    const date = new Date(noon - (1 + Math.floor(round / 4)) * 86_400_000);
    const id = ((date - Date.UTC(2020, 0)) / 60_000) * 2 ** 14 + (index % 2 ** 14);
    const day = Number(date.toISOString().slice(0, 10).replaceAll('-', ''));
    const score = 10_000 + ((index * 7919) % 20_000);
    const figures = round % 4 === 0 ? ['daily', score, 40, 7200, day] : ['marathon', 10 * score, 120, 54_000, 0];
    rows.push([profiles[index % profiles.length], id, ...figures, true]);
  }
  const names = profiles.map((profile, index) => ({ profile, is_own: true, stamp: 1, text: `Cousin ${index + 1}` }));
  return { ...playersPage(...profiles), ...storedPage('names', names), ...resultPages(rows) };
}
