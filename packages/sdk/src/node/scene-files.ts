import { openFile } from '@scenewise/formats/node';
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
