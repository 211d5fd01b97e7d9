import type { Pose } from '@scenewise/geometry';
import type { NumberedRole, Residual } from '@scenewise/plugin-api';
import type { JointState } from '../conditions/joint-gauge.js';
import type { Repeats } from '../model/model.js';
import type { Answer } from '../search/intake.js';

/** A pass says that every rule was tested and held. `unsure` says that none was shown to be broken. */
export type Verdict = 'pass' | 'fail' | 'unsure';

/**
 * `unsure` allows both right and wrong. `unseen` is a place outside every view. `skipped` is an
 * optional role with no object, or an alternative that was not taken.
 */
export type RoleStatus =
  'ok' | 'unsure' | 'unseen' | 'missing' | 'misplaced' | 'turned' | 'wrong-type' | 'skipped';

/**
 * Why a role is `unsure`: its error is too near to its limit for the noise; its object lacks an
 * orientation, a type, an id or a required value; too few of the looks show it; or the search stopped at its budget.
 */
export type Doubt = 'noise' | 'orientation' | 'type' | 'id' | 'value' | 'presence' | 'budget';

export interface RoleCheck extends NumberedRole {
  status: RoleStatus;
  /** The object concerned: its place in the observation, or in the last look that shows the kit. */
  index?: number;
  /** The nearest right pose, in the observation's frame. It is unknown if no object of the scene is seen. */
  target?: Pose;
  /** How far the object is from it. */
  off?: Residual;
  /** With several looks: the object's pose by all of them. */
  measured?: Pose;
  doubt?: Doubt;
  /** The requirements that it breaks, or leaves in doubt: `size`, `joint`, or `attributes.` and a name. */
  unmet?: string[];
  /** Where the doubt is `noise`: the standard deviation of `off`, in its worst direction. */
  uncertainty?: Residual;
}

/** One step of an assembly: putting a role's part in its place. */
export interface AssemblyStep extends NumberedRole {
  /** Where the part belongs, in the observation's frame. It is unknown if no object of the scene is seen. */
  target?: Pose;
}

/** How far an assembly has come. The parts that are there from the start are no steps. */
export interface Progress {
  /** How many steps it has in all. */
  steps: number;
  /** Those whose parts are in their places, early ones included. */
  done: AssemblyStep[];
  /** Those that are not done, and wait for no other. */
  next: AssemblyStep[];
  /** Those that are done, although the roles in `before` have to come first and are not. */
  early: (AssemblyStep & { before: number[] })[];
}

/** The verdict on one instance of a scene. */
export interface InstanceCheck {
  verdict: Verdict;
  /** Whether the verdict is `pass`. */
  pass: boolean;
  /** The objects within the scene's extent that no role accounts for, by their places in the observation. */
  extra: number[];
  /** Every role, in order. */
  roles: RoleCheck[];
  /** Where `up` is given: whether the scene stands as it was shown, and its angle from that, if it is known. */
  stance?: { verdict: Verdict; radians?: number };
  /** Where the scene has hinges or sliders: those that can be read. */
  joints?: JointState[];
  /** Where the scene repeats a unit: this one's number, from 1. */
  unit?: number;
  /** For an assembly. Only its goal passes. */
  assembly?: Progress;
  /** With several looks: so many show an extra object that it may be real, and too few to be sure. */
  mayHaveExtra?: true;
  /** With several looks: the one that `index`, `extra` and the poses refer to, counted from 0. */
  look?: number;
}

/** How many units there are, against how many there may be. */
export interface UnitCount extends Repeats {
  found: number;
  verdict: Verdict;
}

/** The verdict on one observation, or on the looks at one item. It is that of the worst instance. */
export interface Check extends Answer, InstanceCheck {
  scene: string;
  /** How many looks there were, if several. */
  looks?: number;
  /** Every instance, if there are several or they are the scene's units. */
  instances?: InstanceCheck[];
  count?: UnitCount;
  /** Where the scene has variants: the one that the role numbers refer to. The largest is 0. */
  variant?: number;
}

export function verdictOf({ status }: Pick<RoleCheck, 'status'>): Verdict {
  if (status === 'ok' || status === 'skipped') return 'pass';
  return status === 'unsure' || status === 'unseen' ? 'unsure' : 'fail';
}

export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return verdicts.includes('fail') ? 'fail' : verdicts.includes('unsure') ? 'unsure' : 'pass';
}
