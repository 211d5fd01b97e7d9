import { plural, ScenewiseError } from '@scenewise/errors';
import { distance } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { ReadOptions } from '@scenewise/plugin-api';
import { readObservations } from './read.js';

/** Where the robot's base was when a frame was taken. */
export interface BasePose {
  time: number;
  worldFromBase: Pose;
}

/** A robot that usually moves further than this between two frames is not measured in metres. */
const mostMetresPerFrame = 5;

function refuse(message: string): never {
  throw new ScenewiseError('invalid-input', message);
}

/** Reads a table of `time,x,y,z,qx,qy,qz,qw`, with one row for each frame, in the frames' order. */
export async function readBasePoses(
  bytes: Uint8Array,
  { unit, columns }: Pick<ReadOptions, 'unit' | 'columns'> = {},
): Promise<BasePose[]> {
  const steps = await readObservations(bytes, { unit, columns });
  const poses = steps.map(({ time, objects }, at) => {
    if (time === undefined)
      refuse(
        'The poses need a column "time", in seconds. For another title, give --columns time=TITLE.',
      );
    if (objects.length !== 1) {
      refuse(
        `${plural(objects.length, 'pose')} have the time ${time}, but each frame needs one with a time of its own. If the times were rounded, export them with all their digits.`,
      );
    }
    if (at > 0 && !(time > (steps[at - 1].time ?? NaN)))
      refuse(
        `Pose ${at + 1} is no later than the one before it. The rows must be in the order of time, as the frames are.`,
      );
    const [{ position, orientation }] = objects;
    if (!orientation) refuse(`Pose ${at + 1} has no orientation. It needs qx, qy, qz and qw.`);
    return { time, worldFromBase: { position, orientation } };
  });
  if (unit === undefined) checkMetres(poses.map(({ worldFromBase }) => worldFromBase));
  return poses;
}

function checkMetres(poses: readonly Pose[]): void {
  const moves = poses.slice(1).map(({ position }, at) => distance(position, poses[at].position));
  const far = moves.filter((metres) => metres > mostMetresPerFrame);
  if (2 * far.length <= moves.filter((metres) => metres > 0).length) return;
  refuse(
    `The base moves about ${Math.round(far[0])} m from frame to frame, so the positions look like millimetres or centimetres. Give their unit with --unit mm or --unit cm, or confirm metres with --unit m.`,
  );
}
