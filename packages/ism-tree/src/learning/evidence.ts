import type { Vec3 } from '@scenewise/geometry';
import type { Tolerance, Trajectory } from '@scenewise/plugin-api';
import type { Role } from '../model/model.js';

/** All that was shown of a scene's roles, once it is cleaned. */
export interface Evidence {
  roles: Role[];
  trajectories: readonly Trajectory[];
  /** By step: its unbroken stretch, and where the camera was if that is not the origin. */
  stretches: readonly number[];
  cameras: readonly (Vec3 | undefined)[];
  tolerance: Tolerance;
  /** Which parts of the tolerance were given, and so are not fitted. */
  given: Partial<Tolerance>;
  /** Whether all objects are already known to stand still. */
  isStill: boolean;
  /** Whether two roles are alternatives, and so may have one place. */
  areAlternatives: (a: Role, b: Role) => boolean;
  warn: (message: string) => void;
}

/** Whether the user has said how far the role may be off, so that noise must not be taken for its freedom. */
export function isGiven({ roles, given }: Evidence, role: number, kind: keyof Tolerance): boolean {
  return (roles[role].tolerance?.[kind] ?? given[kind]) !== undefined;
}
