import { runInOrder } from '../pool/index.js';
import type { Job, Listeners } from '../pool/index.js';
import { findFrameFiles } from './folders.js';
import type { FileDetection, Items } from './jobs.js';
import type { DetectFilesOptions } from './options.js';

/** Detects in frames, bags and folders of them, on a pool of threads. It yields in order. */
export async function* detectFiles(
  paths: readonly string[],
  options: DetectFilesOptions = {},
): AsyncGenerator<FileDetection> {
  yield* runBatch('detect', await findFrameFiles(paths, options), options);
}

/** Yields what a job gives for each input of the shard, in the inputs' order. */
export function runBatch<Name extends keyof Items>(
  name: Name,
  paths: readonly string[],
  { onProgress, onWarning, onFailure, ...options }: DetectFilesOptions,
): AsyncGenerator<Items[Name]> {
  const recipe = { name, paths, options };
  const makeJob = async (listeners: Listeners): Promise<Job<Items[Name]>> =>
    (await import('./jobs.js')).makeJob(recipe, listeners);
  return runInOrder(
    paths,
    { worker: new URL('worker.js', import.meta.url), recipe, makeJob },
    { ...options, onProgress, onWarning, onFailure, hasLargeItems: options.results },
  );
}
