import { signal } from '@preact/signals';
import { messageOf } from '@scenewise/errors';

/**
 * One view's requests to the worker, run one after another. A request replaces a waiting one of
 * the same name, so a drag never piles up work.
 */
export class Jobs {
  /** The name of the running job, such as "Learning". */
  readonly busy = signal<string>();
  readonly error = signal<string>();
  readonly #waiting = new Map<string, () => Promise<void>>();

  run(name: string, job: () => Promise<void>): void {
    this.#waiting.delete(name);
    this.#waiting.set(name, job);
    if (this.busy.peek() === undefined) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.error.value = undefined;
    for (const [name, job] of this.#waiting) {
      this.#waiting.delete(name);
      this.busy.value = name;
      await job().catch((error: unknown) => (this.error.value = messageOf(error)));
    }
    this.busy.value = undefined;
  }
}
