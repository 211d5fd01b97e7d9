import type { ObservedObject } from '@scenewise/sdk';
import type { GivenFile } from './files.js';
import type { Settings } from './settings.js';

/** Files of poses, with the options that they are read by. */
export interface PoseFiles {
  files: readonly GivenFile[];
  settings: Settings;
}

/** Where the model comes from: a built-in example, recordings, or a model that was saved. */
export type Origin = { example: string } | PoseFiles | { model: GivenFile };

/** All that decides the model. */
export interface Teaching {
  origin: Origin;
  /** Without them, the configured ones. */
  heuristics?: readonly string[];
  star: boolean;
}

/** An object of one step, which the user may move, or hide from the recogniser. */
export interface Piece extends ObservedObject {
  /** Its name as people read it. */
  label: string;
  hidden?: boolean;
}

/** What the middle of the view shows. */
export const modes = ['Recognition', 'Check', 'Report', 'Compare'] as const;
export type Mode = (typeof modes)[number];

/** These are about recordings, which a saved model lacks. They have no picture. */
export const isAboutLearning = (mode: Mode): boolean => mode === 'Report' || mode === 'Compare';

/** Two heuristics to compare, and the user's own observations that should pass or fail. */
export interface Contest {
  rivals: readonly [string, string];
  good?: PoseFiles;
  bad?: PoseFiles;
}

/** All the work of the Scenes view. */
export interface SceneDocument extends Omit<Teaching, 'origin'> {
  origin?: Origin;
  /** They are stepped through in place of the recording. */
  observations?: PoseFiles;
  /** Without these, the scene that fits best and a step that shows it well. */
  scene?: string;
  step?: number;
  /** The roles of the ISM whose votes are shown. Without it, the root's. */
  ism?: string;
  /** The step's objects, once one of them has been moved or hidden. */
  pieces?: readonly Piece[];
  mode: Mode;
  contest: Contest;
}

/** The unit that the recordings are read in, if one is set. */
export function unitOf(origin: Origin | undefined): string | undefined {
  const unit = origin && 'settings' in origin ? origin.settings.unit : undefined;
  return typeof unit === 'string' ? unit : undefined;
}

/** Observations are in their recordings' unit, unless they have one of their own. */
export function inUnitOf(origin: Origin | undefined, { files, settings }: PoseFiles): PoseFiles {
  return { files, settings: { unit: unitOf(origin), ...settings } };
}
