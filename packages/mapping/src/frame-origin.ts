import { isRecord, quote, ScenewiseError, within } from '@scenewise/errors';
import { checkOrientation, checkVector, compose, invert } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Detection } from '@scenewise/obstacles';

/** Where and when a frame was taken. The world is the fixed frame, with z up. */
export interface FrameOrigin {
  /** The pose of the camera's optical frame. With neither pose, nothing is fused. */
  worldFromCamera?: Pose;
  /** Or the pose of the base that the detection's mount refers to. It also places the map's `footprint`. */
  worldFromBase?: Pose;
  /** Seconds, on a clock that all cameras share. By default the detection's `time`. */
  time?: number;
  /** Tells one camera from another. By default the detection's `frameId`. */
  camera?: string;
}

/**
 * What became of a frame. Only one that is `fused` can clear a cell or call it free. With
 * `guessed-ground`, `no-ground` and `stale` its hazards are still marked.
 */
export type Fusion =
  'fused' | 'guessed-ground' | 'no-ground' | 'stale' | 'blind' | 'no-pose' | 'pose-jump';

/** Cells are numbered in 32 bits. */
const farthestCell = 2 ** 30;

export function checkTime(time: unknown): number {
  if (typeof time === 'number' && Number.isFinite(time)) return time;
  throw new ScenewiseError(
    'invalid-input',
    `The time is ${quote(time)}, but a map needs a number of seconds. Give \`time\`.`,
  );
}

export function checkPose(name: string, pose: unknown, resolution: number): Pose {
  return within(name, () => {
    const given = isRecord(pose) ? pose : {};
    const position = checkVector('position', given.position);
    if (position.some((metres) => Math.abs(metres) > farthestCell * resolution)) {
      throw new ScenewiseError(
        'invalid-input',
        `position ${quote(position)} is too far from the origin to be mapped. Is it in metres?`,
      );
    }
    return { position, orientation: checkOrientation(given.orientation) };
  });
}

/** Gives `worldFromCamera`, if the origin has a pose. */
export function cameraPoseOf(
  { baseFromLevel, cameraFromLevel }: Detection,
  { worldFromCamera, worldFromBase }: FrameOrigin,
  resolution: number,
): Pose | undefined {
  if (worldFromCamera) return checkPose('worldFromCamera', worldFromCamera, resolution);
  if (!worldFromBase) return undefined;
  const base = checkPose('worldFromBase', worldFromBase, resolution);
  if (baseFromLevel) return compose(base, compose(baseFromLevel, invert(cameraFromLevel)));
  throw new ScenewiseError(
    'invalid-input',
    "The pose of the base does not tell where the camera is. Give the detector the camera's mount, or give the map worldFromCamera.",
  );
}
