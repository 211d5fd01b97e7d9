import {
  formatSceneModel,
  readObservations,
  readRecording,
  readSceneModel,
} from '@scenewise/formats';
import { parseFile, writeFileAtomically } from '@scenewise/formats/node';
import type { SceneModel } from '@scenewise/ism-tree';
import type { Observation, RecordedStep } from '@scenewise/plugin-api';

export function openRecording(path: string): Promise<RecordedStep[]> {
  return parseFile(path, readRecording);
}

export function openObservations(path: string): Promise<Observation[]> {
  return parseFile(path, readObservations);
}

export function openSceneModel(path: string): Promise<SceneModel> {
  return parseFile(path, readSceneModel);
}

/** A failed write leaves an older model at `path` whole. */
export function saveSceneModel(path: string, model: SceneModel): Promise<void> {
  return writeFileAtomically(path, formatSceneModel(model));
}
