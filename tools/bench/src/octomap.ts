import { transformPoint } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { ImageFrame } from '@scenewise/plugin-api';
import { toPclCloud } from './pcl.js';
import { Peer } from './peer.js';

/** On Debian: `apt-get install g++ pkg-config liboctomap-dev`. */
export const octomap = new Peer('octomap', ['octomap']);

export interface PosedFrame {
  frame: ImageFrame;
  worldFromCamera: Pose;
}

/** The milliseconds that OctoMap takes to insert each frame into one tree. */
export function runOctomap(
  frames: readonly PosedFrame[],
  resolution: number,
  range: number,
): number[] {
  const parts = frames.flatMap(({ frame, worldFromCamera }) => {
    const { points } = toPclCloud(frame);
    const values = [...worldFromCamera.position];
    for (let at = 0; at < points.length; at += 3) {
      if (points[at + 2] > 0)
        values.push(
          ...transformPoint(worldFromCamera, [points[at], points[at + 1], points[at + 2]]),
        );
    }
    return [Uint32Array.of(values.length / 3 - 1), new Float32Array(values)];
  });
  const output = octomap.run([String(resolution), String(range)], parts);
  return frames.map((_, index) => output.readDoubleLE(8 * index));
}
