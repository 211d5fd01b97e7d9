import { formatSceneModel, readSceneModel } from '@scenewise/formats';
import { openFile, parseFile, writeFileAtomically } from '@scenewise/formats/node';
import type { SceneModel } from '@scenewise/ism-tree';
import type { Observation, ReadOptions, Recording } from '@scenewise/plugin-api';
import { collect } from '../inputs.js';
import type { RecordingOptions } from '../inputs.js';
import { createSceneTools } from '../scene-tools.js';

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
