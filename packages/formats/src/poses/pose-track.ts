import { plural, within } from '@scenewise/errors';
import {
  checkOrientation,
  checkVector,
  distance,
  interpolatePose,
  scale,
} from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { ReadOptions } from '@scenewise/plugin-api';
import { refuse } from '../refuse.js';
import { decodeText } from '../text.js';
import { readObservations } from './read.js';
import { metresIn } from './units.js';

export interface StampedPose {
  time: number;
  pose: Pose;
}

/** Where a robot's base or its camera was, in the order of time. */
export interface PoseTrack {
  format: 'table' | 'tum';
  poses: StampedPose[];
}

type TrackOptions = Pick<ReadOptions, 'unit' | 'columns'>;

/** A robot that usually moves further than this between two poses is not measured in metres. */
const mostMetresPerPose = 5;
/** Seconds: poses are interpolated across this gap at most, and hold for this long at its sides. */
const mostGap = 0.5;
const hold = 0.02;

/** Reads a table of `time,x,y,z,qx,qy,qz,qw`, or a TUM trajectory: those numbers, with spaces and no titles. */
export async function readPoseTrack(
  bytes: Uint8Array,
  { unit, columns }: TrackOptions = {},
): Promise<PoseTrack> {
  const lines = decodeText(bytes)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/#.*/, '').trim());
  const isTum = /^[-+.\d][-+.\de]*\s[^,;]*$/i.test(lines.find((line) => line !== '') ?? '');
  const poses = isTum
    ? tumPoses(lines, metresIn(unit))
    : await tablePoses(bytes, { unit, columns });
  const early = poses.findIndex(({ time }, at) => at > 0 && !(time > poses[at - 1].time));
  if (early >= 0)
    refuse(
      `Pose ${early + 1} is no later than the one before it. The rows must be in the order of time, as the frames are.`,
    );
  if (unit === undefined) checkMetres(poses.map(({ pose }) => pose));
  return { format: isTum ? 'tum' : 'table', poses };
}

/** Undefined before the track, after it and in its gaps. */
export function poseAtTime({ poses }: PoseTrack, time: number): Pose | undefined {
  let [low, high] = [0, poses.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (poses[middle].time <= time) low = middle;
    else high = middle;
  }
  const [before, after] = [poses[low], poses[high]];
  const gap = after.time - before.time;
  if (before.time < time && time < after.time && gap <= mostGap)
    return interpolatePose(before.pose, after.pose, (time - before.time) / gap);
  const nearest = time - before.time < after.time - time ? before : after;
  return Math.abs(nearest.time - time) <= hold ? nearest.pose : undefined;
}

function tumPoses(lines: readonly string[], metres: number): StampedPose[] {
  const poses = lines.flatMap((line, at) =>
    line === ''
      ? []
      : within(`Line ${at + 1}`, () => {
          const numbers = line.split(/\s+/).map(Number);
          if (numbers.length !== 8 || !numbers.every(Number.isFinite))
            refuse(
              'A TUM trajectory has eight numbers on each line: time, x, y, z, qx, qy, qz and qw.',
            );
          const position = scale(checkVector('position', numbers.slice(1, 4)), metres);
          return {
            time: numbers[0],
            pose: { position, orientation: checkOrientation(numbers.slice(4)) },
          };
        }),
  );
  // Motion capture runs faster than the digits of its stamps, so some come twice.
  return poses.filter(({ time }, at) => time !== poses[at - 1]?.time);
}

async function tablePoses(bytes: Uint8Array, options: TrackOptions): Promise<StampedPose[]> {
  return (await readObservations(bytes, options)).map(({ time, objects }, at) => {
    if (time === undefined)
      refuse(
        'The poses need a column "time", in seconds. For another title, give --columns time=TITLE.',
      );
    if (objects.length !== 1) {
      refuse(
        `${plural(objects.length, 'pose')} have the time ${time}, but each frame needs one with a time of its own. If the times were rounded, export them with all their digits.`,
      );
    }
    const [{ position, orientation }] = objects;
    if (!orientation) refuse(`Pose ${at + 1} has no orientation. It needs qx, qy, qz and qw.`);
    return { time, pose: { position, orientation } };
  });
}

function checkMetres(poses: readonly Pose[]): void {
  const moves = poses.slice(1).map(({ position }, at) => distance(position, poses[at].position));
  const far = moves.filter((metres) => metres > mostMetresPerPose);
  if (2 * far.length <= moves.filter((metres) => metres > 0).length) return;
  refuse(
    `The poses lie about ${Math.round(far[0])} m apart, so the positions look like millimetres or centimetres. Give their unit with --unit mm or --unit cm, or confirm metres with --unit m.`,
  );
}
