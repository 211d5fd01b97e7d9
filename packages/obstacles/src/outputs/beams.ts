import type { Pose } from '@scenewise/geometry';
import { reusable } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { listed, written } from '@scenewise/simd';
import { raysOf, run } from '../kernels.js';
import { levelAxes } from '../levelling/level-frame.js';
import type { DetectorOptions } from '../options.js';
import { Evidence } from '../evidence/kinds.js';

/**
 * What a walk outwards along each bearing meets, with straight ahead in the middle. A ray's pitch is
 * the sine of its angle above the horizon, so it grows along the walk.
 */
export interface Beams {
  angleIncrement: number;
  /** The pitch of the first ray that does not show floor, or Infinity. */
  stops: Float32Array;
  /** The squared distance and the height of the last floor before that. */
  floors: Float32Array;
  levels: Float32Array;
  /** The squared distance of the nearest obstacle or drop. */
  hazards: Float32Array;
}

/** The first `count` samples on the outline of the floor, or of what is ignored. */
interface Outline {
  count: number;
  places: Int32Array;
  beams: Int32Array;
  pitches: Float32Array;
  /** The further beams that each spans to either side. */
  reaches: Int32Array;
}

/** A beam is this many samples wide, so that none falls between two columns. */
const beamPixels = 1.5;
/** Radians: the narrowest beam. */
const finest = 0.001;

/** Each result is valid until the next call. */
export function createBeamCaster({
  ignoreMask,
}: DetectorOptions): (view: GroundView, cameraFromLevel: Pose, evidence: Uint8Array) => Beams {
  const [pitchesOf, ...walkOf] = [0, 1, 2, 3, 4].map(() => reusable(Float32Array));
  const listsOf = [0, 1, 2].map(() => reusable(Int32Array));
  return (view, cameraFromLevel, evidence) => {
    const { width, fx, rays, x, y } = view;
    const angleIncrement = Math.max(beamPixels / Math.abs(fx), finest);
    const length = 2 * Math.ceil(Math.PI / angleIncrement) + 3;
    const [stops, floors, levels, hazards] = walkOf.map((arrayOf) => arrayOf(length));
    const [places, beams, reaches] = listsOf.map((listOf) => listOf(evidence.length));
    const pitches = pitchesOf(evidence.length);
    const [forward, left, up] = levelAxes(cameraFromLevel);
    const count = run(
      'castBeams',
      ...raysOf(rays),
      Float32Array.of(...forward, ...left, ...up),
      x,
      y,
      evidence,
      width,
      angleIncrement,
      beamPixels,
      written(stops),
      written(hazards),
      listed(places),
      listed(beams),
      listed(pitches),
      listed(reaches),
    );
    const outline = { count, places, beams, pitches, reaches };
    const walk = { angleIncrement, stops, floors, levels, hazards };
    if (ignoreMask) stopAtIgnored(outline, evidence, stops);
    findLastFloors(outline, evidence, view, walk);
    return walk;
  };
}

/** What is ignored before any floor is the robot itself. Farther out, it hides floor. */
function stopAtIgnored(
  { count, places, beams, pitches, reaches }: Outline,
  evidence: Uint8Array,
  stops: Float32Array,
): void {
  const starts = new Float32Array(stops.length).fill(Infinity);
  for (let n = 0; n < count; n++)
    if (evidence[places[n]] === Evidence.floor)
      starts[beams[n]] = Math.min(starts[beams[n]], pitches[n]);
  for (let n = 0; n < count; n++) {
    if (evidence[places[n]] !== Evidence.ignored || !(pitches[n] > starts[beams[n]])) continue;
    for (let beam = beams[n] - reaches[n]; beam <= beams[n] + reaches[n]; beam++)
      if (pitches[n] < stops[beam]) stops[beam] = pitches[n];
  }
}

/** Floor counts only before its beam's stop. */
function findLastFloors(
  { count, places, beams, pitches, reaches }: Outline,
  evidence: Uint8Array,
  { x, y, z }: GroundView,
  { stops, floors, levels }: Beams,
): void {
  const { floor } = Evidence;
  floors.fill(0);
  levels.fill(0);
  for (let n = 0; n < count; n++) {
    const at = places[n];
    if (evidence[at] !== floor) continue;
    const squared = x[at] * x[at] + y[at] * y[at];
    for (let beam = beams[n] - reaches[n]; beam <= beams[n] + reaches[n]; beam++) {
      if (!(pitches[n] < stops[beam] && squared > floors[beam])) continue;
      floors[beam] = squared;
      levels[beam] = z[at];
    }
  }
}
