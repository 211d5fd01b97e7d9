import { compose, uprightBox } from '@scenewise/geometry';
import type { Box, Pose } from '@scenewise/geometry';
import type { GroundView } from '@scenewise/plugin-api';
import type { Region } from './regions.js';

/** An upright box in the optical frame, with its z axis up from the ground. */
export interface Obstacle extends Box {
  /** Metres from the camera to its nearest point. */
  distance: number;
  /** How many of the frame's pixels show it, to within the working grid's stride. */
  pixels: number;
}

export function obstacleOf(
  { pixels }: Region,
  view: GroundView,
  cameraFromLevel: Pose,
  stride: number,
): Obstacle {
  const box = uprightBox(view, pixels);
  let distance = Infinity;
  for (let n = 0; n < pixels.length; n++) {
    if (view.range[pixels[n]] < distance) distance = view.range[pixels[n]];
  }
  return {
    ...compose(cameraFromLevel, box),
    size: box.size,
    distance,
    pixels: pixels.length * stride * stride,
  };
}
