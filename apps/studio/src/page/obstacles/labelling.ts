import { computed } from '@preact/signals';
import { plural } from '@scenewise/errors';
import { framesOf, keyOf, labelledPlaces, withSet } from '../../documents/obstacles.js';
import type { FrameSet, LabelledPlace, ObstacleDocument } from '../../documents/obstacles.js';
import type { LabelledSet } from '../../worker/obstacles/labelled.js';
import { download, percent } from '../text.js';
import { desk, frame, painting, shownSet } from './state.js';

export const labelled = computed(() => labelledPlaces(desk.draft.value));

/** Gives the shown frame these labels, as one step that can be undone. */
export function paint(labels: Uint8Array): void {
  const [set, shown] = [shownSet.value, frame.value];
  if (!set || !shown) return;
  const { place, name } = shown;
  desk.change(
    'Keeping the labels',
    (document) =>
      withSet(document, set.id, ({ paintings }) => ({
        paintings: { ...paintings, [keyOf(place)]: { place, name, labels, isSaved: false } },
      })),
    { subject: crypto.randomUUID() },
  );
}

/** Says of some labelled frames whether they are trained on. */
export function pick(entries: readonly LabelledPlace[], isTrainedOn: boolean): void {
  const picksOf = ({ id, picks }: FrameSet): FrameSet['picks'] => ({
    ...picks,
    ...Object.fromEntries(
      entries.filter(({ set }) => set.id === id).map(({ place }) => [keyOf(place), isTrainedOn]),
    ),
  });
  desk.change('Choosing frames', (document) => ({
    ...document,
    sets: document.sets.map((set) => ({ ...set, picks: picksOf(set) })),
  }));
}

function bySet(entries: readonly LabelledPlace[]): LabelledSet[] {
  return [...new Set(entries.map(({ set }) => set))].map((own) => ({
    frames: framesOf(own),
    places: entries
      .filter(({ set }) => set === own)
      .map(({ place, name, labels }) => ({ place, name, labels })),
  }));
}

export function train(): void {
  desk.attempt('Training', async (document) => {
    const entries = labelledPlaces(document).filter(({ isTrainedOn }) => isTrainedOn);
    if (entries.length === 0) throw new Error('No labelled frame is ticked.');
    const trained = await desk.link.ask('train', bySet(entries), document.stages);
    const { file, frames, wrongShare, warnings } = trained;
    const leftOut = entries.length - frames;
    const isPractice = entries[0].set.example !== undefined;
    const story = [
      `Trained on ${plural(frames, isPractice ? 'example frame' : 'frame')}, where it gets ${percent(1 - wrongShare)} of the labelled pixels right.`,
      ...(leftOut > 0 ? [`It left out ${plural(leftOut, 'frame')} with no ground plane.`] : []),
    ].join(' ');
    painting.value = false;
    const sets = isPractice ? [] : [...new Set(entries.map(({ set }) => set.id))];
    return { ...document, model: { file, story, warnings, sets, isUsed: true, isSaved: false } };
  });
}

export function saveModel(): void {
  const save = ({ model, ...rest }: ObstacleDocument): ObstacleDocument => {
    if (model) download('obstacle-model.json', model.file.file);
    return { ...rest, model: model && { ...model, isSaved: true } };
  };
  desk.attempt('Saving', save, { history: 'skip' });
}

export function saveLabels(): void {
  async function save(document: ObstacleDocument): Promise<ObstacleDocument> {
    const entries = labelledPlaces(document);
    download('labelled-frames.zip', await desk.link.ask('archiveLabels', bySet(entries)));
    return entries.reduce(
      (marked, { set, place, name, labels }) =>
        withSet(marked, labels && set.id, ({ paintings }) => ({
          paintings: {
            ...paintings,
            [keyOf(place)]: labels && { place, name, labels, isSaved: true },
          },
        })),
      document,
    );
  }
  desk.attempt('Saving the labels', save, { history: 'skip' });
}
