import { conjugate, dot, rotate, scale, toRadians } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import type { Heuristic, Region, Trajectory } from '@scenewise/plugin-api';
import { boundsOf, mainAxis, shareOf, sightingsOf } from './sightings.js';
import type { Sighting } from './sightings.js';

// Relations that follow from sizes. An object is taken to be a box of its size, around its origin.

/** A face that leans by more than this carries nothing. */
const steepestCosine = Math.cos(toRadians(30));
/** A round object is covered by boxes whose corners lie on its rim at these angles. */
const rimAngles = [10, 27, 45, 63, 80].map(toRadians);
const axes: Vec3[] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]; // prettier-ignore

/** Boxes that fill an object: one, or several for one that is round about one of its axes. */
function boxesOf(size: Vec3, symmetry: Trajectory['symmetry']): Region[] {
  const boxOf = (half: Vec3): Region => ({ min: scale(half, -1), max: half });
  const half = scale(size, 1 / 2);
  if (symmetry?.fold !== 'continuous') return [boxOf(half)];
  const along = mainAxis(symmetry.axis);
  return rimAngles.map((angle) => {
    const shares = [1, Math.cos(angle), Math.sin(angle)];
    return boxOf(half.map((part, axis) => part * shares[(axis - along + 3) % 3]) as Vec3);
  });
}

/** Whether a point lies in one of the boxes, looking along the axis `ignored`. */
function covers(boxes: readonly Region[], point: Vec3, ignored = -1): boolean {
  return boxes.some(({ min, max }) =>
    point.every((part, axis) => axis === ignored || (part >= min[axis] && part <= max[axis])),
  );
}

/** `b` stands on `a`: anywhere on its top, turned any way about the upright, and at the height that was shown. */
export function supportedBy(gapMetres: number): Heuristic {
  const restingTest = (
    a: Trajectory,
    b: Trajectory,
    gap: number,
  ): ((sighting: Sighting) => boolean) | undefined => {
    const [base, top] = [a.size, b.size];
    if (!base || !top) return undefined;
    const boxes = boxesOf(base, a.symmetry);
    return ({ position, orientation, up }) => {
      const axis = mainAxis(up);
      const upInB = rotate(conjugate(orientation), axes[axis]);
      const height = Math.sign(up[axis]) * position[axis];
      const underside = height - dot(upInB.map(Math.abs) as Vec3, top) / 2;
      // A dish has a rim, so what stands on it may reach down into its box.
      return (
        Math.abs(up[axis]) >= steepestCosine &&
        height > 0 &&
        Math.abs(underside) <= base[axis] / 2 + gap &&
        covers(boxes, position, axis)
      );
    };
  };
  return {
    rate(a, b, { up, tolerance }) {
      const rests = restingTest(a, b, Math.min(gapMetres, tolerance.metres));
      return rests && shareOf(sightingsOf(a, b, up), rests);
    },
    relate(a, b, { up, tolerance }) {
      const gap = Math.min(gapMetres, tolerance.metres);
      const rests = restingTest(a, b, gap);
      if (!rests || !a.size) return undefined;
      const boxes = boxesOf(a.size, a.symmetry);
      const stances = stancesOf(sightingsOf(a, b, up).filter(rests), b, tolerance.radians);
      const regions = stances.flatMap((stance) => {
        const axis = mainAxis(stance[0].up);
        const { min, max } = boundsOf(stance.map(({ position }) => position));
        const height =
          stance.reduce((sum, { position }) => sum + position[axis], 0) / stance.length;
        const { orientation: near } = stance[stance.length >> 1];
        const freeAxis = rotate(conjugate(near), axes[axis]);
        return boxes.map((box) => ({
          min: box.min.with(axis, Math.min(min[axis], height - gap)) as Vec3,
          max: box.max.with(axis, Math.max(max[axis], height + gap)) as Vec3,
          ...(!b.unoriented && { orientation: { near, radians: tolerance.radians, freeAxis } }),
        }));
      });
      return regions.length > 0 ? { regions } : undefined;
    },
  };
}

/** The sightings, sorted by which side of `a` is up and how `b` stands on it. */
function stancesOf(sightings: readonly Sighting[], b: Trajectory, radians: number): Sighting[][] {
  const uprightOf = ({ orientation, up }: Sighting): Vec3 => rotate(conjugate(orientation), up);
  const stances: Sighting[][] = [];
  for (const sighting of sightings) {
    const known = stances.find(
      ([first]) =>
        dot(first.up, sighting.up) > 1 / 2 &&
        (b.unoriented ?? dot(uprightOf(first), uprightOf(sighting)) >= Math.cos(radians / 2)),
    );
    if (known) known.push(sighting);
    else stances.push([sighting]);
  }
  return stances;
}

/** The heuristic, which says so once for each object that it can have no opinion on. */
export function needingSizes(heuristic: Heuristic, warn: (message: string) => void): Heuristic {
  const named = new Set<string>();
  return {
    ...heuristic,
    rate(a, b, context) {
      if (!a.size && !named.has(a.type)) {
        named.add(a.type);
        warn(
          `"${a.type}" has no size in the recording, so it passes only near where it was shown.`,
        );
      }
      return heuristic.rate(a, b, context);
    },
  };
}

/** The centre of `b` lies within `a`, which is larger, and `b` may be turned any way. */
export const inside: Heuristic = {
  rate(a, b, { up }) {
    if (!a.size || !b.size) return undefined;
    const volumeOf = ([x, y, z]: Vec3): number => x * y * z;
    const [boxes, fits] = [boxesOf(a.size, a.symmetry), volumeOf(b.size) < volumeOf(a.size)];
    return shareOf(sightingsOf(a, b, up), ({ position }) => fits && covers(boxes, position));
  },
  relate: ({ size, symmetry }) => size && { regions: boxesOf(size, symmetry) },
};
