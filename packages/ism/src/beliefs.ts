import { optionError } from '@scenewise/errors';
import type { Trajectory } from '@scenewise/plugin-api';

/** `equal` weighs all objects alike; `frequency`, by the share of steps that show them. */
export const beliefKinds = ['equal', 'frequency'] as const;
export type BeliefKind = (typeof beliefKinds)[number];

/** How much recognition depends on seeing this object (section IV-A), above 0 and at most 1. */
export function beliefOf({ poses }: Trajectory, kind: BeliefKind): number {
  if (!beliefKinds.includes(kind)) throw optionError('beliefs', kind, beliefKinds.join(' or '));
  return kind === 'equal' ? 1 : poses.filter(Boolean).length / poses.length;
}
