import { computed, signal } from '@preact/signals';
import type { Contest, Mode, Piece, SceneDocument } from '../../documents/scenes.js';
import { Desk } from '../desk/desk.js';
import type { Remedy } from '../desk/desk.js';
import { Keeper } from '../desk/keeper.js';
import { download } from '../text.js';
import { selectionAmong } from '../ui/selection.js';
import { createShower, teachingOf } from './showing.js';
import type { SceneView } from './showing.js';

export const desk = new Desk<SceneDocument, SceneView>(
  {
    star: false,
    mode: 'Recognition',
    contest: { rivals: ['heuristics/direction-continuity', 'heuristics-kinematic/kinematic'] },
  },
  createShower,
);
export const keeper = new Keeper('scenes', desk.document);

export const learnt = computed(() => desk.view.value?.learnt);
export const scene = computed(() => desk.view.value?.scene);
export const steps = computed(() => desk.view.value?.steps);
export const recorded = computed(() => desk.view.value?.recorded);
export const verdict = computed(() => desk.view.value?.verdict);
export const mode = computed(() => desk.document.value.mode);
export const pieces = computed(() => desk.draft.value.pieces ?? recorded.value ?? []);

/** An index into `pieces`. */
export const { selected, select } = selectionAmong(recorded);

export const shown = {
  trajectories: signal(true),
  votes: signal(true),
  accumulator: signal(true),
  predictions: signal(true),
  regions: signal(true),
  distances: signal(true),
};

/** What belongs to the step that is shown. */
export const atStart = { step: undefined, ism: undefined, pieces: undefined };

const setting =
  (change: Partial<SceneDocument>) =>
  (document: SceneDocument): SceneDocument => ({ ...document, ...change });

/** The objects stay where they are, so that two models can be compared on them. */
export function relearn(change: Pick<Partial<SceneDocument>, 'heuristics' | 'star'>): void {
  desk.change('Learning', setting({ ...change, ism: undefined }));
}

/** Observations stay as they are. A recording shows that scene's own steps. */
export function showScene(name: string): void {
  const reset = desk.draft.value.observations ? { ism: undefined } : atStart;
  desk.change('Showing the scene', setting({ ...reset, scene: name }), { history: 'skip' });
}

export function showStep(step: number): void {
  // Leaving objects that were moved can be undone.
  const history = desk.draft.value.pieces ? undefined : 'skip';
  desk.change('Showing the step', setting({ step, pieces: undefined }), { history });
}

export function putBack(): void {
  desk.change('Showing the step', setting({ pieces: undefined }));
}

export function showMode(wanted: Mode): void {
  const name = wanted === 'Compare' ? 'Comparing' : 'Showing';
  desk.change(name, setting({ mode: wanted }), { history: 'skip' });
}

export function changeContest(change: Partial<Contest>, remedy?: Remedy): void {
  const edit = (document: SceneDocument): SceneDocument => ({
    ...document,
    contest: { ...document.contest, ...change },
  });
  const verify = (next: SceneView, present: SceneView | undefined): void => {
    if (next.comparisonFault !== undefined && present?.comparison)
      throw new Error(next.comparisonFault);
  };
  desk.change('Comparing', edit, { remedy, verify });
}

export function adoptHeuristic(name: string): void {
  relearn({ heuristics: [name], star: false });
}

export function showVotesOf(roles: readonly number[]): void {
  desk.change('Counting votes', setting({ ism: roles.join() }), { history: 'skip' });
}

export function changePiece(index: number, change: Partial<Piece>): void {
  const moved = pieces.value.with(index, { ...pieces.value[index], ...change });
  const among = recorded.value;
  // If another step is shown by the time its turn comes, these are not that step's objects.
  const move = (document: SceneDocument): SceneDocument =>
    recorded.peek() === among
      ? { ...document, step: desk.view.peek()?.step, pieces: moved }
      : document;
  desk.change('Recognising', move, {
    history: 'join',
    subject: `${index} ${String('hidden' in change)}`,
  });
}

export function saveModel(): void {
  desk.run('Saving', async () => {
    const teaching = teachingOf(desk.document.value);
    if (teaching)
      download('scene-model.json', new Blob([await desk.link.ask('modelText', teaching)]));
  });
}
