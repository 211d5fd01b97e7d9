import { ScenewiseError } from '@scenewise/errors';
import { describeChecks } from '@scenewise/formats';
import { describeLearning, formatSceneModel, itemsOf } from '@scenewise/sdk';
import type { Comparison, LearningReport, LearningText, Observation, Vec3 } from '@scenewise/sdk';
import { isLoose } from '../../documents/files.js';
import type { GivenFile } from '../../documents/files.js';
import { remember } from '../../documents/remember.js';
import type { Contest, Origin, Piece, PoseFiles, Teaching } from '../../documents/scenes.js';
import { inputsAmong, kindOfGiven } from '../files.js';
import { project } from '../project.js';
import { levellingOf, shownObjects, trajectoriesOf } from './demonstration.js';
import { exampleNames } from './examples.js';
import { modelOf, observationsOf, recordingsOf } from './model.js';
import { treeOf } from './tree.js';
import type { TreeNode } from './tree.js';
import { verdictOn } from './verdict.js';
import type { Verdict } from './verdict.js';

export interface LearntScene {
  name: string;
  tree: TreeNode;
  /** What judges the scene beyond its tree, in words. */
  checks: string[];
}

export interface Learnt {
  scenes: LearntScene[];
  heuristics: string[];
  /** A saved model has none. */
  milliseconds?: number;
  warnings: string[];
}

/** The steps that can be shown: the observations, or else one scene's recorded steps. */
export interface Steps {
  count: number;
  /** The first observation, or the middle one of the recorded steps with the most objects. */
  usual: number;
  /** The last look at each item. A step that names no item is one of its own. */
  itemEnds: number[];
  /** Observations have none. */
  trajectories: Float32Array;
  warnings: string[];
}

export const sceneExamples = (): string[] => exampleNames;

const up = async (): Promise<Vec3> => (await project()).config.up ?? [0, 0, 1];

/** What was dropped on the Scenes view. */
export interface SortedFiles {
  model?: GivenFile;
  /** Empty where a model came with nothing that holds poses. */
  poses: GivenFile[];
}

export async function sortSceneFiles(files: readonly GivenFile[]): Promise<SortedFiles> {
  const models = [];
  for (const one of files.filter((one) => isLoose(one) || one.path.endsWith('.json')))
    if ((await kindOfGiven(one)) === 'a scene model') models.push(one);
  const loose = models.filter(isLoose);
  if (loose.length > 1)
    throw new ScenewiseError('invalid-input', 'These are several models. Drop one.');
  const model = loose.at(0) ?? (models.length === 1 ? models[0] : undefined);
  const poses = files.filter((one) => one !== model);
  if (!model || isLoose(model)) return { model, poses };
  const hasPoses = await inputsAmong(await project(), poses, 'poses', () => undefined).then(
    ({ length }) => length > 0,
    () => false,
  );
  return { model, poses: hasPoses ? poses : [] };
}

/** Whether the files can be read, and every step names its scene, as a recording's do. */
export function namesScenes(files: PoseFiles): Promise<boolean> {
  return observationsOf(files).then(
    ({ observations }) => observations.every((step) => 'scene' in step),
    () => false,
  );
}

export async function learn(teaching: Teaching): Promise<Learnt> {
  const { model, ...learning } = await modelOf(teaching);
  return {
    ...learning,
    scenes: (await project()).inspect(model).map((outline) => ({
      name: outline.name,
      tree: treeOf(outline),
      checks: describeChecks(outline),
    })),
    heuristics: model.learntWith.heuristics.map(({ name }) => name),
  };
}

export async function modelText(teaching: Teaching): Promise<string> {
  return formatSceneModel((await modelOf(teaching)).model);
}

/** What `scenewise learn` prints of one scene. */
export async function report(
  teaching: Teaching,
  name: string,
): Promise<LearningText & { answer: LearningReport }> {
  const { model } = await modelOf(teaching);
  const { recordings, minScore } = await recordingsOf(teaching.origin);
  const scenes = model.scenes.filter((scene) => scene.name === name);
  const [answer] = (await project()).report({ ...model, scenes }, recordings, { minScore });
  return { ...describeLearning(answer), answer };
}

/** Where steps come from. */
export type StepSource = PoseFiles | { origin: Origin; scene: string };

/** As in the commands, only observations are looks at items. */
const stepsIn = remember(async (source: StepSource) => {
  if ('files' in source) {
    const { observations: steps, warnings } = await observationsOf(source);
    const itemEnds: number[] = [];
    for await (const { length } of itemsOf(steps)) itemEnds.push((itemEnds.at(-1) ?? -1) + length);
    return { steps, itemEnds, warnings };
  }
  const { recordings } = await recordingsOf(source.origin);
  const steps: Observation[] = recordings.flat().filter(({ scene }) => scene === source.scene);
  return { steps, itemEnds: [...steps.keys()], warnings: [] };
});

export async function describeSteps(source: StepSource): Promise<Steps> {
  const { steps, ...found } = await stepsIn(source);
  const known = { ...found, count: steps.length };
  if ('files' in source) return { ...known, usual: 0, trajectories: new Float32Array() };
  const most = steps.reduce((size, { objects }) => Math.max(size, objects.length), 0);
  const full = [...steps.keys()].filter((step) => steps[step].objects.length === most);
  const trajectories = trajectoriesOf(steps, await up());
  return { ...known, usual: full[full.length >> 1] ?? 0, trajectories };
}

export async function piecesAt(source: StepSource, step: number): Promise<Piece[]> {
  return shownObjects((await stepsIn(source)).steps[step], await up());
}

/** A model with what it is tried on, whose least score holds for recognition. */
export interface Trial {
  teaching: Teaching;
  observations?: PoseFiles;
}

const preparedFor = remember(async ({ teaching, observations }: Trial) => {
  const [scenewise, { model }] = [await project(), await modelOf(teaching)];
  const { minScore } = await (observations
    ? observationsOf(observations)
    : recordingsOf(teaching.origin));
  const warnings = new Set<string>();
  const options = { minScore, onWarning: (message: string) => void warnings.add(message) };
  const recognizer = scenewise.recognizer(model, { ...options, predict: true });
  return { model, options, warnings, recognizer };
});

const judgesOf = remember(async (trial: Trial, name: string) => {
  const [scenewise, { model, options, ...rest }] = [await project(), await preparedFor(trial)];
  const index = model.scenes.findIndex((scene) => scene.name === name);
  const outline = scenewise.inspect(model)[index];
  return {
    ...rest,
    scene: model.scenes[index],
    trees: [outline, ...(outline.variants ?? [])].map((one) => treeOf(one)),
    checker: scenewise.checker(model, { ...options, scene: name }),
    lookVerdicts: new WeakMap(),
  };
});

/** The name of the scene that fits best, if any does. */
export async function bestScene(trial: Trial, objects: Piece[]): Promise<string | undefined> {
  return (await preparedFor(trial)).recognizer.recognize({ objects }).scenes.at(0)?.scene;
}

/** `pieces` stand for the objects of that step. */
export async function judge(
  trial: Trial,
  { name, ism }: { name: string; ism: string | undefined },
  { source, step, pieces }: { source: StepSource; step: number; pieces: readonly Piece[] },
): Promise<Verdict & { warnings: string[] }> {
  const { warnings, ...judges } = await judgesOf(trial, name);
  const { steps, itemEnds } = await stepsIn(source);
  const item = itemEnds.findIndex((end) => end >= step);
  const first = item > 0 ? itemEnds[item - 1] + 1 : 0;
  const shown = {
    pieces,
    looks: steps.slice(first, itemEnds[item] + 1),
    look: step - first,
    levelling: levellingOf(steps[step], await up()),
  };
  return { ...verdictOn(shown, judges, ism), warnings: [...warnings] };
}

/** What `scenewise compare` gives for the two heuristics, each with its tree in words. */
export async function compare(
  origin: Origin,
  { rivals, ...examples }: Contest,
): Promise<{ columns: (Comparison & { tree: TreeNode })[]; warnings: string[] }> {
  const { recordings, minScore } = await recordingsOf(origin);
  const warnings: string[] = [];
  async function read(files?: PoseFiles): Promise<Observation[] | undefined> {
    const found = files && (await observationsOf(files));
    warnings.push(...(found?.warnings ?? []));
    return found?.observations;
  }
  const [good, bad] = [await read(examples.good), await read(examples.bad)];
  const columns = (await project())
    .compare(recordings, { heuristics: [...new Set(rivals)], minScore, good, bad })
    .map((result) => ({ ...result, tree: treeOf(result.outline) }));
  return { columns, warnings };
}
