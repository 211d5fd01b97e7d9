import { distance, norm, quantile } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { defaultTolerance } from '@scenewise/ism';
import type { Tolerance } from '@scenewise/plugin-api';
import { mostRoles } from '../model/model.js';
import { stretchesOf } from '../cleaning/demonstration.js';
import type { Demonstration } from '../cleaning/demonstration.js';
import { follow } from '../cleaning/following.js';
import { roundSizeOf } from '../cleaning/whiteness.js';
import { greatest, rootMeanSquare, sampleOf } from '../statistics.js';

/** Under half of the way to its neighbour, an object cannot be taken to stand in the other's place. */
const spacingShare = 0.45;
/** No estimator is assumed to be finer than this, unless a tolerance is given. */
const finestMetres = defaultTolerance.metres / 16;
/** A scene that is this many tolerances wide is no small one, however its objects pair up. */
const widthInTolerances = 10;
/** Noise is allowed this many times its typical size. */
const noiseMargin = 3;
/** A real estimator's errors have long tails, so a member's tolerance clears the worst shown by this factor. */
const clearance: Tolerance = { metres: 2, radians: 1.1 };
/** A member has between these shares of the scene's tolerance, however near its neighbour or great its noise. */
const [finestShare, widestShare] = [1 / 4, 2];
const sampledSteps = 32;

/** From each position to the nearest other that it has to be told from. */
export function spacingsOf(
  positions: readonly Vec3[],
  mayCoincide?: (a: number, b: number) => boolean,
): number[] {
  const spacings = positions.map(() => Infinity);
  for (let a = 0; a < positions.length; a++) {
    for (let b = 0; b < a; b++) {
      const apart = distance(positions[a], positions[b]);
      if ((apart >= spacings[a] && apart >= spacings[b]) || mayCoincide?.(a, b)) continue;
      spacings[a] = Math.min(spacings[a], apart);
      spacings[b] = Math.min(spacings[b], apart);
    }
  }
  return spacings;
}

/** The default tolerance, shrunk for a scene of parts that all lie close, but never below its noise. */
export function fittedMetres(shown: Demonstration): number {
  const roomIn = (positions: readonly Vec3[]): number => {
    let width = 0;
    for (let a = 0; a < positions.length; a++)
      for (let b = 0; b < a; b++) width = Math.max(width, distance(positions[a], positions[b]));
    return Math.max(spacingShare * greatest(spacingsOf(positions)), width / widthInTolerances);
  };
  const steps = sampleOf(
    shown.steps.filter(({ length }) => length > 1),
    sampledSteps,
  );
  const room = quantile(
    steps.map((step) => roomIn(step.slice(0, mostRoles).map(({ pose }) => pose.position))),
    1 / 2,
  );
  if (steps.length === 0 || room >= defaultTolerance.metres) return defaultTolerance.metres;
  const metres = Math.max(room, finestMetres, noiseMargin * jitterOf(shown));
  return Math.min(defaultTolerance.metres, Number(metres.toPrecision(3)));
}

/** How far the least steady object typically seems to move from one step to the next. */
function jitterOf(shown: Demonstration): number {
  const stretches = stretchesOf(shown);
  const { tracks } = follow(shown.steps, defaultTolerance.metres);
  const often = greatest(tracks.map(({ sightings }) => sightings)) / 2;
  return greatest(
    tracks
      .filter(({ sightings }) => sightings >= often)
      .map(({ steady }) => {
        const jumps = steady.flatMap((pose, t) => {
          const before = stretches[t] === stretches[t - 1] && steady[t - 1];
          return pose && before ? [distance(pose.position, before.position)] : [];
        });
        return quantile(jumps, 1 / 2);
      }),
  );
}

/**
 * For a member of a rigid group: the scene's tolerance, shrunk to its distance from the next, but
 * never below its errors. Only errors in every direction widen it, since an object that was set
 * down here and there on a table must still not be lifted. `shifts` are its own shares of the `whole` ones.
 */
export function memberTolerance(
  spacing: number,
  { shifts, whole, turns }: Record<'shifts' | 'whole' | 'turns', readonly Vec3[]>,
  scene: Tolerance,
  given: Partial<Tolerance>,
): Tolerance {
  const needOf = (errors: readonly Vec3[], factor: number): number =>
    Math.max(factor * greatest(errors.map(norm)), noiseMargin * rootMeanSquare(errors.map(norm)));
  const widestFor = (errors: readonly Vec3[], usual: number): number =>
    Math.min(widestShare * usual, Math.max(usual, noiseMargin * roundSizeOf(errors)));
  const room = Math.max(spacingShare * spacing, finestShare * scene.metres, finestMetres);
  const metres = Math.max(Math.min(room, scene.metres), needOf(shifts, clearance.metres));
  const radians = Math.max(scene.radians, needOf(turns, clearance.radians));
  return {
    metres: given.metres ?? Math.min(metres, widestFor(whole, scene.metres)),
    radians: given.radians ?? Math.min(Math.PI, radians, widestFor(turns, scene.radians)),
  };
}
