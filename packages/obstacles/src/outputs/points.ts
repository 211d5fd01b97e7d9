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
  view: GroundView,
  labels: Uint8Array,
  regions: readonly Region[],
  tooClose: Int32Array = new Int32Array(),
): LabelledPoints {
  const pixelsOf = (wanted: Label): Int32Array[] =>
    regions.filter(({ label }) => label === wanted).map(({ pixels }) => pixels);
  const floor = new Int32Array(labels.length);
  return {
    ground: cloudOf(view, [floor.subarray(0, listGround(labels, floor))]),
    obstacles: cloudOf(view, [...pixelsOf(Label.obstacle), tooClose]),
    drops: cloudOf(view, pixelsOf(Label.drop)),
  };
}

/** Gives the number of pixels that it has listed. */
function listGround(labels: Uint8Array, pixels: Int32Array): number {
  const { ground } = Label;
  let count = 0;
  for (let at = 0; at < labels.length; at++) if (labels[at] === ground) pixels[count++] = at;
  return count;
}

function cloudOf({ rays: { x, y, z }, range }: GroundView, groups: Int32Array[]): Float32Array {
  const cloud = new Float32Array(3 * groups.reduce((sum, { length }) => sum + length, 0));
  let out = 0;
  for (const pixels of groups) {
    for (let n = 0; n < pixels.length; n++) {
      const at = pixels[n];
      cloud[out++] = x[at] * range[at];
      cloud[out++] = y[at] * range[at];
      cloud[out++] = z[at] * range[at];
    }
  }
  return cloud;
}
