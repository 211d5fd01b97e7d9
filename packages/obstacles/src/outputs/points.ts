import { Label } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import type { Region } from './regions.js';

/** Clouds for a costmap, as x, y, z, x, ... in the optical frame, from the working grid. */
export interface LabelledPoints {
  ground: Float32Array;
  obstacles: Float32Array;
  /** Where the ground should have been, not what is seen below it. */
  drops: Float32Array;
}

export function pointsOf(
  { rays, range }: GroundView,
  labels: Uint8Array,
  regions: readonly Region[],
): LabelledPoints {
  const cloudOf = (groups: ArrayLike<number>[]): Float32Array => {
    const cloud = new Float32Array(3 * groups.reduce((sum, { length }) => sum + length, 0));
    let out = 0;
    for (const pixels of groups) {
      for (let n = 0; n < pixels.length; n++) {
        const at = pixels[n];
        cloud[out++] = rays.x[at] * range[at];
        cloud[out++] = rays.y[at] * range[at];
        cloud[out++] = rays.z[at] * range[at];
      }
    }
    return cloud;
  };
  const { ground } = Label;
  const floor: number[] = [];
  for (let at = 0; at < labels.length; at++) if (labels[at] === ground) floor.push(at);
  const [obstacles, drops] = [Label.obstacle, Label.drop].map((label) =>
    cloudOf(regions.filter((region) => region.label === label).map(({ pixels }) => pixels)),
  );
  return { ground: cloudOf([floor]), obstacles, drops };
}
