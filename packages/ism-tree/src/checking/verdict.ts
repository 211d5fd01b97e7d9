import type { Pose } from '@scenewise/geometry';
import type { NumberedRole, Residual } from '@scenewise/plugin-api';
import type { Answer } from '../search/intake.js';

/** `skipped` is an optional role with no object, or an alternative that was not taken. */
export type RoleStatus = 'ok' | 'missing' | 'misplaced' | 'turned' | 'wrong-type' | 'skipped';

export interface RoleCheck extends NumberedRole {
  status: RoleStatus;
  /** The object concerned: its place in the observation. */
  index?: number;
  /** The nearest right pose, in the observation's frame. It is unknown if no object of the scene is seen. */
  target?: Pose;
  /** How far the object is from it. */
  off?: Residual;
}

/** The verdict on one observation. */
export interface Check extends Answer {
  scene: string;
  /** Whether every role is `ok` or `skipped`, and there is no extra object that the scene forbids. */
  pass: boolean;
  /** The objects within the scene's extent that no role accounts for, by their places in the observation. */
  extra: number[];
  /** Every role, in order. */
  roles: RoleCheck[];
}

export const isFault = ({ status }: RoleCheck): boolean => status !== 'ok' && status !== 'skipped';
