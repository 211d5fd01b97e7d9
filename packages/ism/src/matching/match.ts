import type { FlatPose, Pose } from '@scenewise/geometry';
import type { Residual } from '@scenewise/plugin-api';
import type { InputObject } from '../input-object.js';

/** An object that may fill a role. In a list, the candidates of one object stand next to each other. */
export interface Candidate {
  readonly role: number;
  readonly object: InputObject;
}

/** An object in a role, and how far it lies from the pose that was predicted for it. */
export interface Assignment extends Candidate {
  readonly misfit: number;
  readonly residual: Residual;
  /** That pose, and the roles that predicted it. They are worked out only for those who ask. */
  readonly expect?: (() => Pose) | undefined;
  readonly against?: (() => number[]) | undefined;
}

/** The assignment of the object that a match starts from, which nothing predicts. */
export function seedAssignment({ role, object }: Candidate): Assignment {
  return { role, object, misfit: 0, residual: { metres: 0, radians: 0 } };
}

/** Objects in roles, one to one. Every list is by role. */
export class Match {
  readonly assignments: (Assignment | undefined)[];
  /** The poses that are known in full: of members, and of missing roles that members place. */
  readonly poses: (FlatPose | undefined)[];
  /** The vote that holds in the relation that leads to a role, or -1. */
  readonly votes: number[];

  constructor(roles: readonly unknown[]) {
    this.assignments = roles.map(() => undefined);
    this.poses = roles.map(() => undefined);
    this.votes = roles.map(() => -1);
  }

  get members(): Assignment[] {
    return this.assignments.filter((assignment) => assignment !== undefined);
  }
}
