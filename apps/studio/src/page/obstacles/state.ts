import { computed, signal } from '@preact/signals';
import { currentSet, keyOf, lossOf, noWork, withSet } from '../../documents/obstacles.js';
import type { ObstacleDocument, Place } from '../../documents/obstacles.js';
import { withSetting } from '../../documents/settings.js';
import type { Field, Settings } from '../../documents/settings.js';
import { Desk } from '../desk/desk.js';
import { Keeper } from '../desk/keeper.js';
import { selectionAmong } from '../ui/selection.js';
import { createShower } from './showing.js';
import type { ObstacleView } from './showing.js';

export const desk = new Desk<ObstacleDocument, ObstacleView>(noWork, createShower, lossOf);
export const keeper = new Keeper('obstacles', desk.document);

export const frame = computed(() => desk.view.value?.frame);
export const analysis = computed(() => frame.value?.analysis);
/** The set that `frame` is from, with the edits that wait. */
export const shownSet = computed(() =>
  currentSet({ ...desk.draft.value, current: desk.document.value.current }),
);
/** The shown frame's labels, painted or from its file. */
export const labels = computed(() => {
  const shown = frame.value;
  return shown && (shownSet.value?.paintings[keyOf(shown.place)]?.labels ?? shown.labels);
});

/** The name of the stage's picture that is shown. */
export const stage = signal('result');
export const painting = signal(false);
export const shown = { free: signal(true) };

/** An index into the boxes. */
export const { selected, select } = selectionAmong(analysis);

/** For a change that is refused if it leaves a frame that had an answer without one. */
export const unlessWorse = {
  verify(next: ObstacleView, present: ObstacleView | undefined): void {
    if (next.frame?.fault !== undefined && present?.frame?.analysis)
      throw new Error(next.frame.fault);
  },
};

/** Goes to a frame of a set, or to the one that was last shown of it. */
export function goTo(id: string, place?: Place): void {
  desk.change(
    'Reading the frame',
    (document) => ({
      ...withSet(document, id, (set) => ({ place: place ?? set.place })),
      current: id,
    }),
    { history: 'skip' },
  );
}

/** Steps from the frame that is shown when its turn comes, so that quick clicks add up. */
export function step(by: 1 | -1): void {
  const move = (document: ObstacleDocument): ObstacleDocument =>
    withSet(document, document.current, ({ inputs }) => {
      if (!frame.value) return {};
      const { place, isLast } = frame.value;
      const isWithin = by > 0 ? !isLast : place.frame > 0;
      if (isWithin) return { place: { ...place, frame: place.frame + by } };
      const rank = inputs.indexOf(place.input) + by;
      return rank in inputs ? { place: { input: inputs[rank], frame: 0 } } : {};
    });
  desk.attempt('Reading the frame', move, { history: 'skip' });
}

/** An option belongs to the shown set alone, and to all of its frames, labelled or not. */
export function setOption(field: Field, value: Settings[string]): void {
  const set = shownSet.value;
  if (field.key === 'topics' && Object.keys(set?.paintings ?? {}).length > 0) {
    const message =
      'Labels were painted on the frames of this --topic. For another, open the bag again.';
    desk.fault.value = { message };
    return;
  }
  desk.change(
    `Applying “${field.label}”`,
    (document) =>
      withSet(document, set?.id, ({ settings }) => ({
        settings: withSetting(settings, field, value),
      })),
    unlessWorse,
  );
}

/** A model brings its own stages, so choosing one sets the model aside. */
export function setStage(field: Field, value: Settings[string]): void {
  desk.change(
    `Applying “${field.label}”`,
    ({ stages, model, ...rest }) => ({
      ...rest,
      stages: withSetting(stages, field, value),
      model: model && { ...model, isUsed: false },
    }),
    unlessWorse,
  );
}

export function setModelUsed(isUsed: boolean): void {
  desk.change(
    'Changing the model',
    ({ model, ...rest }) => ({ ...rest, model: model && { ...model, isUsed } }),
    unlessWorse,
  );
}
