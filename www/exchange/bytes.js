import { Refusal } from './parcel.js';

export class ByteWriter {
  /** @type {number[]} */
  bytes = [];

  /** Lowest byte first. @param {number} value @param {number} length */
  fixed(value, length) {
    for (let index = 0; index < length; index++) this.bytes.push(Math.floor(value / 256 ** index) % 256);
  }

  /** Seven bits a byte, lowest first; the top bit means that more follow. @param {number} value */
  number(value) {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes.push(128 + (rest % 128));
    this.bytes.push(rest);
  }

  /** @param {Uint8Array} bytes */
  block(bytes) {
    this.number(bytes.length);
    for (const byte of bytes) this.bytes.push(byte);
  }
}

/** Reads what a `ByteWriter` wrote. Reading past the end is damage, which also bounds every count. */
export class ByteReader {
  position = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @param {number} length */
  #take(length) {
    this.position += length;
    if (this.position > this.bytes.length) throw new Refusal('damaged');
    return this.bytes.subarray(this.position - length, this.position);
  }

  /** @param {number} length */
  fixed(length) {
    return this.#take(length).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  number() {
    for (let value = 0, scale = 1; scale < 2 ** 53; scale *= 128) {
      const byte = this.fixed(1);
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
    throw new Refusal('damaged');
  }

  block() {
    return this.#take(this.number());
  }
}
