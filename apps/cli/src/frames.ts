import { basename, extname, join } from 'node:path';
import { ScenewiseError, within } from '@scenewise/errors';
import { StageDrawing } from '@scenewise/sdk';
import type {
  Detection,
  DetectRequest,
  FrameOptions,
  RangeFrame,
  Scenewise,
  SourceFrame,
  StreamDetector,
  TrainOptions,
} from '@scenewise/sdk';
import {
  checkNotAnInput,
  checkSameSize,
  makeFolder,
  openCamera,
  openIgnoreMask,
  openObstacleModel,
  saveMask,
  savePictures,
} from '@scenewise/sdk/node';
import { outputsFor, saveOutputs } from './frame-outputs.js';
import type { DetectFlags, FrameFlags } from './obstacle-flags.js';

export async function frameOptionsOf({
  camera,
  depthScale,
  radial,
}: FrameFlags): Promise<FrameOptions> {
  return {
    camera: camera === undefined ? undefined : await openCamera(camera),
    depthScale,
    kind: radial ? 'range' : undefined,
  };
}

/** The pipeline's options, and a check that a frame fits them. */
export async function pipelineOf(
  flags: FrameFlags,
): Promise<{ options: TrainOptions; check: (frame: RangeFrame) => void }> {
  const { preset, nonAmbiguityRange, cameraHeight, mount, minHeight, maxSlopeDegrees } = flags;
  const ignored =
    flags.ignoreMask === undefined ? undefined : await openIgnoreMask(flags.ignoreMask);
  return {
    options: {
      preset,
      nonAmbiguityRange,
      cameraHeight,
      mount,
      minHeight,
      maxSlopeDegrees,
      ignoreMask: ignored?.values,
    },
    check: (frame) => ignored && checkSameSize('The ignore mask', ignored, frame),
  };
}

/** The detector that the flags describe. */
export async function openDetector(
  scenewise: Scenewise,
  flags: DetectFlags,
): Promise<StreamDetector> {
  const { classifier, maxHeight, sequence } = flags;
  const { options, check } = await pipelineOf(flags);
  const model = flags.model === undefined ? undefined : await openObstacleModel(flags.model);
  const create = (): StreamDetector =>
    scenewise.streamDetector({ ...options, model, classifier, maxHeight, sequence });
  const detector = flags.model === undefined ? create() : within(flags.model, create);
  return {
    detect(source, request) {
      check(source.frame);
      return detector.detect(source, request);
    },
  };
}

/** Detects on the frame from `path`, and writes the mask and the pictures that the flags ask for. */
export type FrameJob = (
  path: string,
  source: SourceFrame,
  request?: DetectRequest,
) => Promise<Detection>;

/** `inputs` are all the frames' paths, which no output may replace. */
export async function createFrameJob(
  scenewise: Scenewise,
  inputs: readonly string[],
  flags: DetectFlags,
): Promise<FrameJob> {
  const { masks, stages } = flags;
  const detector = await openDetector(scenewise, flags);
  const folders = [masks, stages, flags.points, flags.maps].filter(
    (folder) => folder !== undefined,
  );
  if (folders.length > 0) checkDistinctStems(inputs);
  for (const folder of folders) await makeFolder(folder);
  const masksGiven = [...inputs, flags.ignoreMask ?? ''].filter((path) =>
    path.endsWith('.mask.png'),
  );

  return async (path, source, request) => {
    const { frame, index } = source;
    const stem = stemOf(path) + (index === undefined ? '' : `.${String(index).padStart(6, '0')}`);
    const drawing = stages === undefined ? undefined : new StageDrawing();
    const detection = within(path, () =>
      detector.detect(source, {
        ...outputsFor(flags),
        ...request,
        onStage: drawing?.onStage,
      }),
    );
    if (masks !== undefined) {
      const target = join(masks, `${stem}.mask.png`);
      await checkNotAnInput(target, masksGiven);
      await saveMask(target, frame, detection.mask);
    }
    if (stages !== undefined && drawing) await savePictures(stages, `${stem}.`, drawing.pictures);
    await saveOutputs(flags, stem, detection, inputs);
    return detection;
  };
}

const stemOf = (path: string): string => basename(path, extname(path));

function checkDistinctStems(paths: readonly string[]): void {
  const first = new Map<string, string>();
  for (const path of paths) {
    const other = first.get(stemOf(path)) ?? path;
    first.set(stemOf(path), other);
    if (other === path) continue;
    const message = `${other} and ${path} would write over each other's pictures. Run them apart, each with a folder of its own.`;
    throw new ScenewiseError('invalid-input', message);
  }
}
