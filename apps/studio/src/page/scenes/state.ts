import { batch, computed, signal } from '@preact/signals';
import type { ExtensionSummary, ReadOptions } from '@scenewise/sdk';
import type { Source } from '../../worker/files.js';
import type { ShownObject } from '../../worker/scenes/demonstration.js';
import type { Demonstration, Learnt, Verdict } from '../../worker/scenes/session.js';
import type { TreeNode } from '../../worker/scenes/tree.js';
import { Jobs } from '../jobs.js';
import { download } from '../text.js';
import { worker } from '../worker.js';

/** An object that the user may move, or hide from the recogniser. */
export interface Piece extends ShownObject {
  hidden?: boolean;
}

const session = worker.scenes();

export const jobs = new Jobs();
export const catalogue = signal({ examples: [] as string[], heuristics: [] as ExtensionSummary[] });
export const source = signal<Source>();
export const readOptions = signal<ReadOptions>({});
export const readWarnings = signal<string[]>([]);
/** Undefined until the configured ones are known. */
export const heuristics = signal<string[]>();
export const star = signal(false);
export const learnt = signal<Learnt>();
export const sceneIndex = signal(0);
export const scene = computed(() => learnt.value?.scenes.at(sceneIndex.value));
/** The ISM whose votes are shown. */
export const ism = signal<TreeNode>();
export const demonstration = signal<Demonstration>();
export const step = signal(0);
export const pieces = signal<Piece[]>([]);
export const selected = signal<number>();
/** Its members' `index` points into `pieces`. */
export const verdict = signal<Verdict>();

export const shown = {
  trajectories: signal(true),
  votes: signal(true),
  accumulator: signal(true),
  predictions: signal(true),
};

jobs.run('Starting', async () => {
  catalogue.value = await (await session).catalogue();
});

let lastAsked: Source | undefined;

/** By default once more, for options that have changed. */
export function open(wanted = lastAsked): void {
  lastAsked = wanted;
  if (wanted === undefined) return;
  jobs.run('Reading the recording', async () => {
    readWarnings.value = await (await session).open(wanted, readOptions.value);
    batch(() => {
      source.value = wanted;
      learnt.value = demonstration.value = undefined;
      [sceneIndex.value, pieces.value] = [0, []];
    });
    relearn();
  });
}

/** The objects stay where they are, so that two models can be compared on them. */
export function relearn(): void {
  jobs.run('Learning', async () => {
    let result: Learnt | undefined;
    try {
      result = await (await session).learn(heuristics.value, star.value);
      if (!star.value) heuristics.value ??= result.heuristics;
    } finally {
      focus(result, sceneIndex.value);
    }
    await (demonstration.value ? recognize() : loadScene());
  });
}

export function showScene(index: number): void {
  jobs.run('Showing the scene', () => {
    focus(learnt.value, index);
    return loadScene();
  });
}

/** Puts the objects where they stood at a step of the demonstration. */
export function showStep(index: number): void {
  step.value = index;
  jobs.run('Showing the step', loadStep);
}

export function showVotesOf(node: TreeNode): void {
  ism.value = node;
  jobs.run('Recognising', recognize);
}

export function changePiece(index: number, change: Partial<Piece>): void {
  pieces.value = pieces.value.with(index, { ...pieces.value[index], ...change });
  jobs.run('Recognising', recognize);
}

export function saveModel(): void {
  jobs.run('Saving', async () => {
    const text = await (await session).modelText();
    if (text !== undefined) download('scene-model.json', text);
  });
}

function focus(model: Learnt | undefined, index: number): void {
  batch(() => {
    [learnt.value, sceneIndex.value] = [model, index];
    [ism.value, verdict.value] = [scene.value?.tree, undefined];
  });
}

async function loadScene(): Promise<void> {
  if (!scene.value) return;
  demonstration.value = await (await session).show(scene.value.name);
  step.value = demonstration.value.fullest;
  await loadStep();
}

async function loadStep(): Promise<void> {
  const objects = await (await session).objectsAt(step.value);
  const answer = await judge(objects);
  batch(() => {
    [pieces.value, verdict.value, selected.value] = [objects, answer, undefined];
  });
}

async function recognize(): Promise<void> {
  verdict.value = await judge(pieces.value);
}

async function judge(all: Piece[]): Promise<Verdict | undefined> {
  if (!scene.value || !ism.value) return undefined;
  const seen = all.filter(({ hidden }) => !hidden);
  const answer = await (await session).recognize(scene.value.name, ism.value, seen);
  for (const member of answer?.instance?.members ?? [])
    member.index = all.indexOf(seen[member.index]);
  return answer;
}
