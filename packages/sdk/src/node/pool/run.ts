import { setImmediate } from 'node:timers/promises';
import { ScenewiseError } from '@scenewise/errors';
import type { Event, Job, Listeners, PoolOptions } from './job.js';
import { planOf } from './plan.js';

/** A job as both the calling thread and a worker can make it. */
export interface Work<Item> {
  /** A module whose default export is `workOn(...)` from `@scenewise/sdk/pool/worker`. Without one, no thread is started. */
  worker?: URL;
  /** What that module makes the job from. It must survive a structured clone. */
  recipe?: unknown;
  /** Makes the same job on the calling thread, if an input has to run there. */
  makeJob: (listeners: Listeners) => Promise<Job<Item>>;
}

/** Yields what a job gives for each file of the shard, in the files' order. */
export async function* runInOrder<Item>(
  paths: readonly string[],
  { worker, recipe, makeJob }: Work<Item>,
  options: PoolOptions = {},
): AsyncGenerator<Item> {
  const { onProgress, onWarning, onFailure, hasLargeItems = false } = options;
  const plan = planOf(paths, worker ? options : { ...options, workers: 1 });
  const inputs = plan.tasks.flat();
  const listeners = { onWarning, onFailure };
  const order = { recipe, hasLargeItems, goesOn: onFailure !== undefined };
  const pool =
    worker && plan.threads > 1
      ? new (await import('./pool.js')).Pool<Item>(worker, order, plan)
      : undefined;
  let job: Job<Item> | undefined;
  try {
    for (const [done, input] of inputs.entries()) {
      onProgress?.(done, inputs.length);
      const report = await pool?.next();
      if (report) yield* replay(report, listeners);
      else {
        job ??= await makeJob(listeners);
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
  { onWarning, onFailure }: Listeners,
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
