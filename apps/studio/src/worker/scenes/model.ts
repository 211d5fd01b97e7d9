import { ScenewiseError } from '@scenewise/errors';
import { parseInput } from '@scenewise/formats';
import { openInput, readSceneModel } from '@scenewise/sdk';
import type { FileTree, LearnOptions, Observation, ReadOptions, Recording } from '@scenewise/sdk';
import { recordingFields } from '../../documents/fields.js';
import { remember } from '../../documents/remember.js';
import type { Origin, PoseFiles, Teaching } from '../../documents/scenes.js';
import { optionsOf } from '../../documents/settings.js';
import { inputOf, inputsAmong, treeOf, withBagFolder } from '../files.js';
import { project } from '../project.js';
import { exampleRecording } from './examples.js';

type PoseOptions = ReadOptions & Pick<LearnOptions, 'minScore'>;

/** The inputs among files of poses, and the options that they are read by, which note warnings. */
async function openPoses(
  { files: given, settings }: PoseFiles,
  warnings: string[],
): Promise<{ tree: FileTree; paths: string[]; options: PoseOptions }> {
  const onWarning = (message: string): void => void warnings.push(message);
  const options: PoseOptions = { ...optionsOf(settings, recordingFields), onWarning };
  const files = withBagFolder(given);
  const paths = await inputsAmong(await project(), files, 'poses', onWarning);
  return { tree: treeOf(files), paths, options };
}

/** One for each file, as for `scenewise learn`. A saved model has none. */
export const recordingsOf = remember(async (origin: Origin) => {
  const warnings: string[] = [];
  if ('example' in origin) return { recordings: [exampleRecording(origin.example)], warnings };
  if ('model' in origin) return { recordings: [] as Recording[], warnings };
  const { tree, paths, options } = await openPoses(origin, warnings);
  const recordings = await (await project()).readRecordings(tree, paths, options);
  return { recordings, warnings, minScore: options.minScore };
});

export const observationsOf = remember(async (files: PoseFiles) => {
  const warnings: string[] = [];
  const { tree, paths, options } = await openPoses(files, warnings);
  const observations: Observation[] = [];
  for (const path of paths) {
    const stream = (await project()).readObservations(await openInput(tree, path), options);
    for await (const observation of stream) observations.push(observation);
  }
  if (observations.length === 0)
    throw new ScenewiseError('invalid-input', `${paths[0]} holds no observations.`);
  return { observations, warnings, minScore: options.minScore };
});

export const modelOf = remember(async ({ origin, heuristics, star }: Teaching) => {
  if ('model' in origin)
    return { model: await parseInput(inputOf(origin.model), readSceneModel), warnings: [] };
  const { recordings, minScore, ...read } = await recordingsOf(origin);
  const [scenewise, warnings] = [await project(), [...read.warnings]];
  const onWarning = (message: string): void => void warnings.push(message);
  const started = performance.now();
  const model = scenewise.learn(recordings, { heuristics, star, minScore, onWarning });
  return { model, warnings, milliseconds: performance.now() - started };
});
