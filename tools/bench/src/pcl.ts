import { pixelRays } from '@scenewise/geometry';
import type { ImageFrame, PointFrame } from '@scenewise/plugin-api';
import { Peer } from './peer.js';

/**
 * `organised`: integral-image normals, multi-plane segmentation, connected components.
 * `voxel`: voxel grid, RANSAC plane, Euclidean clusters.
 */
export type PclRoute = 'organised' | 'voxel';

/** The thresholds were tuned on the training folders of NYU (`room`) and mOSD (`table`). */
export type PclTuning = 'room' | 'table';

export interface PclResult {
  /** From points to ground and clusters: the least of the repeats. */
  milliseconds: number;
  clusters: number;
  /** 1 for ground, otherwise 0. */
  ground: Uint8Array;
}

const routeSettings: Record<PclRoute, Record<PclTuning, Record<string, number>>> = {
  organised: {
    room: {
      minShare: 0.01,
      planeDistance: 0.05,
      tiltDegrees: 35,
      heightSlack: 0.15,
      band: 0.06,
      clusterDistance: 0.1,
    },
    table: {
      minShare: 0.02,
      planeDistance: 0.02,
      tiltDegrees: 75,
      heightSlack: 0.3,
      band: 0.008,
      clusterDistance: 0.02,
    },
  },
  voxel: {
    room: { leaf: 0.03, planeDistance: 0.03, tiltDegrees: 40, iterations: 1000, band: 0.05 },
    table: { leaf: 0.02, planeDistance: 0.008, tiltDegrees: 75, iterations: 200, band: 0.008 },
  },
};

const pcl = new Peer('pcl', ['pcl_segmentation', 'pcl_features', 'pcl_filters', 'eigen3']);

/** Whether the driver can be built. On Debian: `apt-get install g++ pkg-config libpcl-dev`. */
export function hasPcl(): boolean {
  return pcl.isInstalled;
}

/** The frame's points as PCL takes them, with NaN where a pixel is invalid. */
export function toPclCloud({ kind, width, height, values, scale, camera }: ImageFrame): PointFrame {
  const metresPerCount = scale ?? (values instanceof Uint16Array ? 0.001 : 1);
  const rays = pixelRays(camera);
  const points = new Float32Array(3 * values.length).fill(NaN);
  values.forEach((value, pixel) => {
    if (!(value > 0 && value < Infinity)) return;
    const [x, y] = [rays[2 * pixel], rays[2 * pixel + 1]];
    const z = (value * metresPerCount) / (kind === 'range' ? Math.hypot(x, y, 1) : 1);
    points.set([x * z, y * z, z], 3 * pixel);
  });
  return { kind: 'points', width, height, points };
}

/** Runs PCL on frames of one size, building the driver first if need be. */
export function runPcl(
  route: PclRoute,
  tuning: PclTuning,
  clouds: readonly PointFrame[],
  repeats = 3,
): PclResult[] {
  const smoothing = tuning === 'room' && clouds[0].width > 320 ? 20 : 10;
  const settings = {
    ...routeSettings[route][tuning],
    depthChange: 0.02,
    normalDegrees: 3,
    smoothing,
    repeats,
  };
  const parts = clouds.flatMap(({ width, height, points }) => [
    Uint32Array.of(width, height),
    points,
  ]);
  const pairs = Object.entries(settings).map((pair) => pair.join('='));
  const output = pcl.run([route, ...pairs], parts);
  const size = output.length / clouds.length;
  return clouds.map((_, index) => {
    const result = output.subarray(index * size, (index + 1) * size);
    return {
      milliseconds: result.readDoubleLE(0),
      clusters: result.readUInt32LE(8),
      ground: result.subarray(12),
    };
  });
}
