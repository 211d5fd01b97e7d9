import { Occupancy } from '@scenewise/obstacles';
import type { Detection, OccupancyGrid, Scan } from '@scenewise/obstacles';
import type { PlacedFrame } from '@scenewise/ros';

export interface GroundTrustOptions {
  /** Whether the detector was given the camera's mount or height, so that tf need not tell it. */
  isHeightGiven?: boolean;
  onWarning?: (message: string) => void;
}

export interface FrameResult {
  source: PlacedFrame;
  detection: Detection;
}

/** Metres by which the ground may lie off the base's plane, as it may off a mount's. */
const onBase = 0.06;
const guessed =
  'The ground is only a guess, so obstacles are marked but nothing is cleared. Publish tf from base_footprint to the camera, or give --mount or --camera-height.';

export const cameraNameOf = ({ topic, frame }: PlacedFrame): string => topic ?? frame.frameId ?? '';

/**
 * Decides which frames may call anything free. A level surface could be a table top or the floor
 * below an edge, so it counts as the ground only at a height that does not come from the depth itself.
 */
export class GroundTrust {
  readonly #options: GroundTrustOptions;
  /** `lead` is by how many frames those with their ground on the base's plane outnumber the others. */
  readonly #cameras = new Map<string, { lead: number; isGuessed: boolean }>();
  #hasWarned = false;

  constructor(options: GroundTrustOptions = {}) {
    this.#options = options;
  }

  /** On a guessed ground, the result says so and clears nothing. Judging it again changes nothing. */
  judge({ source: given, detection }: FrameResult): FrameResult {
    const { baseMayBeRaised, ...source } = given;
    const { ground, baseFromLevel } = detection;
    const camera = this.#cameras.get(cameraNameOf(source)) ?? { lead: 0, isGuessed: false };
    this.#cameras.set(cameraNameOf(source), camera);
    if (!ground)
      return { source, detection: camera.isGuessed ? markingOnly(detection) : detection };

    camera.isGuessed = ground.source === 'stream' || ground.source === 'frame';
    if (baseMayBeRaised && !this.#options.isHeightGiven) {
      // The height was learnt. tf confirms it only if the base proves to stand on that ground.
      const isOnBase = Math.abs(baseFromLevel?.position[2] ?? NaN) <= onBase;
      camera.lead += isOnBase ? 1 : -1;
      camera.isGuessed ||= !isOnBase || camera.lead <= 0;
    }
    if (!camera.isGuessed) return { source, detection };
    if (!this.#hasWarned) this.#options.onWarning?.(guessed);
    this.#hasWarned = true;
    const guess = { ...ground, source: ground.source === 'frame' ? 'frame' : 'stream' } as const;
    return { source, detection: markingOnly({ ...detection, ground: guess }) };
  }
}

export function markingOnly(detection: Detection): Detection {
  const { points, scan, grid } = detection;
  return {
    ...detection,
    points: points && { ...points, ground: new Float32Array() },
    scan: scan && unknownScan(scan),
    grid: grid && withoutFree(grid),
  };
}

/** Even a beam with a mark clears up to it. */
export function unknownScan(scan: Scan): Scan {
  return { ...scan, ranges: scan.ranges.map(() => NaN), free: scan.free.map(() => 0) };
}

export function withoutFree({
  resolution,
  width,
  height,
  origin,
  cells,
}: OccupancyGrid): OccupancyGrid {
  const marks = cells.map((cell) => (cell === Occupancy.free ? Occupancy.unknown : cell));
  return { resolution, width, height, origin, cells: marks };
}
