import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { optionError } from '@scenewise/errors';
import type { PoolOptions } from './job.js';

/** How a batch is divided. */
export interface Plan {
  threads: number;
  /** The numbers of the shard's inputs, in order, and in the groups that a worker takes at once. */
  tasks: number[][];
}

/** Work is counted in frames. A file is one, and one more for each of this many bytes. */
const bytesPerFrame = 500e3;
/** A worker takes about as long to start and warm up as this many frames. */
const framesPerWorker = 64;
/** Handing out a task costs about a tenth of a frame. */
const framesPerTask = 16;
/** With fewer tasks for each, workers would end at very different times. */
const leastTasksPerWorker = 16;

export function planOf(paths: readonly string[], options: PoolOptions): Plan {
  const { workers, sequence, hasLargeItems } = options;
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1))
    throw optionError('workers', workers, 'a whole number above 0');
  const inputs = shardOf(paths, options);
  if (sequence || workers === 1) return { threads: 1, tasks: [inputs] };

  const sizes = inputs.map((input) => framesIn(paths[input]));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const useful = Math.min(availableParallelism(), Math.floor(total / framesPerWorker));
  const threads = Math.min(inputs.length, workers ?? useful);
  // Few large items may wait for their turn.
  const most = hasLargeItems ? 0 : Math.min(framesPerTask, total / threads / leastTasksPerWorker);
  const tasks: number[][] = [];
  let filled = Infinity;
  for (const [at, input] of inputs.entries()) {
    filled += sizes[at];
    if (filled <= most) tasks[tasks.length - 1].push(input);
    else [tasks[tasks.length], filled] = [[input], sizes[at]];
  }
  return { threads, tasks };
}

function shardOf(paths: readonly string[], { shard = [1, 1], sequence }: PoolOptions): number[] {
  const [index, count] = shard;
  if (!(shard.every(Number.isInteger) && index >= 1 && index <= count))
    throw optionError('shard', shard, 'whole numbers [I, N] with I from 1 to N');
  if (sequence && count > 1) throw optionError('shard', shard, 'left out for a sequence');
  return [...paths.keys()].filter((input) => input % count === index - 1);
}

/** At most a worker's worth, since a stream is not divided. */
function framesIn(path: string): number {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (stats?.isDirectory()) return framesPerWorker;
  return Math.min(framesPerWorker, 1 + (stats?.size ?? 0) / bytesPerFrame);
}
