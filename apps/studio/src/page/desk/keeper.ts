import { computed, effect, signal } from '@preact/signals';
import type { Signal } from '@preact/signals';
import { messageOf } from '@scenewise/errors';
import { shelve, unshelve } from './shelf.js';

/** Carries one view's document over a reload of the page. */
export class Keeper<Document> {
  readonly #name: string;
  readonly #document: Signal<Document>;
  readonly #written = signal<Document>();
  /** Whether the latest change is still on its way to the browser's storage. */
  readonly isBehind = computed(() => this.#document.value !== this.#written.value);
  /** Why a reload would lose the work. */
  readonly warning = signal<string>();
  #isWriting = false;

  constructor(name: string, document: Signal<Document>) {
    this.#name = name;
    this.#document = document;
  }

  /** Brings back what was stored, and from then on stores each change. */
  async start(): Promise<void> {
    const stored = await unshelve(this.#name).catch(() => undefined);
    if (stored !== undefined) this.#document.value = stored as Document;
    this.#written.value = this.#document.value;
    effect(() => {
      if (this.isBehind.value) void this.#write();
    });
  }

  async #write(): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    while (this.isBehind.peek()) {
      const document = this.#document.peek();
      this.warning.value = await shelve(this.#name, document).then(
        () => undefined,
        (error: unknown) =>
          `The browser cannot keep this work (${messageOf(error)}), so reloading the page would lose it.`,
      );
      this.#written.value = document;
    }
    this.#isWriting = false;
  }
}
