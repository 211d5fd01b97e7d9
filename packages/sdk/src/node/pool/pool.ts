import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';
import type { Order, Report } from './job.js';
import type { Plan } from './plan.js';

/** Tasks handed out ahead of the one that is awaited, per worker. It bounds the memory. */
const lookAhead = 4;

/** Threads that work ahead through a plan's tasks. */
export class Pool<Item> {
  readonly #piscina: Piscina<number[], Report<Item>[]>;
  readonly #tasks: Iterator<number[], undefined>;
  readonly #pending: Promise<Report<Item>[]>[] = [];
  #ready: Report<Item>[] = [];

  constructor(worker: URL, order: Order<unknown>, { tasks, threads }: Plan) {
    this.#tasks = tasks.values();
    this.#piscina = new Piscina({
      filename: fileURLToPath(worker),
      minThreads: threads,
      maxThreads: threads,
      // A worker that blocks on an atomic would hold back what its plugins print.
      atomics: 'disabled',
      workerData: order,
    });
    this.#piscina.on('error', () => undefined);
    for (let count = 0; count < lookAhead * threads; count++) this.#handOut();
  }

  /** The report on the next input in order. */
  async next(): Promise<Report<Item>> {
    if (this.#ready.length === 0) {
      this.#handOut();
      this.#ready = (await this.#pending.shift()) ?? [];
    }
    return this.#ready.shift();
  }

  stop(): Promise<void> {
    return this.#piscina.destroy();
  }

  #handOut(): void {
    const task = this.#tasks.next().value;
    if (!task) return;
    // The inputs of a worker that dies are left to the calling thread, which tells of any fault in full.
    this.#pending.push(this.#piscina.run(task).catch(() => task.map(() => undefined)));
  }
}
