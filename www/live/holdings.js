// What one relay is known to hold, and how often it has been written to. It is kept from one visit to the next.

/** @typedef {import('#wasm').Listing} Sheet */

const MINUTE_MS = 60_000;
/** Some relays refuse more than eight. */
const WRITES_A_MINUTE = 6;
/** Replays leave the rest for scores. */
const REPLAYS_UNTIL = 3;
/** Phones that write at the same moment each state a sum without the other's sheet. */
const SUM_SLACK = 3;

/** Steady within a visit, and comparable between visits. */
export const clock = () => performance.timeOrigin + performance.now();

export class Holdings {
  /** The relay's latest version of each. @type {Map<string, {date: number, edition: number, mark: number}>} */
  slots = new Map();
  /** The date of the latest message, and the sum of editions that its writer saw here. */
  newest = { date: 0, sum: 0 };
  /** Everything up to this date has been read. Absent until all of the relay has been. @type {number | undefined} */
  readUpTo;
  /** The date of the latest message at that full reading. */
  surveyedAt = 0;
  /** It is being filled, which goes as fast as it allows. */
  isFilling = false;
  hasNewerVersion = false;
  /** By `clock`. @type {number[]} */
  writes = [];

  /** @param {Partial<Holdings>} [stored] */
  constructor(stored) {
    Object.assign(this, stored);
  }

  /**
   * @param {number} date
   * @param {number} [sum] Absent for a message that cannot be read.
   */
  noteDate(date, sum = this.sum()) {
    if (date > this.newest.date) this.newest = { date, sum };
  }

  /**
   * @param {Sheet} sheet
   * @param {number} date
   */
  note({ slot, edition, mark }, date) {
    const known = this.slots.get(slot);
    if (!known || date > known.date || (date === known.date && edition > known.edition)) {
      this.slots.set(slot, { date, edition, mark });
    }
  }

  /** @param {Sheet} sheet */
  holds({ slot, edition, mark }) {
    const held = this.slots.get(slot);
    return held?.edition === edition && held.mark === mark;
  }

  /** @param {Sheet} [written] One that is about to take its slot. */
  sum(written) {
    let sum = written?.edition ?? 0;
    for (const [slot, { edition }] of this.slots) if (slot !== written?.slot) sum += edition;
    return sum % 2 ** 32;
  }

  /** True if the latest writer saw something that this phone has missed, or did not see what this phone believes is there. */
  isInDoubt() {
    const surplus = this.sum() - this.newest.sum;
    return this.newest.date !== this.surveyedAt && (surplus < 0 || surplus > SUM_SLACK);
  }

  /** Relays prune the oldest first. The random one finds any other loss in time. */
  slotsToProbe() {
    const byAge = [...this.slots].sort(([, a], [, b]) => a.date - b.date).map(([slot]) => slot);
    return byAge.length ? [...new Set([byAge[0], byAge[Math.floor(Math.random() * byAge.length)]])] : [];
  }

  forget() {
    this.slots.clear();
    this.newest = { date: 0, sum: 0 };
    this.readUpTo = undefined;
  }

  /**
   * In milliseconds.
   * @param {Sheet} sheet
   */
  waitBefore({ isReplay }) {
    this.writes = this.writes.filter((time) => Math.abs(clock() - time) < MINUTE_MS);
    const blocking = this.writes.at(isReplay ? -REPLAYS_UNTIL : -WRITES_A_MINUTE);
    return blocking === undefined ? 0 : blocking + MINUTE_MS - clock();
  }
}
