import { parseInput } from '@scenewise/formats';
import { readLabelFile } from '@scenewise/formats/frames';
import { labelsPathOf } from '@scenewise/formats';
import { readObstacleModel } from '@scenewise/formats/frames';
import type { GivenFile } from '../../documents/files.js';
import type { Frames, Place } from '../../documents/obstacles.js';
import { remember } from '../../documents/remember.js';
import type { Settings } from '../../documents/settings.js';
import { inputOf } from '../files.js';
import { describeFault } from '../project.js';
import { exampleNames } from './examples.js';
import { openFrames } from './frames.js';
import { Playback } from './playback.js';
import type { Outcome } from './playback.js';

export { exampleOf } from './examples.js';
export { archiveLabels } from './label-archive.js';
export { joinLabels, surveyFrames } from './survey.js';
export { train } from './training.js';

export interface ShownFrame extends Omit<Outcome, 'error'> {
  /** Why there is no analysis. */
  fault?: string;
  /** From the frame's label file. */
  labels?: Uint8Array;
  warnings: string[];
}

export const frameExamples = (): string[] => exampleNames;

const playbackOf = remember(async (frames: Frames, shared: Settings) => {
  const warnings = new Set<string>();
  const open = await openFrames(frames, shared, (message) => warnings.add(message));
  return { playback: new Playback(open, frames.inputs), tree: open.tree, warnings };
});

/** A bad option or model is thrown. A bad frame is an answer, so that the user can step past it. */
export async function showFrame(
  frames: Frames,
  shared: Settings,
  place: Place,
  hasLabelFile: boolean,
): Promise<ShownFrame> {
  const { playback, tree, warnings } = await playbackOf(frames, shared);
  const { error, ...outcome } = await playback.at(place);
  const shown = { ...outcome, warnings: [...warnings] };
  if (!outcome.analysis) return { ...shown, fault: await describeFault(error) };
  if (!hasLabelFile) return shown;
  try {
    const file = await tree.open(labelsPathOf(place.input));
    return { ...shown, labels: await readLabelFile(file, outcome.analysis) };
  } catch (cause) {
    return { ...shown, warnings: [...warnings, await describeFault(cause)] };
  }
}

/** Throws unless each of these inputs can be read with its label file. */
export async function checkLabels(frames: Frames, inputs: readonly string[]): Promise<void> {
  const { pipeline, tree } = await openFrames(frames, {});
  for (const input of inputs) await pipeline.labelled(await tree.open(input));
}

export async function checkModelFile(file: GivenFile): Promise<void> {
  await parseInput(inputOf(file), readObstacleModel);
}
