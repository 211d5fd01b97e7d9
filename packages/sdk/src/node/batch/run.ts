import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { optionError, ScenewiseError } from '@scenewise/errors';
import type { FileDetection, Items, Job } from './jobs.js';
import type { BatchOptions, DetectFilesOptions } from './options.js';
import type { Report } from './worker.js';

/** A worker takes about as long to start and warm up as this many frames, or bytes of a stream. */
const [framesPerWorker, bytesPerWorker] = [64, 32e6];

/** Detects in frames and bags on a pool of threads. It yields in order, as one thread would. */
export function detectFiles(
  paths: readonly string[],
  options: DetectFilesOptions = {},
): AsyncGenerator<FileDetection> {
  return runBatch('detect', paths, options);
}

/** Yields what a job gives for each input of the shard, in the inputs' order. */
export async function* runBatch<Name extends keyof Items>(
  name: Name,
  paths: readonly string[],
  { onProgress, onWarning, ...options }: DetectFilesOptions,
): AsyncGenerator<Items[Name]> {
  const inputs = shardOf(paths, options);
  const threads = threadsFor(
    inputs.map((input) => paths[input]),
    options,
  );
  const pool =
    threads > 1
      ? new (await import('./pool.js')).Pool<Items[Name]>({ name, paths, options }, inputs, threads)
      : undefined;
  let job: Job<Items[Name]> | undefined;
  try {
    for (const [done, input] of inputs.entries()) {
      onProgress?.(done, inputs.length);
      const report = await pool?.next();
      if (report) yield* replay(report, onWarning);
      else {
        job ??= await (await import('./jobs.js')).jobs[name](paths, { ...options, onWarning });
        yield* job(input);
        // Small files are read without a wait, which would leave no turn for timers and signals.
        await setImmediate();
      }
    }
  } finally {
    await pool?.stop();
  }
}

function shardOf(paths: readonly string[], { shard = [1, 1], sequence }: BatchOptions): number[] {
  const [index, count] = shard;
  if (!(shard.every(Number.isInteger) && index >= 1 && index <= count))
    throw optionError('shard', shard, 'whole numbers [I, N] with I from 1 to N');
  if (sequence && count > 1) throw optionError('shard', shard, 'left out for a sequence');
  return [...paths.keys()].filter((input) => input % count === index - 1);
}

function threadsFor(paths: readonly string[], { workers, sequence }: BatchOptions): number {
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1))
    throw optionError('workers', workers, 'a whole number above 0');
  if (sequence) return 1;
  if (workers !== undefined) return Math.min(workers, paths.length);
  const cores = availableParallelism();
  let worth = 0;
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    worth += stats?.isDirectory()
      ? 1
      : Math.min(1, 1 / framesPerWorker + (stats?.size ?? 0) / bytesPerWorker);
    if (worth >= cores) break;
  }
  return Math.floor(worth);
}

function* replay<Item>(
  report: Report<Item>,
  onWarning: BatchOptions['onWarning'],
): Generator<Item> {
  for (const event of report) {
    if ('item' in event) yield event.item;
    else if ('warning' in event) onWarning?.(event.warning);
    else throw new ScenewiseError(event.failure.code, event.failure.message);
  }
}
