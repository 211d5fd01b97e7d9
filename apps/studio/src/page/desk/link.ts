import { wrap } from 'comlink';
import type { Remote } from 'comlink';
import type { WorkerApi } from '../../worker/main.js';

/** What the calls of a worker that was stopped reject with. */
export class Stopped extends Error {}

type Name = keyof WorkerApi;
type Answer<Call extends Name> = Awaited<ReturnType<WorkerApi[Call]>>;

/** One view's way to a worker of its own, where all computing happens. */
export class Link {
  #open?: { thread: Worker; remote: Remote<WorkerApi> };
  readonly #waiting = new Set<(error: Error) => void>();

  /** Starts a worker if none is running. */
  ask<Call extends Name>(name: Call, ...args: Parameters<WorkerApi[Call]>): Promise<Answer<Call>> {
    const { remote } = (this.#open ??= this.#start());
    const call = remote[name] as unknown as (...args: unknown[]) => Promise<Answer<Call>>;
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      void call(...args)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Ends the worker, whatever it is doing. The next one loads the project anew. */
  stop(reason: Error = new Stopped()): void {
    this.#open?.thread.terminate();
    this.#open = undefined;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #start(): { thread: Worker; remote: Remote<WorkerApi> } {
    const thread = new Worker(new URL('../../worker/main.ts', import.meta.url), { type: 'module' });
    thread.addEventListener('error', ({ message }: Partial<ErrorEvent>) =>
      this.stop(new Error(message ?? 'The worker did not load. Is scenewise studio running?')),
    );
    return { thread, remote: wrap<WorkerApi>(thread) };
  }
}
