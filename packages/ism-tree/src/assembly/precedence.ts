import type { Assembly } from '../model/model.js';
import { assemblyOf } from './order.js';

/**
 * `arrivals` has, by role and run, the step at which the part took its place, or Infinity. A step comes
 * before another if no run shows it later, and one shows it earlier. Two parts that appear at once, as they
 * do when a hand moves off, say nothing of their order.
 */
export function precedenceOf(
  arrivals: readonly (readonly number[])[],
  longestHiding: number,
): Assembly {
  const roles = [...arrivals.keys()];
  const isEver = (a: number, b: number): boolean =>
    arrivals[a].some((t, run) => t < arrivals[b][run]);
  const added = roles.filter((role) => !arrivals[role].includes(0));
  const lateRunsOf = (role: number): number[] =>
    [...arrivals[role].keys()].filter((run) => arrivals[role][run] > longestHiding);
  // Runs that each begin with another first step have no base in common.
  const isFirstStep = (role: number): boolean =>
    lateRunsOf(role).some((run) =>
      roles.some((other) => arrivals[other][run] === 0 && lateRunsOf(other).length > 0),
    );
  // A hand may hide the base in a run's first steps, but not for longer than it takes to add a part.
  const isBase = (role: number): boolean =>
    !isFirstStep(role) &&
    (2 * arrivals[role].filter((t) => t === 0).length > arrivals[role].length ||
      (arrivals[role].includes(0) && !added.some((other) => isEver(other, role))));
  return assemblyOf(
    roles.filter((role) => !isBase(role)),
    (a, b) => isEver(a, b) && !isEver(b, a),
  );
}
