// The shapes that cross between Rust and the page. docs/interface.md describes them.

type Cell = [x: number, y: number];

interface GameOptions {
  mode: string;
  seed?: number;
  level?: number;
  board?: string[];
  queue?: string;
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
  lines: number;
  linesByFours: number;
  pieces: number;
  board: string[];
  piece?: { kind: string; cells: Cell[] };
  next: string;
  hold?: string;
  last?: {
    cells: Cell[];
    lines: number;
    spin: 'none' | 'mini' | 'full';
    rows: number[];
    dropped: number;
    combo: number;
    backToBack: boolean;
  };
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
