interface Stratum<Item> {
  kept: { key: number; item: Item }[];
  /** No item with this key or less can be in the sample. */
  floor: number;
}

/** A stratum is cut back to the sample's size when it has grown to this many times that. */
const slack = 1.25;

/**
 * Keeps a weighted random sample of a stream in bounded memory (Efraimidis and Spirakis), apart for
 * each stratum. The same stream gives the same sample.
 */
export class Reservoir<Item> {
  readonly #strata = new Map<number, Stratum<Item>>();
  #offers = 0;

  constructor(private readonly size: number) {}

  /** `make` is called only for an item that is kept for now. */
  offer(name: number, weight: number, make: () => Item): void {
    let stratum = this.#strata.get(name);
    if (!stratum) this.#strata.set(name, (stratum = { kept: [], floor: -Infinity }));
    const uniform = (++this.#offers * 0.6180339887498949) % 1;
    const key = Math.log(uniform) / weight;
    if (key <= stratum.floor) return;
    if (stratum.kept.push({ key, item: make() }) <= slack * this.size) return;
    stratum.kept = this.#best(stratum);
    stratum.floor = stratum.kept[this.size - 1].key;
  }

  /** Up to `size` items, shared as evenly between the strata as they allow. */
  take(): Item[] {
    const ranked = [...this.#strata.values()].flatMap((stratum) =>
      this.#best(stratum).map(({ item }, rank) => ({ item, rank })),
    );
    return ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(0, this.size)
      .map(({ item }) => item);
  }

  #best({ kept }: Stratum<Item>): Stratum<Item>['kept'] {
    return kept.sort((a, b) => b.key - a.key).slice(0, this.size);
  }
}
