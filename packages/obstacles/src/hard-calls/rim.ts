import { Relief } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import type { Region } from '../outputs/regions.js';
import { outlineOf, stepFrom } from './outline.js';
import { probesOf } from './probes.js';

/** How a region meets the floor, at some places along its outline. Heights are away from the ground. */
export interface Rim {
  /** The steps from the floor to the region, on its near edge, far edge and sides. */
  near: number[];
  far: number[];
  sideways: number[];
  /** The largest part of each near or sideways step that is taken from one pixel to the next. */
  nearJumps: number[];
  sideJumps: number[];
  /** The floor's height a little way off, and how much that differs from its height at the rim. */
  floors: number[];
  scatter: number[];
  /** Of the outline: what borders on unknown pixels, and on the image's edge. */
  blindShare: number;
  edgeShare: number;
}

/** How many places on each side are looked at. */
const probeCount = 12;
/** Pixels from the outline to the floor: the first is often mixed, and a few more may be a shadow. */
const [clear, shadow] = [2, 6];
/** The share of the image's near edge that a region must cover, to fill it. */
const filled = 2 / 3;
/** Pixels between two heights whose difference shows scatter, past the reach of smoothing. */
export const apart = 3;

/** `sign` is 1 for a bump and -1 for a dip. `toCamera` is the step in the image that leads nearer. */
export function measureRim(
  view: GroundView,
  region: Region,
  ids: Int32Array,
  sign: number,
  toCamera: number,
): Rim {
  const { elevation, relief, range } = view;
  const rim: Rim = {
    near: [],
    far: [],
    sideways: [],
    nearJumps: [],
    sideJumps: [],
    floors: [],
    scatter: [],
    blindShare: 0,
    edgeShare: 0,
  };
  const sides = outlineOf(region, ids, view.width);
  // Then it begins out of view, at the robot's own ground. Less than that may be the sag of a lens's rim.
  const fillsNearEdge = sides.some(
    ({ step, pixels }) =>
      step === toCamera &&
      pixels.filter((at) => stepFrom(view, at, step, 1) < 0).length >
        filled * (Math.abs(step) === 1 ? view.height : view.width),
  );
  const isInside = (at: number): boolean => at >= 0 && ids[at] === region.id;
  /** NaN inside the region, on something tall and where nothing is known. */
  const floorAt = (at: number): number =>
    at < 0 || isInside(at) || relief[at] === Relief.high ? NaN : sign * elevation[at];

  function cross(at: number, step: number, share: number): void {
    const steps = step === toCamera ? rim.near : step === -toCamera ? rim.far : rim.sideways;
    let count = clear;
    let outer = stepFrom(view, at, step, count);
    if (outer < 0) rim.edgeShare += share;
    else if (!(range[outer] > 0)) rim.blindShare += share;
    const isUnderfoot = outer < 0 && step === toCamera && fillsNearEdge;
    while (outer >= 0 && !(range[outer] > 0) && count < shadow)
      outer = stepFrom(view, at, step, ++count);
    const floor = isUnderfoot ? 0 : floorAt(outer);
    if (Number.isNaN(floor)) return;

    const own = sign * elevation[at];
    const inner = stepFrom(view, at, step, -1);
    const inward = isInside(inner) ? sign * elevation[inner] : own;
    steps.push(Math.max(own, inward) - floor);
    // A dip's far side is its own wall.
    if (steps === rim.far && sign < 0) return;
    const between = floorAt(stepFrom(view, at, step, 1));
    const outward = Number.isNaN(between)
      ? (own - floor) / (count - 1)
      : Math.max(own - between, between - floor);
    if (steps !== rim.far)
      (steps === rim.near ? rim.nearJumps : rim.sideJumps).push(Math.max(inward - own, outward));
    const further = floorAt(stepFrom(view, at, step, count + apart));
    if (Number.isNaN(further)) return;
    rim.floors.push(further);
    rim.scatter.push(Math.abs(floor - further));
  }

  const length = sides.reduce((sum, { pixels }) => sum + pixels.length, 0);
  for (const { step, pixels } of sides) {
    const probes = probesOf(pixels, probeCount);
    for (const at of probes) cross(at, step, pixels.length / probes.length / length);
  }
  return rim;
}
