import { optionError, ScenewiseError, within } from '@scenewise/errors';
import { labelsPathOf, nameOf, parseInput } from '@scenewise/formats';
import { cameraFromCalibration, checkSameSize, readCalibration } from '@scenewise/formats/frames';
import {
  readIgnoreMaskPng,
  readLabelFile,
  readLayer,
  readObstacleModel,
} from '@scenewise/formats/frames';
import { baseFromCameraOf } from '@scenewise/obstacles';
import type { Trainer } from '@scenewise/obstacles';
import type { InputFile, LabelledFrame, RangeFrame } from '@scenewise/plugin-api';
import type { ReadOptions, SourceFrame } from '@scenewise/plugin-api';
import type { TrainOptions } from './obstacles.js';
import type { ObstacleTools } from './obstacle-tools.js';
import type { StreamDetector } from '@scenewise/serving';

/** How to read frames and what to do with them. `File` stands for the parts that are files. */
export interface FramePipelineOptions<File = InputFile>
  extends
    Omit<TrainOptions, 'ignoreMask'>,
    Omit<ReadOptions, 'camera' | 'calibration' | 'baseFromCamera'> {
  /** A calibration. By default `camera.yaml` beside each frame. */
  camera?: File;
  /** In pixels, in place of a calibration. */
  intrinsics?: readonly [fx: number, fy: number, cx: number, cy: number];
  /** A PNG whose painted pixels are unknown. */
  ignoreMask?: File;
  /** A model from training. By default the preset's built-in one. */
  model?: File;
  /** A folder with an image of the same name for each frame, in which larger is surer. In a browser, what finds a name's image. */
  confidence?: File extends string ? string : InputFile['sibling'];
}

/** What `detect`, `train`, `evaluate` and the studio do with frames, under one set of options. */
export interface FramePipeline {
  /** What readers are told, with the calibration read and the configured mount filled in. */
  readOptions: ReadOptions;
  frames(file: InputFile, onBadFrame?: ReadOptions['onBadFrame']): AsyncGenerator<SourceFrame>;
  /** The one frame of a file, with the labels that lie beside it. */
  labelled(file: InputFile): Promise<LabelledFrame>;
  /** Each call gives one that has seen no frame yet. */
  detector(): StreamDetector;
  trainer(): Trainer;
}

/** Reads the files that the options hold, and settles the options against the configuration. */
export async function openFramePipeline(
  tools: ObstacleTools,
  { camera, ignoreMask, confidence, model: modelFile, ...given }: FramePipelineOptions = {},
): Promise<FramePipeline> {
  const mount = given.mount ?? tools.config.obstacles?.mount;
  const readOptions = {
    ...given,
    ...(await cameraOf(camera, given.intrinsics)),
    baseFromCamera: mount && baseFromCameraOf(mount),
  };
  const ignored = ignoreMask && (await parseInput(ignoreMask, readIgnoreMaskPng));
  const model = modelFile && (await parseInput(modelFile, readObstacleModel));
  const options = { ...given, ignoreMask: ignored?.values };
  const checkFit = (frame: RangeFrame): void =>
    ignored && checkSameSize('The ignore mask', ignored, frame);

  async function* frames(
    file: InputFile,
    onBadFrame?: ReadOptions['onBadFrame'],
  ): AsyncGenerator<SourceFrame> {
    for await (const source of tools.readFrames(file, { ...readOptions, onBadFrame }))
      yield confidence ? await withConfidence(source, file, confidence) : source;
  }

  return {
    readOptions,
    frames,
    async labelled(file) {
      const labels = await file.sibling(nameOf(labelsPathOf(file.name)));
      for await (const { frame, index } of frames(file)) {
        if (!labels || index !== undefined) break;
        return { frame, labels: await readLabelFile(labels, frame) };
      }
      const message = `${file.name} is not a single frame with ${labelsPathOf(file.name)} beside it.`;
      throw new ScenewiseError('invalid-input', message);
    },
    detector() {
      const create = (): StreamDetector => tools.streamDetector({ ...options, model });
      const detector = modelFile ? within(modelFile.name, create) : create();
      return {
        detect(source, request) {
          checkFit(source.frame);
          return detector.detect(source, request);
        },
      };
    },
    trainer() {
      const trainer = tools.trainer(options);
      return {
        ...trainer,
        prepare(example) {
          checkFit(example.frame);
          return trainer.prepare(example);
        },
      };
    },
  };
}

async function withConfidence(
  source: SourceFrame,
  { name }: InputFile,
  find: InputFile['sibling'],
): Promise<SourceFrame> {
  const { frame, index } = source;
  if (index !== undefined)
    throw new ScenewiseError(
      'invalid-option',
      `${name} is a stream, so it takes --confidence-topic in place of --confidence.`,
    );
  const image = (await find(nameOf(name))) ?? (await find(nameOf(name).replace(/\.\w+$/, '.png')));
  if (!image)
    throw new ScenewiseError(
      'invalid-input',
      `${name} has no confidence image of the same name in the folder that --confidence names.`,
    );
  return {
    ...source,
    frame: { ...frame, confidence: await readLayer(image, 'confidence', frame) },
  };
}

async function cameraOf(
  file: InputFile | undefined,
  intrinsics: FramePipelineOptions['intrinsics'],
): Promise<Pick<ReadOptions, 'camera' | 'calibration'>> {
  if (intrinsics && file)
    throw optionError('intrinsics', intrinsics, 'left out where a camera is given');
  let calibration = file && (await parseInput(file, readCalibration));
  if (intrinsics) {
    const [fx, fy, cx, cy] = intrinsics;
    calibration = { fx, fy, cx, cy };
  }
  const camera = calibration && cameraFromCalibration(calibration);
  return { calibration, camera: calibration?.width === undefined ? undefined : camera };
}
