import { isRecord, messageOf, quote } from '@scenewise/errors';
import { checkOrientation, checkVector, norm, normalize } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { callPlugin, isRating, pluginBreach } from './blame.js';
import type { Configured } from './extension.js';
import { describeLabel, describeTrajectory } from './label.js';
import type { DemonstrationContext, Residual, Tolerance, Trajectory } from './scene.js';
import type {
  Generalisation,
  Heuristic,
  Joint,
  RatedMember,
  Rater,
  ReferenceSelector,
  Region,
  Regions,
} from './scene-points.js';
import { leavingUnchanged } from './unchanged.js';

// The calls of the scene extension points, each held to its contract. The host and the
// conformance kit both go through these.

/** Recognition tries a relation's regions one by one. */
const mostRegions = 4096;

const describePair = (a: Trajectory, b: Trajectory): string =>
  `${describeTrajectory(a)} and ${describeTrajectory(b)}`;

export function askRating(
  { name, product }: Configured<Heuristic>,
  a: Trajectory,
  b: Trajectory,
  context: DemonstrationContext,
): number | undefined {
  return callPlugin(name, {
    call: () => product.rate(a, b, context),
    input: () => describePair(a, b),
    expected: 'a number from 0 to 1, or undefined',
    accepts: (rating) => rating === undefined || isRating(rating),
  });
}

export function askRelation(
  { name, product }: Configured<Heuristic>,
  a: Trajectory,
  b: Trajectory,
  context: DemonstrationContext,
): Generalisation | Regions | undefined {
  const input = (): string => `relate() of ${describePair(a, b)}`;
  const expected = '{ votes: [{ pose, value }], joint }, { regions: [{ min, max }] }, or undefined';
  const result = callPlugin(name, {
    call: () => product.relate?.(a, b, context),
    input,
    expected,
    accepts: (given) =>
      given === undefined ||
      (isRecord(given) && Array.isArray('regions' in given ? given.regions : given.votes)),
  });
  try {
    return result && ('regions' in result ? checkRegions(result) : checkGeneralisation(result));
  } catch (error) {
    throw pluginBreach(name, input(), result, `${expected} (${messageOf(error)})`);
  }
}

function checkRegions(given: Regions): Regions {
  const { length } = given.regions;
  if ('votes' in given || 'joint' in given)
    throw new Error('regions replace the votes, so they come without votes and joint');
  if (length === 0 || length > mostRegions)
    throw new Error(`there must be from 1 to ${mostRegions} regions`);
  return { regions: given.regions.map(checkRegion) };
}

/** A copy of the region, if it is sound. */
export function checkRegion(region: Region): Region {
  const [min, max] = (['min', 'max'] as const).map(
    (end) => [...checkVector(end, region[end])] as Vec3,
  );
  if (min.some((least, axis) => least > max[axis])) throw new Error('min must not exceed max');
  if (region.orientation === undefined) return { min, max };
  const { near, radians, freeAxis } = region.orientation;
  if (!(radians > 0 && radians <= Math.PI))
    throw new Error('orientation.radians must be above 0 and at most π');
  if (freeAxis && norm(checkVector('orientation.freeAxis', freeAxis)) === 0)
    throw new Error('orientation.freeAxis must be a direction, not zero');
  return {
    min,
    max,
    orientation: {
      near: checkOrientation(near),
      radians,
      ...(freeAxis && { freeAxis: normalize(freeAxis) }),
    },
  };
}

function checkGeneralisation({ votes, joint }: Generalisation): Generalisation {
  if (joint && votes.length === 0) throw new Error('a joint needs votes');
  return {
    votes: votes.map(({ pose, value }) => {
      if (joint && !Number.isFinite(value))
        throw new Error('with a joint, each vote needs a finite value');
      const position = checkVector('position', Array.from(pose.position));
      return {
        pose: { position, orientation: checkOrientation(Array.from(pose.orientation)) },
        value,
      };
    }),
    joint: joint && checkJoint(joint),
  };
}

function checkJoint({ kind, axis, origin, range }: Joint): Joint {
  if (typeof kind !== 'string') throw new Error('joint.kind must be text');
  if (!(Array.isArray(range) && range.every(Number.isFinite) && range[0] <= range[1])) {
    throw new Error('joint.range must be a least and a greatest number');
  }
  return {
    kind,
    axis: normalize(checkVector('joint.axis', axis)),
    origin: checkVector('joint.origin', origin),
    range: [range[0], range[1]],
  };
}

export function askSelector(
  { name, product }: Configured<ReferenceSelector>,
  candidates: readonly Trajectory[],
  context: DemonstrationContext,
): number | undefined {
  return callPlugin(name, {
    call: () =>
      leavingUnchanged(product, candidates, context, () => product.select(candidates, context)),
    input: () => candidates.map(describeTrajectory).join(', '),
    expected: `an index from 0 to ${candidates.length - 1}, or undefined`,
    accepts: (index) =>
      index === undefined || (Number.isInteger(index) && index >= 0 && index < candidates.length),
  });
}

export function askRater(
  { name, product }: Configured<Rater>,
  residual: Residual,
  tolerance: Tolerance,
  member: RatedMember,
): number {
  return callPlugin(name, {
    call: () => product.rate(residual, tolerance, member),
    input: () => `the residual ${JSON.stringify(residual)} of ${quote(describeLabel(member.role))}`,
    expected: 'a number from 0 to 1',
    accepts: isRating,
  });
}
