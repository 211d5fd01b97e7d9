// A cloud with no grid shows where its camera is only by what that camera would see of it.
import { invert } from '@scenewise/geometry';
import type { Camera, Pose } from '@scenewise/geometry';
import type { PointFrame } from '@scenewise/plugin-api';
import { refuse } from '../refuse.js';
import { isPointAt } from './cloud.js';
import { countInView, samplePoints } from './project-cloud.js';
import { transformPoints } from './transform-points.js';

export const elsewhere =
  "A cloud in the base's frame, or levelled by gravity, needs the camera's place: give --mount, or tf.";

/** Shares of the points: on the level of the origin, alone enough, and enough with none below it. */
const inFloor = { certain: 0.4, likely: 0.15, below: 0.03 };
/** A cloud of the camera's own height of view is turned if more than this share falls outside it. */
const mostSpilt = 0.1;
const piled = { pointsPerPixel: 2, mostFilled: 0.5 };
/** A later place must show more than an earlier one: nearly all of the points, or twice as many. */
const nearlyAll = 0.97;

/** The first of the places, each a `cloudFromCamera`, from which the camera sees the most points. */
export function placeInView(points: Float32Array, camera: Camera, places: readonly Pose[]): Pose {
  const sample = samplePoints(points);
  const valid = validIn(sample);
  let best: { place: Pose; count: number } | undefined;
  let isElsewhere = false;
  for (const place of places) {
    const optical = transformPoints(invert(place), sample);
    const count = countInView(optical, camera);
    const most = best?.count ?? 0;
    if (count <= (count > nearlyAll * valid ? 1.01 : 2) * most) continue;
    if (standsInFloor(optical) || isTurned(optical, camera)) isElsewhere = true;
    else best = { place, count };
  }
  if (isElsewhere && (!best || 2 * best.count < valid)) refuseElsewhere();
  if (best) return best.place;
  if (validIn(points) === 0) return places[0];
  refuse(`The camera sees none of the cloud's ${points.length / 3} points. ${elsewhere}`);
}

/** Each point of a camera has a pixel of its own. From elsewhere they pile up, and leave most empty. */
export function isPiledUp(optical: Float32Array, frame: PointFrame, camera: Camera): boolean {
  const filled = validIn(frame.points) / (frame.width * frame.height);
  if (filled > piled.mostFilled) return false;
  const sample = samplePoints(optical);
  const inView = (countInView(sample, camera) * optical.length) / sample.length;
  return inView > piled.pointsPerPixel * filled * camera.width * camera.height;
}

export function refuseElsewhere(): never {
  refuse(`The points are not in the camera's own frame. ${elsewhere}`);
}

function validIn(points: Float32Array): number {
  let count = 0;
  for (let at = 0; at < points.length; at += 3) if (isPointAt(points, at)) count++;
  return count;
}

/** The points ahead, each as metres down and forward. Too few to judge by count as none. */
function aheadIn(optical: Float32Array): [down: number, forward: number][] {
  const ahead: [number, number][] = [];
  for (let at = 0; at < optical.length; at += 3) {
    const [y, z] = [optical[at + 1], optical[at + 2]];
    if (z > 0 && Number.isFinite(y + z)) ahead.push([y, z]);
  }
  return ahead.length < 100 ? [] : ahead;
}

function shareOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / items.length;
}

/** The origin of a base lies in the floor, which no camera can then see. */
function standsInFloor(optical: Float32Array): boolean {
  const ahead = aheadIn(optical);
  const level = shareOf(ahead, ([y, z]) => Math.abs(y) < 0.025 * z);
  const below = shareOf(ahead, ([y, z]) => y > 0.1 * z);
  return level > inFloor.certain || (level > inFloor.likely && below < inFloor.below);
}

/** A turned cloud spills over one edge of the view, and falls short of the other. A wider one does not. */
function isTurned(optical: Float32Array, { height, fy, cy }: Camera): boolean {
  const rows = aheadIn(optical).map(([y, z]) => (cy + (fy * y) / z) / height);
  return [rows, rows.map((row) => 1 - row)].some(
    (places) =>
      shareOf(places, (place) => place > 1) > mostSpilt &&
      shareOf(places, (place) => place < mostSpilt) < 0.01,
  );
}
