import { decodeLeniently } from '@scenewise/formats';
import { viewOf } from '@scenewise/formats/frames';

/** Reads little-endian fields one after another. Past the end it throws a RangeError. */
export class Cursor {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
    this.#at = at;
  }

  get atEnd(): boolean {
    return this.#at >= this.#bytes.length;
  }

  skip(count: number): this {
    this.#at += count;
    return this;
  }

  uint16(): number {
    return this.#view.getUint16((this.#at += 2) - 2, true);
  }

  uint32(): number {
    return this.#view.getUint32((this.#at += 4) - 4, true);
  }

  uint64(): number {
    return this.uint32() + this.uint32() * 2 ** 32;
  }

  /** Bytes that follow their 32-bit length. */
  block(): Uint8Array {
    const length = this.uint32();
    if (length > this.#bytes.length - this.#at)
      throw new RangeError('A field overruns its record.');
    return this.#bytes.subarray(this.#at, (this.#at += length));
  }

  text(): string {
    return decodeLeniently(this.block());
  }

  rest(): Uint8Array {
    return this.#bytes.subarray(this.#at);
  }
}
