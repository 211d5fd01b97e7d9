import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { ScenewiseError } from '@scenewise/errors';
import { withProgress } from '../progress.js';
import type { BatchFlags } from './flags.js';
import type { JobOrder, Work } from './job.js';
import type { Outcome } from './worker.js';

/** A worker takes about as long to start and warm up as this many frames, or bytes of a stream. */
const [framesPerWorker, bytesPerWorker] = [32, 32e6];
/** Inputs handed out ahead of the one that is awaited, per worker. It bounds the memory. */
const lookAhead = 8;

export interface Batch<Item> extends BatchFlags, Work<Item> {
  /** The progress bar's title. Without one there is no bar. */
  title?: string;
  order: JobOrder;
}

/** Yields what the job gives for each input of the shard, in the inputs' order. */
export async function* runBatch<Item>({
  title,
  paths,
  job,
  order,
  shard = [1, 1],
  workers,
}: Batch<Item>): AsyncGenerator<Item> {
  const inputs = [...paths.keys()].filter((input) => input % shard[1] === shard[0] - 1);
  const threads = Math.min(
    inputs.length,
    workers ?? usefulThreads(inputs.map((input) => paths[input])),
  );
  const pool = threads > 1 ? await startPool<Item>(order, inputs, threads) : undefined;
  try {
    for (const input of title === undefined ? inputs : withProgress(title, inputs))
      yield* pool ? pool.next() : job(input);
  } finally {
    await pool?.stop();
  }
}

function usefulThreads(paths: readonly string[]): number {
  const shareOf = (path: string): number => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isDirectory()
      ? 1
      : Math.min(1, 1 / framesPerWorker + (stats?.size ?? 0) / bytesPerWorker);
  };
  return Math.min(
    availableParallelism(),
    Math.floor(paths.reduce((sum, path) => sum + shareOf(path), 0)),
  );
}

async function startPool<Item>(
  order: JobOrder,
  inputs: readonly number[],
  threads: number,
): Promise<{ next(): AsyncGenerator<Item>; stop(): Promise<void> }> {
  const { Piscina } = await import('piscina');
  const filename = fileURLToPath(new URL('worker.cjs', import.meta.url));
  const pool = new Piscina<number, Outcome<Item>>({
    filename,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 1,
    atomics: 'disabled',
    workerData: order,
  });
  const pending: Promise<Outcome<Item>>[] = [];
  let handedOut = 0;
  return {
    async *next() {
      while (handedOut < inputs.length && pending.length < lookAhead * threads) {
        const outcome = pool.run(inputs[handedOut++]);
        // Its rejection is seen when its turn comes, or not at all after an earlier failure.
        outcome.catch(() => undefined);
        pending.push(outcome);
      }
      const { items, failure } = await (pending.shift() as Promise<Outcome<Item>>);
      yield* items;
      if (failure) throw new ScenewiseError(failure.code, failure.message);
    },
    stop: () => pool.destroy(),
  };
}
