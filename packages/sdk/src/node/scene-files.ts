import { within } from '@scenewise/errors';
import { formatSceneModel, readSceneModel } from '@scenewise/formats';
import { openFile, parseFile, writeFileAtomically } from '@scenewise/formats/node';
import type { SceneModel } from '@scenewise/ism-tree';
import type { Observation, ReadOptions, Recording } from '@scenewise/plugin-api';
import { collect } from '../inputs.js';
import type { RecordingOptions } from '../inputs.js';
import { createSceneTools } from '../scene-tools.js';
import { withLock } from './lock.js';

export { disk } from '@scenewise/formats/node';

/** With the built-in readers. For those of plugins, use `scenewise.readRecording`. */
export async function openRecording(path: string, options?: RecordingOptions): Promise<Recording> {
  return createSceneTools().readRecording(await openFile(path), options);
}

/** With the built-in readers, all at once. `scenewise.readObservations` streams. */
export async function openObservations(
  path: string,
  options?: ReadOptions,
): Promise<Observation[]> {
  return collect(createSceneTools().readObservations(await openFile(path), options));
}

export function openSceneModel(path: string): Promise<SceneModel> {
  return parseFile(path, readSceneModel);
}

/** A failed write leaves an older model at `path` whole. */
export function saveSceneModel(path: string, model: SceneModel): Promise<void> {
  return writeFileAtomically(path, formatSceneModel(model));
}

/**
 * Replaces the model at `path` with what `update` makes of it, and gives that. If another run has
 * saved it in the meantime, `update` is called again with that run's model, so both are kept.
 */
export async function updateSceneModel(
  path: string,
  update: (model: SceneModel) => SceneModel,
): Promise<SceneModel> {
  const read = (): Promise<Buffer> => parseFile(path, (bytes) => Buffer.from(bytes));
  for (;;) {
    const stored = await read();
    // Learning lets no timer run, so it cannot hold the lock.
    const model = update(within(path, () => readSceneModel(stored)));
    const isSaved = await withLock(path, async (check) => {
      if (!stored.equals(await read())) return false;
      check();
      await saveSceneModel(path, model);
      return true;
    });
    if (isSaved) return model;
  }
}
