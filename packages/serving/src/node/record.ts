import { stat } from 'node:fs/promises';
import { isScenewiseError, optionError, ScenewiseError } from '@scenewise/errors';
import { withTypes } from '@scenewise/formats';
import { withLock } from '@scenewise/formats/node';
import type { PlacedObservation } from '@scenewise/ros';
import type { ListenOptions } from '@scenewise/ros/node';
import { RecordingFile } from './recording-file.js';

export interface RecordOptions {
  scene: string;
  /** Keep at most one step in this many seconds. By default every step is kept. */
  every?: number;
  /** Add a demonstration to the recording at the path, in place of replacing it. */
  append?: boolean;
  /** Ends the recording, with what it has. */
  signal?: AbortSignal;
  /** Told of what was left out or moved. */
  onWarning?: (message: string) => void;
}

/** The objects that a robot publishes, until `signal` aborts. It reconnects by itself. */
export async function* listenForObjects(options: ListenOptions): AsyncGenerator<PlacedObservation> {
  yield* (await import('@scenewise/ros/node')).listenForObjects(options);
}

/**
 * Writes a demonstration as JSON Lines, and gives the number of its steps. Each step is written as
 * it comes, so a crash loses none. An older file is replaced only by a run that ends well; until
 * then the steps are in `PATH.partial`. One run at a time writes a file.
 */
export async function recordSteps(
  observations: AsyncIterable<PlacedObservation> | Iterable<PlacedObservation>,
  path: string,
  options: RecordOptions,
): Promise<number> {
  const { scene, append = false, onWarning } = options;
  if (!scene) throw optionError('scene', scene, 'a name');
  const writtenAt = async (): Promise<number | undefined> =>
    (await stat(path).catch(() => undefined))?.mtimeMs;
  const atStart = await writtenAt();
  return withLock(path, async (checkLock) => {
    if (!append && (await writtenAt()) !== atStart) {
      const message = `Another run has just written ${path}. Add to it with --append, or choose another output path.`;
      throw new ScenewiseError('io', message);
    }
    const file = await RecordingFile.open(path, { append, checkLock, onWarning });
    try {
      await writeSteps(observations, file, options);
    } catch (error) {
      if (file.count === 0 || !isScenewiseError(error)) throw error;
      const message = `${error.message} The ${file.count} steps so far are in ${file.draft}.`;
      throw new ScenewiseError(error.code, message);
    }
    await file.finish();
    return file.count;
  });
}

async function writeSteps(
  observations: AsyncIterable<PlacedObservation> | Iterable<PlacedObservation>,
  file: RecordingFile,
  { scene, every = 0, signal }: RecordOptions,
): Promise<void> {
  let last = -Infinity;
  for await (const { newRoot, ...observation } of observations) {
    if (newRoot) await file.moveTo(newRoot);
    const { time = NaN, objects } = observation;
    // A microsecond's grace, since stamps one period apart differ by rounding.
    if (objects.length === 0 || Math.abs(time - last) < every - 1e-6) continue;
    last = time;
    await file.add({ ...withTypes(observation), scene });
    if (signal?.aborted) break;
  }
}
