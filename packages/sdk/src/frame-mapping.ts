import { locate, plural, ScenewiseError } from '@scenewise/errors';
import { compose } from '@scenewise/geometry';
import type { InputFile, ReadOptions } from '@scenewise/plugin-api';
import type { PlacedFrame } from '@scenewise/ros';
import { readBasePoses } from '@scenewise/formats';
import type { StreamMap, StreamMapOptions } from '@scenewise/serving';

/** Gives a loose frame the time and the pose of its row. `input` is its file's place among the paths. */
export type Placer = (source: PlacedFrame, input: number) => PlacedFrame;

/** An empty map, which takes frames as `scenewise map` does. Its code is loaded only now. */
export async function openStreamMap(options: StreamMapOptions = {}): Promise<StreamMap> {
  return new (await import('@scenewise/serving')).StreamMap(options);
}

/** Pairs the rows of a table of the base's poses with loose frames. `options` are a pipeline's `readOptions`. */
export async function openPlacer(
  table: InputFile,
  paths: readonly string[],
  options: ReadOptions,
): Promise<Placer> {
  const { baseFromCamera, fixedFrame = 'map', baseFrame = 'base_footprint' } = options;
  if (!baseFromCamera) {
    const message = `${table.name} tells where the base was, but not where the camera is on it. Give --mount.`;
    throw new ScenewiseError('invalid-option', message);
  }
  const poses = await readBasePoses(await table.read(), options).catch((error: unknown) => {
    throw locate(table.name, error);
  });
  if (poses.length !== paths.length) {
    const message = `${table.name} has ${plural(poses.length, 'pose')} for ${plural(paths.length, 'frame')}. It needs exactly one row for each frame, in the frames' order.`;
    throw new ScenewiseError('invalid-input', message);
  }
  return (source, input) => {
    if (source.index !== undefined) {
      const message = `${paths[input]} is a stream, but --poses is for files of one frame each.`;
      throw new ScenewiseError('invalid-option', message);
    }
    const { time, worldFromBase } = poses[input];
    const world = {
      frameId: fixedFrame,
      worldFromCamera: compose(worldFromBase, baseFromCamera),
      base: { frameId: baseFrame, worldFromBase },
    };
    return { ...source, frame: { ...source.frame, time }, world };
  };
}
