// Plays the pieces a bar at a time, each bar arranged for the game as it then stands.

import { synthesise } from './synth.js';
import { arrange, PHRASE_BARS, PIECE_BARS, PIECES } from './tunes.js';

const LEVELS_A_PIECE = 3;
/** A bar is made this many seconds early, so that a late timer leaves no gap. */
const LEAD = 0.4;

/** @type {import('./tunes.js').Mood} */
let mood = { level: 1, danger: false };
let piece = 0;
let bar = 0;
/** Each piece or game that ends moves the choice on by one. */
let endings = 0;

/** @param {GameReport} report */
export function follow({ figures, events }) {
  mood = figures;
  if (!events.includes('over')) return;
  endings++;
  bar = 0;
}

/** One stretch of music, from a start or a resume until it is stopped. */
export class Recital {
  #output;
  #nextBarAt = 0;
  #timer = 0;

  /** It is silent until faded in. @param {BaseAudioContext} context */
  constructor(context) {
    this.#output = new GainNode(context, { gain: 0 });
    this.#output.connect(context.destination);
  }

  /** @param {number} gain */
  fadeTo(gain) {
    this.#output.gain.setTargetAtTime(gain, this.#output.context.currentTime, 0.04);
  }

  /** @param {ReturnType<typeof arrange>} arranged */
  add({ notes, seconds }) {
    const { context } = this.#output;
    const source = new AudioBufferSourceNode(context, { buffer: synthesise(notes) });
    const start = Math.max(this.#nextBarAt, context.currentTime + 0.15);
    source.connect(this.#output);
    source.start(start);
    this.#nextBarAt = start + seconds;
  }

  /** Takes the music up from the start of the phrase at which it stopped. */
  play() {
    bar -= bar % PHRASE_BARS;
    // Not in the task that starts the game.
    this.#timer = setTimeout(this.#keepAhead, 300);
  }

  stop() {
    clearTimeout(this.#timer);
    this.fadeTo(0);
  }

  #keepAhead = () => {
    const ahead = () => this.#nextBarAt - this.#output.context.currentTime;
    // The audio clock stands still while a browser holds sound back.
    if (ahead() < LEAD * 2) {
      const wanted = (endings + Math.floor(mood.level / LEVELS_A_PIECE)) % PIECES.length;
      // A piece gives way only where its tune comes home: half way, and at its end.
      if (wanted !== piece && bar % (PIECE_BARS / 2) === 0) [piece, bar] = [wanted, 0];
      this.add(arrange(piece, bar, mood));
      bar = (bar + 1) % PIECE_BARS;
      if (!bar) endings++;
    }
    this.#timer = setTimeout(this.#keepAhead, (ahead() - LEAD) * 1000);
  };
}
