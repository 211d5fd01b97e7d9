import { locate, within } from '@scenewise/errors';
import { openFile } from '@scenewise/formats/node';
import type { MapOptions } from '@scenewise/mapping';
import type { CameraOptions, MapView, PlacedFrame } from '@scenewise/ros';
import { openCameraPlacer, openPlacer, openStreamMap } from '../frame-mapping.js';
import type { StreamMap } from '@scenewise/serving';
import { passOver, runInOrder } from './pool/index.js';
import { createFrameJob } from './batch/frame-job.js';
import type { FrameJob } from './batch/frame-job.js';
import type { FileDetection } from './batch/jobs.js';
import { openPipeline } from './batch/open-pipeline.js';
import type { DetectFilesOptions } from './batch/options.js';
import { loadScenewise } from './load-scenewise.js';

export interface FuseOptions extends DetectFilesOptions {
  /** For loose frames, a table with a row `time,x,y,z,qx,qy,qz,qw` for each: the pose of the base. */
  poses?: string;
  /** In place of `poses` and `mount`: such a table, or a TUM trajectory, of the optical frame over a floor near z = 0. */
  cameraPoses?: string;
  map?: MapOptions;
}

/** A frame's answer, whose `result` has the map as it then stood; or, at the end, the last grid. */
export type FusedItem = FileDetection | { map: MapView };

export interface Fusing {
  map: StreamMap;
  /** Reading these does the work. */
  items: AsyncGenerator<FusedItem>;
}

/** Detects in frames and bags in turn, with a detector for each camera, and fuses all into one map. */
export async function fuseFiles(
  paths: readonly string[],
  options: FuseOptions & Pick<CameraOptions, 'severalCameras'>,
): Promise<Fusing> {
  const { onFailure, results, cameraPoses, poses = cameraPoses } = options;
  const scenewise = await loadScenewise(options);
  const withPoses = { ...options, withPoses: true, movingCamera: cameraPoses !== undefined };
  const pipeline = await openPipeline(scenewise, withPoses);
  const table = poses === undefined ? undefined : await openFile(poses);
  const open = cameraPoses === undefined ? openPlacer : openCameraPlacer;
  const place = table && (await open(table, paths, pipeline.readOptions));
  const map = await openStreamMap(options);

  const jobs = new Map<string | undefined, FrameJob>();
  async function jobOf({ topic }: PlacedFrame): Promise<FrameJob> {
    const known = jobs.get(topic);
    if (known) return known;
    const detector = pipeline.detector();
    const detect: typeof detector.detect = (source: PlacedFrame, request) =>
      detector.detect(source, { ...request, samples: source.world !== undefined });
    const job = await createFrameJob({ detect }, paths, options);
    jobs.set(topic, job);
    return job;
  }

  async function fuse(path: string, source: PlacedFrame): Promise<FileDetection> {
    const detection = await (await jobOf(source))(path, source);
    const fused = within(path, () => map.add({ source, detection }));
    const scan = options.scan ? detection.scan : undefined;
    const result = results ? { ...fused, map: map.viewAfter(fused.source) } : undefined;
    return { path, index: source.index, answer: { ...detection, scan }, result };
  }

  async function* itemsOf(input: number): AsyncGenerator<FileDetection> {
    const path = paths[input];
    const fail = (error: unknown, index?: number): undefined => {
      passOver(options, error, path, index);
    };
    const onBadFrame =
      onFailure && ((error: unknown, index: number) => fail(locate(path, error), index));
    try {
      for await (const source of pipeline.frames(await openFile(path), onBadFrame)) {
        const placed = place?.(source, input) ?? source;
        const item = await fuse(path, placed).catch((error: unknown) => fail(error, source.index));
        if (item) yield item;
      }
    } catch (error) {
      fail(error);
    }
  }

  async function* items(): AsyncGenerator<FusedItem> {
    yield* runInOrder(paths, { makeJob: () => Promise.resolve(itemsOf) }, options);
    const last = results ? map.pendingGrid() : undefined;
    if (last) yield { map: last };
  }
  return { map, items: items() };
}
