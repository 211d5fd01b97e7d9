/** How many items stay in memory. To go back further, the stream is read again. */
const KEPT = 48;

/** Steps back and forth in a stream that may be far larger than memory. */
export class Reel<Item> {
  readonly #open: () => AsyncGenerator<Item>;
  readonly #kept = new Map<number, Item>();
  #stream?: AsyncGenerator<Item>;
  #next = 0;
  /** Known once the end has been reached. */
  length?: number;

  constructor(open: () => AsyncGenerator<Item>) {
    this.#open = open;
  }

  /** Undefined past the end. */
  async at(index: number): Promise<Item | undefined> {
    if (this.#kept.has(index) || index >= (this.length ?? Infinity)) return this.#kept.get(index);
    if (!this.#stream || index < this.#next) {
      await this.close();
      this.#kept.clear();
      [this.#stream, this.#next] = [this.#open(), 0];
    }
    while (this.#next <= index) {
      // A stream that has thrown is finished, and must not pass for one that has ended.
      const result: IteratorResult<Item> = await this.#stream.next().catch((error: unknown) => {
        this.#next = Infinity;
        throw error;
      });
      if (result.done) {
        this.length = this.#next;
        break;
      }
      this.#kept.delete(this.#next - KEPT);
      this.#kept.set(this.#next++, result.value);
    }
    return this.#kept.get(index);
  }

  async close(): Promise<void> {
    await this.#stream?.return(undefined);
  }
}
