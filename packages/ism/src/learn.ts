import { ScenewiseError } from '@scenewise/errors';
import { relative } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { askSelector } from '@scenewise/plugin-api/host';
import type { Configured, DemonstrationContext, ObjectLabel } from '@scenewise/plugin-api';
import type { ReferenceSelector, Tolerance, Trajectory } from '@scenewise/plugin-api';
import { beliefOf } from './beliefs.js';
import type { BeliefKind } from './beliefs.js';
import { chooseReference } from './reference.js';
import { learnRelation } from './relation.js';
import type { Relation } from './relation.js';
import { checkTolerance } from './tolerance.js';

export interface IsmMember extends ObjectLabel {
  belief: number;
  relation: Relation;
}

/** A star of relations from one reference to every member, the reference itself included. */
export interface Ism {
  tolerance: Tolerance;
  /** In the order of the trajectories. */
  members: IsmMember[];
  /** The index of the member that is the reference. */
  reference: number;
  /** The reference's trajectory, with stand-ins: what this ISM looks like to a parent ISM. */
  poses: readonly (Pose | undefined)[];
}

export interface IsmOptions {
  context: DemonstrationContext;
  /** Without one, the steadiest object is the reference. */
  selector?: Configured<ReferenceSelector>;
  /** The index of the trajectory that has to be the reference. */
  reference?: number;
  /** `equal` by default. */
  beliefs?: BeliefKind;
}

/** Section IV-A: learns an ISM from trajectories of equal length, which may have gaps. */
export function learnIsm(trajectories: readonly Trajectory[], options: IsmOptions): Ism {
  const { selector, context, beliefs = 'equal' } = options;
  const tolerance = checkTolerance(context.tolerance);
  const fits = ({ poses }: Trajectory): boolean =>
    poses.length === context.times.length && poses.some(Boolean);
  if (trajectories.length === 0 || !trajectories.every(fits)) {
    throw new ScenewiseError(
      'invalid-input',
      `An ISM needs trajectories that each have ${context.times.length} steps and at least one pose.`,
    );
  }
  const { index, poses } = chooseReference(
    trajectories,
    (candidates) =>
      (candidates === trajectories ? options.reference : undefined) ??
      (selector && askSelector(selector, candidates, context)),
  );
  const members = trajectories.map((trajectory) => ({
    type: trajectory.type,
    id: trajectory.id,
    belief: beliefOf(trajectory, beliefs),
    relation: learnRelation(seenFrom(poses, trajectory.poses), tolerance),
  }));
  return { tolerance, members, reference: index, poses };
}

/** One by one, since most are thinned away at once. */
function* seenFrom(
  references: Trajectory['poses'],
  poses: Trajectory['poses'],
): Generator<Pose | undefined> {
  for (let t = 0; t < poses.length; t++) {
    const reference = references[t], pose = poses[t]; // prettier-ignore
    yield pose && reference && relative(reference, pose);
  }
}
