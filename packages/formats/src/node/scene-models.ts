import { within } from '@scenewise/errors';
import type { SceneModel } from '@scenewise/ism-tree';
import { formatSceneModel, readSceneModel } from '../scene-model.js';
import { parseFile } from './files.js';
import { withLock } from './lock.js';
import { writeFileAtomically } from './write-file.js';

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
