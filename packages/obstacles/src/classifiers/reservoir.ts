/**
 * Keeps a weighted random sample of a stream in bounded memory (Efraimidis and Spirakis), apart for
 * each stratum. The same stream gives the same sample.
 */
export class Reservoir<Item> {
  readonly #strata = new Map<number, { key: number; item: Item }[]>();
  #offers = 0;

  constructor(private readonly size: number) {}

  /** `make` is called only for an item that is kept for now. */
  offer(stratum: number, weight: number, make: () => Item): void {
    const kept = this.#strata.get(stratum) ?? [];
    this.#strata.set(stratum, kept);
    const uniform = (++this.#offers * 0.6180339887498949) % 1;
    const key = Math.log(uniform) / weight;
    if (kept.length === this.size && kept[this.size - 1].key >= key) return;
    let [rank, end] = [0, kept.length];
    while (rank < end) {
      const middle = (rank + end) >> 1;
      if (kept[middle].key >= key) rank = middle + 1;
      else end = middle;
    }
    kept.splice(rank, 0, { key, item: make() });
    if (kept.length > this.size) kept.pop();
  }

  /** Up to `size` items, shared as evenly between the strata as they allow. */
  take(): Item[] {
    const ranked = [...this.#strata.values()].flatMap((kept) =>
      kept.map(({ item }, rank) => ({ item, rank })),
    );
    return ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(0, this.size)
      .map(({ item }) => item);
  }
}
