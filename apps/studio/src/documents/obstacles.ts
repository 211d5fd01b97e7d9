import type { GivenFile } from './files.js';
import type { Settings } from './settings.js';

/** One frame: a file or a bag by its path, and the frame's number within it, from 0. */
export interface Place {
  input: string;
  frame: number;
}

/** What is needed to read a set of frames. */
export interface Frames {
  /** The name of a built-in example, which has no files. */
  example?: string;
  files: readonly GivenFile[];
  /** The frames and bags among the files, in order. */
  inputs: readonly string[];
  settings: Settings;
}

export interface Painting {
  place: Place;
  name: string;
  /** One `Label` per pixel. They replace those of a label file. */
  labels: Uint8Array;
  isSaved: boolean;
}

/** What was opened at one time, with the options and the labels that belong to it. */
export interface FrameSet extends Frames {
  id: string;
  title: string;
  /** The inputs that came with label files. */
  labelled: readonly string[];
  /** Whether those are trained on, unless `picks` says otherwise. */
  trainsOnFiles: boolean;
  /** By `keyOf` their places. */
  paintings: Readonly<Partial<Record<string, Painting>>>;
  picks: Readonly<Partial<Record<string, boolean>>>;
  warnings: readonly string[];
  /** The frame that is shown. */
  place: Place;
}

export interface OwnModel {
  file: GivenFile;
  /** A sentence on where it came from. */
  story: string;
  warnings: readonly string[];
  isUsed: boolean;
  isSaved: boolean;
  /** For one that was trained here, the ids of the user's own sets that it learnt from. */
  sets?: readonly string[];
}

/** All the work of the Obstacles view. */
export interface ObstacleDocument {
  sets: readonly FrameSet[];
  /** The id of the set that is shown. */
  current?: string;
  stages: Settings;
  model?: OwnModel;
}

/** A frame that has labels. Without `labels`, they are in its label file. */
export interface LabelledPlace {
  set: FrameSet;
  place: Place;
  name: string;
  labels?: Uint8Array;
  isTrainedOn: boolean;
}

export const keyOf = ({ input, frame }: Place): string => `${frame} ${input}`;

export function framesOf({ example, files, inputs, settings }: Frames): Frames {
  return { example, files, inputs, settings };
}

export function currentSet({ sets, current }: ObstacleDocument): FrameSet | undefined {
  return sets.find(({ id }) => id === current);
}

export function withSet(
  document: ObstacleDocument,
  id: string | undefined,
  change: (set: FrameSet) => Partial<FrameSet>,
): ObstacleDocument {
  const sets = document.sets.map((set) => (set.id === id ? { ...set, ...change(set) } : set));
  return { ...document, sets };
}

/** A set's paintings in which something is marked. */
export function paintedIn({ paintings }: FrameSet): Painting[] {
  return Object.values(paintings).flatMap((one) => (one?.labels.some(Boolean) ? one : []));
}

/** In the order of training. Examples are for practice, so they never mix with the user's files. */
export function labelledPlaces(document: ObstacleDocument): LabelledPlace[] {
  const isPractice = currentSet(document)?.example !== undefined;
  const sets = document.sets.filter(({ example }) => (example !== undefined) === isPractice);
  return sets.flatMap((set) => {
    const ranks = new Map(set.inputs.map((input, rank) => [input, rank]));
    const rankOf = ({ input }: Place): number => ranks.get(input) ?? 0;
    const fromFiles = set.labelled
      .map((input) => ({ place: { input, frame: 0 }, name: input }))
      .filter(({ place }) => !set.paintings[keyOf(place)]);
    return [...paintedIn(set), ...fromFiles]
      .sort((a, b) => rankOf(a.place) - rankOf(b.place) || a.place.frame - b.place.frame)
      .map((entry) => ({
        ...entry,
        set,
        isTrainedOn: set.picks[keyOf(entry.place)] ?? ('labels' in entry || set.trainsOnFiles),
      }));
  });
}

const unsavedIn = (set: FrameSet): Painting[] =>
  set.example === undefined ? paintedIn(set).filter(({ isSaved }) => !isSaved) : [];

/** Training again on the same sets, or on more, is what painting is for. */
const isCarriedOn = ({ file, sets }: OwnModel, next: OwnModel | undefined): boolean =>
  file.id === next?.file.id ||
  (next?.sets !== undefined && sets?.every((id) => next.sets?.includes(id)) === true);

/** The user's unsaved labels and model that `next` lacks, in words. Painting over labels loses none. */
export function lossOf({ sets, model }: ObstacleDocument, next: ObstacleDocument): string[] {
  const lost = sets.flatMap((set) => {
    const kept = next.sets.find(({ id }) => id === set.id)?.paintings;
    return unsavedIn(set).filter(({ place }) => !kept?.[keyOf(place)]);
  });
  const frames = lost.length === 1 ? lost[0].name : `${lost.length} frames`;
  return [
    ...(lost.length > 0 ? [`the labels painted on ${frames}`] : []),
    ...(model?.isSaved === false && !isCarriedOn(model, next.model) ? ['the trained model'] : []),
  ];
}

export const noWork: ObstacleDocument = { sets: [], stages: {} };

/** Whether closing the page would lose any. */
export const hasUnsavedWork = (document: ObstacleDocument): boolean =>
  lossOf(document, noWork).length > 0;
