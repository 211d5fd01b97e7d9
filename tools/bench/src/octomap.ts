import { forPoints } from '@scenewise/acceptance';
import type { PosedFrame } from '@scenewise/acceptance';
import type { DetectOptions } from '@scenewise/sdk';
import { Peer } from './peer.js';

/** On Debian: `apt-get install g++ pkg-config liboctomap-dev`. */
export const octomap = new Peer('octomap', ['octomap']);

function inputOf(
  frames: readonly PosedFrame[],
  options: DetectOptions = {},
): (Uint32Array | Float32Array)[] {
  return frames.flatMap((posed) => {
    const values = [...posed.worldFromCamera.position];
    forPoints(posed, options, (_, x, y, z) => values.push(x, y, z));
    return [Uint32Array.of(values.length / 3 - 1), new Float32Array(values)];
  });
}

/** The milliseconds that OctoMap takes to insert each frame into one tree. */
export function timeOctomap(
  frames: readonly PosedFrame[],
  resolution: number,
  range: number,
): number[] {
  const output = octomap.run([String(resolution), String(range)], inputOf(frames));
  return frames.map((_, index) => output.readDoubleLE(8 * index));
}

/** Calls `visit` with the middle of each voxel that OctoMap knows after the last frame. */
export function forVoxels(
  frames: readonly PosedFrame[],
  options: DetectOptions & { resolution: number; range: number },
  visit: (x: number, y: number, z: number, isOccupied: boolean) => void,
): void {
  const { resolution, range } = options;
  const output = octomap.run([String(resolution), String(range), 'grid'], inputOf(frames, options));
  for (let at = 8 * frames.length; at < output.length; at += 16) {
    const [x, y, z, state] = [0, 4, 8, 12].map((offset) => output.readFloatLE(at + offset));
    visit(x, y, z, state > 0);
  }
}
