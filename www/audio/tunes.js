// The music, as notes. It is our own, and keeps to the white keys so that it agrees with the sounds.

/** @typedef {import('./synth.js').Note} Note */
/** @typedef {{level: number, danger: boolean}} Mood */

/** Two octaves up from middle C. */
const LETTERS = 'CDEFGABcdefgab';
/** The order of a piece's five phrases: a question, the same with its answer, a middle part, and the answer again. */
const FORM = [0, 1, 0, 2, 3, 4, 0, 2];
/** Places above the chord's root: root, fifth, tenth and octave. */
const ARPEGGIO = [0, 7, 4, 7, 9, 7, 4, 7];
export const PHRASE_BARS = 4;
export const PIECE_BARS = FORM.length * PHRASE_BARS;

/** A phrase is the roots of four chords, then four bars of tune. Each letter or dot lasts a pulse, which is in seconds. */
export const PIECES = [
  // First snow: a slow waltz in C major.
  {
    pulse: 0.38,
    phrases: [
      'CAFG G.e..d c.A.e. f..cA. e.d...',
      'EADG G.B.g. e..dc. d.F.A. c.B...',
      'EFGC G.B.g. a..gf. d.G.B. c.....',
      'AEFC a.e.c. B..AB. A.cdf. g.e...',
      'DAFG f.d.A. c..de. a.f.c. d.....',
    ],
  },
  // Northern lights: four beats in D Dorian.
  {
    pulse: 0.35,
    phrases: [
      'DGDC A..de.f. d...B.G. A..df.a. g...e...',
      'FCGA a..gf.c. e..dc.G. B.d.g.d. e.......',
      'FCGD a..gf.c. e.g.e.c. B..AG.B. d.......',
      'AEFG c.e.a... g.e.B... A.c.f.e. d...B...',
      'AEFA c.e.a.b. g...e.g. a.f.c.d. e.......',
    ],
  },
  // Sledge tracks: five beats in A minor.
  {
    pulse: 0.42,
    phrases: [
      'AFCG e.Ace f..cA e.Gce d..B.',
      'DAFE f.Adf e..cA c.AFA B....',
      'DFEA f.Adf a..fc e.gBG A....',
      'CGDA g..eg b..gd a..fd e.c..',
      'FCDE a..fa g..ec d.fed B....',
    ],
  },
];

/** @param {number} step White keys above middle C. */
const hertz = (step) => 261.63 * 2 ** (Math.floor((step * 12 + 5) / 7) / 12);

/**
 * A bar's notes, which ring on into the next, and the seconds until that begins.
 * @param {number} piece
 * @param {number} bar
 * @param {Mood} mood
 */
export function arrange(piece, bar, { level, danger }) {
  const { pulse: slowest, phrases } = PIECES[piece];
  const phrase = Math.floor(bar / PHRASE_BARS);
  const [chords, ...bars] = phrases[FORM[phrase]].split(' ');
  const tune = bars[bar % PHRASE_BARS];
  const chord = LETTERS.indexOf(chords[bar % PHRASE_BARS]);
  // From G two octaves down to F, so that the arpeggio stays under the tune.
  const root = chord - (chord > 3 ? 14 : 7);
  const pulse = slowest / (1 + Math.min(level, 15) * 0.02 + (danger ? 0.2 : 0));
  const seconds = tune.length * pulse;
  // A piece fills out as it goes, even where the level never rises.
  const fullness = level + phrase;
  const isLast = bar === PIECE_BARS - 1;
  /** @type {Note[]} */
  const notes = [['hum', hertz(root + 7), 0, seconds + 0.5, 0.011]];
  [...tune].forEach((letter, index) => {
    const start = index * pulse;
    const step = LETTERS.indexOf(letter);
    if (step >= 0) notes.push(['bell', hertz(step), start, 2, index ? 0.07 : 0.085]);
    if (step >= 0 && fullness > 6) notes.push(['bell', hertz(step + 7), start + pulse / 2, 0.7, 0.016]);
    if (index % 2 === 0 || (fullness > 2 && !isLast))
      notes.push(['harp', hertz(root + ARPEGGIO[index]), start, 1.2, index % 2 ? 0.02 : 0.032]);
    if (danger) notes.push(['thud', hertz(root + 7), start, 0.16, index % 2 ? 0.03 : 0.055]);
  });
  return { notes, seconds };
}
