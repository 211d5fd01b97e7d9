import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';
import type { Order, Report } from './worker.js';

/** Inputs handed out ahead of the one that is awaited, per worker. It bounds the memory. */
const lookAhead = 8;

/** Threads that work ahead through a list of inputs. */
export class Pool<Item> {
  readonly #piscina: Piscina<number, Report<Item> | undefined>;
  readonly #inputs: readonly number[];
  readonly #pending: Promise<Report<Item> | undefined>[] = [];
  #handedOut = 0;

  constructor(order: Order, inputs: readonly number[], threads: number) {
    this.#inputs = inputs;
    this.#piscina = new Piscina({
      filename: fileURLToPath(new URL('worker.js', import.meta.url)),
      minThreads: threads,
      maxThreads: threads,
      // A worker that blocks on an atomic would hold back what its plugins print.
      atomics: 'disabled',
      workerData: order,
    });
    for (let count = 0; count < lookAhead * threads; count++) this.#handOut();
  }

  /** The report on the next input in order. */
  async next(): Promise<Report<Item> | undefined> {
    this.#handOut();
    return this.#pending.shift();
  }

  stop(): Promise<void> {
    return this.#piscina.destroy();
  }

  #handOut(): void {
    if (this.#handedOut === this.#inputs.length) return;
    const report = this.#piscina.run(this.#inputs[this.#handedOut++]);
    // Its rejection is seen when its turn comes, or not at all after an earlier failure.
    report.catch(() => undefined);
    this.#pending.push(report);
  }
}
