// The shapes that cross between Rust and the page. docs/interface.md describes the public ones.

type Cell = [x: number, y: number];
type Verdict = import('#wasm').Verdict;
type Match = import('#wasm').Match;

interface GameOptions {
  mode: string;
  seed?: number;
  level?: number;
  board?: string[];
  queue?: string;
  opponent?: number;
  goal?: { empty?: true; lines?: number; spins?: number; presents?: true };
}

/** What a puzzle or a level asks, and the position that it has reached. */
interface Setup {
  aim: 'empty' | 'lines' | 'spins' | 'presents' | 'snow' | 'fours' | 'combo' | 'score' | 'apples';
  /** How many of those. For `combo`, clears in a row. */
  needed: number;
  /** 0 is no limit. A puzzle's limit is its queue. */
  mostPieces: number;
  mostTicks: number;
  /** A level gives two or three stars for using at most that much of its measure. */
  measure?: 'pieces' | 'ticks' | 'hints';
  two: number;
  three: number;
  /** As in the options: a piece's letter for its colour, X for none, * for a present. */
  board: string[];
  /** The piece in play, then what is left of the queue. */
  queue: string;
}

interface PieceLock {
  cells: Cell[];
  lines: number;
  spin: 'none' | 'mini' | 'full';
  rows: number[];
  dropped: number;
  combo: number;
  backToBack: boolean;
}

interface Snapshot {
  mode: string;
  seed: number;
  practice: boolean;
  ticks: number;
  score: number;
  level: number;
  width: number;
  height: number;
  state: 'playing' | 'paused' | 'over';
  won: boolean;
  stars?: number;
  sent?: number;
  incoming?: number;
  opponent?: { board: string[]; pieces: number; sent: number };
  lines: number;
  linesByFours: number;
  pieces: number;
  board: string[];
  piece?: { kind: string; cells: Cell[] };
  next: string;
  hold?: string;
  last?: PieceLock;
  snake?: Cell[];
  apple?: Cell;
}

interface Tuning {
  /** In percent. */
  drag: number;
  flick: number;
  /** Actions. */
  tapLeft: string;
  tapRight: string;
  swipeUp: string;
  /** In ticks. */
  repeatDelay: number;
  repeatEvery: number;
  softDropEvery: number;
}

type GameEvent = typeof import('#facts').EVENTS[number];

/** See src/play/report.rs. */
interface Figures {
  mode: string;
  score: number;
  level: number;
  lines: number;
  pieces: number;
  apples: number;
  ticks: number;
  stackHeight: number;
  done: number;
  needed: number;
  piecesLeft?: number;
  hints: number;
  /**
   * In a duel, and in any game that has earned some. Rows earned in all, those of them that cancelled nothing and so crossed,
   * rows waiting here, those of them that the next lock can raise, and rows that the latest lock raised.
   */
  snow?: { sent: number; thrown: number; incoming: number; ready: number; risen: number };
  holding: boolean;
  danger: boolean;
  lost: boolean;
}

/** See src/play/report.rs. */
interface GameReport {
  phase: 'paused' | 'counting' | 'playing' | 'over';
  count?: number;
  events: GameEvent[];
  figures: Figures;
  lock?: PieceLock;
  snake?: { head: Cell; tail: Cell; heading: Cell; ticksToStep: number };
  advice?: { reason: string; holdFirst: boolean; lowerFirst: boolean; nextMove?: string };
  /** The computer, with its strength, or a recording. */
  opponent?: { figures: Figures; events: GameEvent[]; strength?: number };
  wakeAt?: number;
  wantsFrame: boolean;
}

/** See src/link/mod.rs. Names and modes are UTF-8. */
type LinkRow =
  | [kind: 'part', part: number, parts: number]
  | [kind: 'profile', id: number, renames: number, name: Uint8Array]
  | [
      kind: 'score',
      profile: number,
      id: number,
      score: number,
      lines: number,
      ticks: number,
      day: number,
      mode: Uint8Array,
    ]
  | [kind: 'game', profile: number, id: number, replay: string]
  | [kind: 'member', profile: number, person: number]
  | [kind: 'move', profile: number, id: number, revision: number, owner: number]
  | [kind: 'tries', profile: number, contest: number, count: number]
  | [kind: 'stars', profile: number, level: number, count: number]
  | [
      kind: 'gift',
      giver: number,
      id: number,
      wrapping: number,
      name: Uint8Array,
      from: Uint8Array,
      note: Uint8Array,
      recipient: number,
    ]
  | [kind: 'section', profile: number, key: number, tag: number, revision: number, body: Uint8Array];

/** See src/contest/cup.rs. */
type CupRow = [kind: 'cup', points: number, scores: number, counted: number, days: number[]];

/** How a meeting of two phones stands. */
interface MeetingStatus {
  /** `refused` once the other phone has broken the protocol. */
  line: 'open' | 'lost' | 'refused';
  /** Who is playing on the other phone. */
  profile: number;
  isReady: boolean;
  isOtherReady: boolean;
  /** As the other side last chose them. */
  headStart: number;
  isOfThree: boolean;
  /** Why a duel stands still. */
  hold?: 'own' | 'other' | 'silence';
  /** Of the latest duel, once both phones agree. */
  verdict?: Verdict;
}
