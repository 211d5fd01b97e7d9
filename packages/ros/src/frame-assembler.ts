import { isScenewiseError, locate } from '@scenewise/errors';
import { identity } from '@scenewise/geometry';
import type { ReadOptions, SourceFrame } from '@scenewise/plugin-api';
import { Assembler } from './assembler.js';
import { CameraFrames } from './camera-frames.js';
import type { FrameMessage } from './camera-frames.js';
import { CameraPoses } from './camera-poses.js';
import type { WorldPose } from './camera-poses.js';
import { frameName, stampOf, timeOf, toStamp } from './messages.js';
import type { SensorTopics } from './topics.js';

export interface CameraOptions extends ReadOptions {
  /** Whether each frame waits for its pose in `fixedFrame`, and comes with its topic and that pose. */
  withPoses?: boolean;
  /** Whether a bag is read for all of `topics`, or else for all its cameras, and not only for one. */
  severalCameras?: boolean;
}

/** A frame as `withPoses` gives it. `world` is absent where tf does not place the camera. */
export type PlacedFrame = SourceFrame & { topic?: string; world?: WorldPose };

/** A camera's topics, and the unit of its depth where the source states one. */
export type CameraTopics = SensorTopics & Pick<ReadOptions, 'depthScale'>;

/** Makes the frames of a robot's cameras, in the order of their arrival, each with what tf knows of it. */
export class FrameAssembler extends Assembler<PlacedFrame> {
  readonly #cameras: CameraFrames[];
  readonly #poses: CameraPoses;
  readonly #options: CameraOptions;
  #count = 0;

  constructor(
    cameras: readonly CameraTopics[],
    tfTopics: readonly string[],
    options: CameraOptions,
    patience: number,
  ) {
    const topics = cameras.flatMap(({ frames, info, amplitude }) => [frames, info, amplitude]);
    super(topics, tfTopics, patience);
    this.#cameras = cameras.map(
      ({ depthScale = options.depthScale, ...camera }) =>
        new CameraFrames(camera, { ...options, depthScale }, this.tf),
    );
    this.#poses = new CameraPoses(this.tf, options);
    this.#options = options;
  }

  protected receive(topic: string, message: unknown, arrival: number): void {
    for (const camera of this.#cameras) {
      if (topic === camera.topics.frames) this.#await(camera, message as FrameMessage, arrival);
      else camera.note(topic, message, arrival);
    }
  }

  #await(camera: CameraFrames, message: FrameMessage, arrival: number): void {
    const { withPoses, onBadFrame } = this.#options;
    const { header, data } = message;
    const [time, sensor] = [timeOf(header, arrival), frameName(header.frame_id)];
    const [topic, index] = [camera.topics.frames, this.#count++];
    const coming = camera.begin(message, time);
    const place = `${topic}, message ${coming.index + 1}`;

    const build = (): PlacedFrame => {
      const { frame, cloudFromCamera } = coming.build();
      const sensorFromCamera = cloudFromCamera ?? identity();
      const mounting = this.#poses.mountOf(sensor, sensorFromCamera, time);
      return {
        index,
        frame: { ...frame, time, ...(header.frame_id && { frameId: header.frame_id }) },
        stamp: timeOf(header, 0) > 0 ? stampOf(header) : toStamp(time),
        namedFromCamera: cloudFromCamera,
        ...mounting,
        ...(withPoses && {
          topic,
          world: this.#poses.worldOf(sensor, sensorFromCamera, time, mounting),
        }),
      };
    };
    this.wait({
      place,
      arrival,
      bytes: data.length,
      isReady: () =>
        coming.isComplete() &&
        this.#poses.hasMount(sensor, time, this.isTfSettled) &&
        (!withPoses || (this.isTfSettled && this.#poses.hasWorld(sensor, time))),
      build: () => {
        try {
          return build();
        } catch (error) {
          if (!onBadFrame || !isScenewiseError(error)) throw error;
          onBadFrame(locate(place, error), index);
          return undefined;
        }
      },
    });
  }
}
