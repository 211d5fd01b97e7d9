import { quote } from '@scenewise/errors';

/** Notices types that differ only as slips of typing do. Labels themselves are exact text. */
export class Spelling {
  readonly #seen = new Set<string>();
  readonly #firstByKey = new Map<string, string>();

  constructor(known: Iterable<string> = []) {
    for (const type of known) this.warningOn(type);
  }

  /** Only at the first sight of a type that is nearly an earlier one. */
  warningOn(type: string): string | undefined {
    if (this.#seen.has(type)) return undefined;
    this.#seen.add(type);
    const key = type.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '');
    const first = this.#firstByKey.get(key);
    if (first === undefined) this.#firstByKey.set(key, type);
    return (
      first &&
      `${quote(type)} and ${quote(first)} count as two types. If they are one, spell them alike.`
    );
  }
}
