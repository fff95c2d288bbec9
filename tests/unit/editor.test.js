import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { Game, progressOf, setupOf } from '#wasm';
import { MAX_PUZZLE, puzzleData, readPuzzle } from '../../www/exchange/puzzle-link.js';
import { findPuzzle } from '../../www/exchange/reading.js';
import { BLANK, flawOf, KINDS, MOST_PIECES, MOST_ROWS, startOf } from '../../www/features/editor/draft.js';
import { MAX_FUMEN, readFumen, writeFumen } from '../../www/features/editor/fumen.js';
import { seal, unseal } from './envelope.js';
import { MANGLINGS, wrap } from './manglings.js';
import { ADDRESS, fixture } from './support.js';

const letters = (from, minLength, maxLength) => fc.string({ unit: fc.constantFrom(...from), minLength, maxLength });
const rows = letters(`...X*${KINDS}`, 8, 8).map((middle) => `X${middle}.`);
const drafts = fc.record({
  board: fc.array(rows, { maxLength: 18, size: 'max' }),
  queue: letters(KINDS, 1, MOST_PIECES),
  aim: fc.constantFrom('empty', 'lines', 'spins'),
  count: fc.integer({ min: 1, max: 20 }),
});

const SMALL = { board: ['*XXXXXXX..', 'JJJTXXXX..'], queue: 'OT', aim: 'presents', count: 1 };
const LARGEST = { ...SMALL, board: Array(MOST_ROWS).fill('*********.'), queue: 'T'.repeat(MOST_PIECES) };
const TALL = { ...SMALL, board: Array(16).fill('*JLSZOIT*.') };
const linkOf = (start) => `${ADDRESS}#puzzle=${puzzleData(start)}`;
const open = (text) => readPuzzle(findPuzzle(text));

test('a link holds the position and the goal, and no move', () => {
  fc.assert(
    fc.property(drafts, (draft) => {
      const link = linkOf(startOf(draft));
      assert.doesNotMatch(link, /[\w-]{201}/);
      const game = Game.fromReplay(link.split('=')[1].replace(/\.end$|\./g, ''));
      const { board, queue, aim } = setupOf(game);
      assert.deepEqual([board, queue, aim], [draft.board, draft.queue, draft.aim]);
      assert.deepEqual([progressOf(game), game.snapshot().seed], [0, 0]);
      assert.equal(open(link), startOf(draft));
    }),
    { numRuns: 40 },
  );
  assert.ok(puzzleData(startOf(LARGEST)).length < MAX_PUZZLE);
});

test('the version 1 link still opens', () => {
  const { board, queue, aim } = setupOf(Game.fromReplay(open(fixture('puzzle-link-v1.txt'))));
  assert.deepEqual([board, queue, aim], [SMALL.board, 'OT', 'presents']);
});

for (const [name, mangle] of Object.entries(MANGLINGS)) {
  test(`a puzzle link opens: ${name}`, () => {
    for (const start of [SMALL, TALL].map(startOf)) assert.equal(open(mangle(linkOf(start))), start);
  });
}

test('a link that is not a sound start is refused with its cause', () => {
  const start = startOf(TALL);
  const refuses = (replay, code) => assert.throws(() => open(`${ADDRESS}#puzzle=${replay}`), { code }, replay);
  for (let length = 1; length < start.length; length += 7) refuses(start.slice(0, length), 'cut');
  refuses(start.slice(0, 40) + (start[40] === 'A' ? 'B' : 'A') + start.slice(41), 'damaged');
  refuses(seal(9, unseal(start)), 'newer');
  refuses(startOf({ ...SMALL, queue: 'T'.repeat(2000) }), 'large');
  refuses(new Game({ mode: 'marathon' }).replay(), 'nothing');
  refuses(startOf({ ...SMALL, board: Array(23).fill('*********.') }), 'nothing');
  for (const action of ['left', 'hard_drop']) {
    const game = Game.fromReplay(start);
    game.act(action);
    refuses(game.replay(), 'nothing');
  }
});

test('scores in the same message go before a puzzle', () => {
  assert.equal(findPuzzle(`${fixture('puzzle-link-v1.txt')} ${fixture('board-link-v1.txt')}`), undefined);
  assert.equal(findPuzzle('A #puzzle for you'), undefined);
});

test('each flaw is named', () => {
  const flaws = {
    tall: { board: Array(21).fill('X.........') },
    pieces: { queue: '' },
    presents: { board: [] },
  };
  for (const [flaw, changes] of Object.entries(flaws)) assert.equal(flawOf({ ...SMALL, ...changes }), flaw);
  assert.deepEqual([SMALL, BLANK].map(flawOf), [undefined, undefined]);
});

test('full rows are gone from the start of play, with their presents, and count for nothing', () => {
  const board = ['IIIIIIIIII', '..........', 'T.........', 'XXXX*XXXXX', 'XXXXXXXX..', 'JJJLLLOOZZ'];
  const left = ['T.........', 'XXXXXXXX..'];
  for (const aim of ['none', 'empty', 'lines']) {
    assert.equal(flawOf({ ...SMALL, board, aim }), undefined);
    assert.equal(startOf({ ...SMALL, board, aim }), startOf({ ...SMALL, board: left, aim }));
  }
  assert.equal(flawOf({ ...SMALL, board }), 'presents');
});

test('the tallest board leaves room for any first piece', () => {
  for (const queue of KINDS) assert.equal(Game.fromReplay(startOf({ ...LARGEST, queue })).snapshot().piece.kind, queue);
});

test('a position survives fumen, with its presents as snow', () => {
  fc.assert(
    fc.property(drafts, ({ board, queue }) => {
      const expected = { board: board.map((row) => row.replaceAll('*', 'X')), queue };
      assert.deepEqual(readFumen(writeFumen({ board, queue })), expected);
    }),
  );
});

test('the queue is the piece in play, the held one, then the rest', () => {
  const queueOf = (comment) => readFumen(encoder.encode([{ field: Field.create(), comment }])).queue;
  assert.deepEqual(['#Q=[S](T)IO;a note', '#Q=[]()', 'TIO'].map(queueOf), ['TSIO', '', undefined]);
});

/** A page that stands a piece on the floor. */
const placing = (type, x, more) => ({ operation: { type, rotation: 'left', x, y: 2 }, ...more });

test('without a quiz, the queue is the pieces that the pages place on the first board', () => {
  const read = (...pages) => readFumen(encoder.encode(pages));
  assert.deepEqual(read(placing('T', 1), placing('T', 4), {}, placing('I', 7)), { board: [], queue: 'TTI' });
  const moving = { flags: { lock: false } };
  assert.equal(read(placing('S', 1, moving), placing('S', 4), placing('L', 7, moving)).queue, 'SL');
  assert.equal(read(placing('J', 1), placing('Z', 4, { field: Field.create('XX________') })).queue, 'J');
  assert.equal(read(placing('O', 2, { comment: '#Q=[](O)IT' })).queue, 'OIT');
});

test('a fumen of many pages is read whole, wherever it is wrapped or its label is cut', () => {
  const queue = KINDS.repeat(3);
  const fumen = encoder.encode([...queue].map((kind) => placing(kind, 4)));
  for (let width = 6; width < fumen.length; width++) {
    for (const text of [`${wrap(fumen, width, '\n')} and tell me`, `[${fumen.slice(0, width)}…](${fumen})`]) {
      assert.deepEqual(readFumen(text), { board: [], queue }, text);
    }
  }
});

test('the quiz of a whole game is read, though it is long and wrapped', () => {
  const queue = KINDS.repeat(100);
  const laterPages = [...queue].map((_, index) => ({ comment: `Piece number ${index}` }));
  const fumen = encoder.encode([{ comment: `#Q=[](I)${queue.slice(1)}` }, ...laterPages]);
  assert.ok(fumen.length > 20_000);
  assert.deepEqual(readFumen(`${wrap(fumen, 76, '\n')}\nGood luck`), { board: [], queue });
});

test('a fumen is found as people paste it', () => {
  const position = { board: Array(6).fill('XJLSZOITX.'), queue: 'TIO' };
  const fumen = writeFumen(position);
  const address = `https://example.org/edit/?${fumen}`;
  assert.match(fumen, /\?/);
  for (const text of [
    fumen.replace('v', 'm'),
    fumen.replace('v', 'D'),
    fumen.replaceAll('?', '\r\n'),
    `${address}#english.js`,
    `https://example.org/#?d=${encodeURIComponent(fumen)}&lng=en`,
    `https://example.org/out?to=${encodeURIComponent(encodeURIComponent(address))}`,
    `Try this one ${fumen} and tell me`,
    `[${address.slice(0, 50)}…](${address}).`,
    `> ${wrap(address, 40, '\n> ')}\n\nSent from my phone`,
    wrap(address, 30, '=\r\n'),
    wrap(fumen, 9, '\u200b'),
    fumen.replace('@', '&#64;'),
  ]) {
    assert.deepEqual(readFumen(text), position, text);
  }
});

test('a fumen that cannot be read is refused with its cause', () => {
  const fumen = writeFumen(TALL);
  for (let length = 5; length < fumen.length; length++) assert.equal(readFumen(fumen.slice(0, length)), 'damaged');
  assert.deepEqual(['hello', 'v105@7eAA4G'].map(readFumen), ['absent', 'absent']);
  assert.equal(readFumen(fumen.padEnd(MAX_FUMEN + 1, 'A')), 'long');
});

test('any run of fumen characters is refused, or gives rows that the engine takes', () => {
  const noise = letters('AAABHJegh8v/+? ', 0, 60);
  fc.assert(
    fc.property(fc.constantFrom('v115@', 'v110@', 'v115@bhI8Ke', 'v115@vh'), noise, (head, rest) => {
      const position = readFumen(head + rest);
      assert.ok(position === 'damaged' || position.board.every((row) => /^[.XIOTJLSZ]{10}$/.test(row)));
    }),
    { numRuns: 1000 },
  );
});

const CASES = process.env.SNOWSTACK_FUMEN_CASES;

test('outside fumens give their boards', { skip: !CASES && 'SNOWSTACK_FUMEN_CASES names no file' }, (context) => {
  const cases = readFileSync(CASES, 'utf8').trim().split('\n').map(JSON.parse);
  const flaws = cases.map(({ fumen, url = fumen, board, pieces }) => {
    const position = readFumen(fumen);
    assert.deepEqual([position.board, readFumen(url)], [board, position], fumen);
    assert.deepEqual(readFumen(writeFumen({ ...BLANK, ...position })).board, board, fumen);
    // A case lists each page's piece, even one that is only shown on its way down.
    const placesEach = decoder.decode(fumen).every(({ flags }) => flags.lock && !flags.quiz);
    if (placesEach) assert.equal(position.queue ?? '', pieces, fumen);
    return flawOf({ ...BLANK, ...position }) ?? 'playable';
  });
  context.diagnostic(flaws.sort().join(' '));
});
