import { closestYaw, compose, turnedBox } from '@scenewise/geometry';
import type { Box, Pose } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { blendsReturns } from '@scenewise/tof';
import { run } from '../kernels.js';
import type { Regions } from './regions.js';

/** An upright box in the optical frame, with its z axis up from the ground. */
export interface Obstacle extends Box {
  /** Metres from the camera to its nearest point. */
  distance: number;
  /** How many of the frame's pixels show it, to within the working grid's stride. */
  pixels: number;
}

/** The numbers that `measureExtents` gives for each region. */
const boundsPerRegion = 7;

/** A box round each region, nearest first. */
export function boxRegions(
  { ids, count, list }: Regions,
  view: GroundView,
  cameraFromLevel: Pose,
  stride: number,
): { obstacles: Obstacle[]; drops: Obstacle[] } {
  const yaws = list.map(({ pixels }) => closestYaw(view, pixels));
  const turns = new Float32Array(2 * count);
  list.forEach(({ id }, n) => turns.set([Math.cos(yaws[n]), Math.sin(yaws[n])], 2 * id));
  const bounds = new Float32Array(boundsPerRegion * count);
  const { x, y, z, range, width } = view;
  run('measureExtents', ids, x, y, z, range, width, +blendsReturns(view), turns, written(bounds));

  const [obstacles, drops]: Obstacle[][] = [[], []];
  list.forEach(({ id, label, pixels }, n) => {
    const bound = (index: number): number => bounds[boundsPerRegion * id + index];
    const box = turnedBox(
      yaws[n],
      [bound(0), bound(2), bound(4)],
      [-bound(1), -bound(3), -bound(5)],
    );
    const { position, orientation } = compose(cameraFromLevel, box);
    const obstacle = {
      position,
      orientation,
      size: box.size,
      distance: bound(6),
      pixels: pixels.length * stride * stride,
    };
    (label === Label.drop ? drops : obstacles).push(obstacle);
  });
  const byDistance = (a: Obstacle, b: Obstacle): number => a.distance - b.distance;
  return { obstacles: obstacles.sort(byDistance), drops: drops.sort(byDistance) };
}
