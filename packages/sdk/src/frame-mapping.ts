import { locate, plural, ScenewiseError } from '@scenewise/errors';
import { compose } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { MapOptions } from '@scenewise/mapping';
import type { InputFile, ReadOptions } from '@scenewise/plugin-api';
import type { PlacedFrame } from '@scenewise/ros';
import { nameOf, poseAtTime, readPoseTrack } from '@scenewise/formats';
import type { StreamMap, StreamMapOptions } from '@scenewise/serving';

/** Gives a loose frame the time and the pose of its row. `input` is its file's place among the paths. */
export type Placer = (source: PlacedFrame, input: number) => PlacedFrame;

/** A frame's time, and the pose that it has if any. */
interface Match {
  time: number;
  pose?: Pose;
}

/** No camera is nearer to the floor than these metres. */
const leastHeight = 0.03;

/** An empty map, which takes frames as `scenewise map` does. Its code is loaded only now. */
export async function openStreamMap(options: StreamMapOptions = {}): Promise<StreamMap> {
  return new (await import('@scenewise/serving')).StreamMap(options);
}

/** Cells along a side of the map of a whole drive: the most that a map keeps. */
const keptCells = 8192;

/** The options under which `wholeGrid` holds a whole drive, as for `scenewise map`. */
export function forWholeDrive({ resolution = 0.05, ...given }: MapOptions = {}): MapOptions {
  return { history: keptCells * resolution, ...given, resolution };
}

/** Gives loose frames the poses of the base, from a table or a TUM trajectory. `options` are a pipeline's `readOptions`. */
export async function openPlacer(
  table: InputFile,
  paths: readonly string[],
  options: ReadOptions,
): Promise<Placer> {
  const { baseFromCamera, fixedFrame = 'map', baseFrame = 'base_footprint' } = options;
  if (!baseFromCamera) {
    const message = `${table.name} tells where the base was, but not where the camera is on it. Give --mount. If these are the camera's own poses, give them as --camera-poses.`;
    throw new ScenewiseError('invalid-option', message);
  }
  return placerOf(await matchPoses(table, paths, options), paths, (worldFromBase) => ({
    world: {
      frameId: fixedFrame,
      worldFromCamera: compose(worldFromBase, baseFromCamera),
      base: { frameId: baseFrame, worldFromBase },
    },
  }));
}

/** As `openPlacer`, for poses of the optical frame in a world whose floor is near z = 0. Each is its frame's mount too. */
export async function openCameraPlacer(
  table: InputFile,
  paths: readonly string[],
  options: ReadOptions,
): Promise<Placer> {
  const matches = await matchPoses(table, paths, options);
  const heights = matches.flatMap(({ pose }) => pose?.position[2] ?? []).sort((a, b) => a - b);
  const height = heights[heights.length >> 1];
  if (height < leastHeight) {
    const message = `By ${table.name}, the camera is usually at z = ${height.toFixed(2)} m. Its world must have z up and the floor near z = 0, so a trajectory that starts at the camera has to be moved there first.`;
    throw new ScenewiseError('invalid-input', message);
  }
  const { fixedFrame: frameId = 'map' } = options;
  // A pose on or under the floor is a tracker's way to say that it is lost.
  return placerOf(matches, paths, (worldFromCamera) =>
    worldFromCamera.position[2] > 0
      ? { baseFromCamera: worldFromCamera, world: { frameId, worldFromCamera } }
      : {},
  );
}

function placerOf(
  matches: readonly Match[],
  paths: readonly string[],
  placeOf: (pose: Pose) => Partial<PlacedFrame>,
): Placer {
  return (source, input) => {
    if (source.index !== undefined) {
      const message = `${paths[input]} is a stream, but a file of poses is for files of one frame each.`;
      throw new ScenewiseError('invalid-option', message);
    }
    const { time, pose } = matches[input];
    return { ...source, frame: { ...source.frame, time }, ...(pose && placeOf(pose)) };
  };
}

/** By time where the frames' names give one, but a table with a row for each frame goes by its order. */
async function matchPoses(
  table: InputFile,
  paths: readonly string[],
  options: ReadOptions,
): Promise<Match[]> {
  const track = await readPoseTrack(await table.read(), options).catch((error: unknown) => {
    throw locate(table.name, error);
  });
  const { format, poses } = track;
  const times = paths.map(timeInName);
  const hasTimes = times.every(Number.isFinite);
  if (poses.length === paths.length && !(hasTimes && format === 'tum')) return poses;
  if (!hasTimes) {
    const message = `${table.name} has ${plural(poses.length, 'pose')} for ${plural(paths.length, 'frame')}. It needs exactly one row for each frame, in the frames' order, unless each frame's name is its time, as in 1305031102.160407.png.`;
    throw new ScenewiseError('invalid-input', message);
  }
  const matches = times.map((time) => ({ time, pose: poseAtTime(track, time) }));
  if (matches.some(({ pose }) => pose)) return matches;
  const message = `${table.name} runs from ${poses[0].time} to ${poses[poses.length - 1].time} s, but has no pose at the time of any frame. ${paths[0]} is at ${times[0]} s.`;
  throw new ScenewiseError('invalid-input', message);
}

/** Seconds with a fraction, or a count of seconds, milli-, micro- or nanoseconds since 1970. Otherwise NaN. */
function timeInName(path: string): number {
  const name = nameOf(path);
  const count = /(?<![\d.])(\d{10})((?:\d{3}){0,3})(?!\d|\.\d)/.exec(name);
  return Number(count ? `${count[1]}.${count[2]}` : /\d+\.\d+/.exec(name)?.[0]);
}
