import type { GroundView, Vectors } from '@scenewise/plugin-api';
import type { SampledFrame } from '@scenewise/tof';
import { Cover } from './cover.js';

/** The judged working grid, row by row. A map needs it to tell what was seen through. */
export interface Samples {
  width: number;
  height: number;
  /** Focal lengths in samples. Negative where the image is stored mirrored. */
  fx: number;
  fy: number;
  /** The unit ray through each sample's middle, in the optical frame. Frames share them: never write to them. */
  rays: Vectors;
  /**
   * Metres along the ray; for a drop, to where the ground should have been. NaN where there is no
   * return, and Infinity where the camera says that nothing is in range.
   */
  range: Float32Array;
  /** Metres above the local ground, and how many of them flat ground may show. */
  elevation: Float32Array;
  tolerance: Float32Array;
  /** One `Label` and one `Cover` per sample. */
  labels: Uint8Array;
  cover: Uint8Array;
  /** The range past which the camera reports nothing. */
  reach: number;
}

export function samplesOf(
  { values, sources, middleRays, reach, limits }: SampledFrame,
  view: GroundView,
  hasGround: boolean,
  labels: Uint8Array,
  cover: Uint8Array,
): Samples {
  const { width, height, fx, fy, rays } = view;
  const range = view.range.slice();
  // The reach is cut short only in a frame that says of some pixel that nothing is in range.
  if (reach < limits[1]) {
    const { unseen } = Cover;
    for (let at = 0; at < range.length; at++)
      if (cover[at] === unseen && values[sources[at]] === Infinity) range[at] = Infinity;
  }
  return {
    width,
    height,
    fx,
    fy,
    rays: middleRays ?? structuredClone(rays),
    range,
    elevation: (hasGround ? view.elevation : view.z).slice(),
    tolerance: view.tolerance.slice(),
    labels: labels.slice(),
    cover: cover.slice(),
    reach,
  };
}
