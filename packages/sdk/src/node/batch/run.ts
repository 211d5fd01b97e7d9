import { setImmediate } from 'node:timers/promises';
import { ScenewiseError } from '@scenewise/errors';
import { findFrameFiles } from './folders.js';
import type { FileDetection, Items, Job } from './jobs.js';
import type { DetectFilesOptions } from './options.js';
import { planOf } from './plan.js';
import type { Event } from './worker.js';

/** Detects in frames, bags and folders of them, on a pool of threads. It yields in order. */
export async function* detectFiles(
  paths: readonly string[],
  options: DetectFilesOptions = {},
): AsyncGenerator<FileDetection> {
  yield* runBatch('detect', await findFrameFiles(paths, options), options);
}

/** Yields what a job gives for each input of the shard, in the inputs' order. */
export async function* runBatch<Name extends keyof Items>(
  name: Name,
  paths: readonly string[],
  { onProgress, onWarning, onFailure, ...options }: DetectFilesOptions,
): AsyncGenerator<Items[Name]> {
  const plan = planOf(paths, options);
  const inputs = plan.tasks.flat();
  const listeners = { onWarning, onFailure };
  const order = { name, paths, options, goesOn: onFailure !== undefined };
  const pool =
    plan.threads > 1 ? new (await import('./pool.js')).Pool<Items[Name]>(order, plan) : undefined;
  let job: Job<Items[Name]> | undefined;
  try {
    for (const [done, input] of inputs.entries()) {
      onProgress?.(done, inputs.length);
      const report = await pool?.next();
      if (report) yield* replay(report, listeners);
      else {
        job ??= await (await import('./jobs.js')).jobs[name](paths, { ...options, ...listeners });
        yield* job(input);
        // Small files are read without a wait, which would leave no turn for timers and signals.
        await setImmediate();
      }
    }
  } finally {
    await pool?.stop();
  }
}

function* replay<Item>(
  events: readonly Event<Item>[],
  { onWarning, onFailure }: DetectFilesOptions,
): Generator<Item> {
  for (const event of events) {
    if ('item' in event) yield event.item;
    else if ('warning' in event) onWarning?.(event.warning);
    else {
      const error = new ScenewiseError(event.failure.code, event.failure.message);
      if (!event.passed) throw error;
      onFailure?.({ ...event.passed, error });
    }
  }
}
