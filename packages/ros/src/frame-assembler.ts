import { isScenewiseError, locate } from '@scenewise/errors';
import { identity } from '@scenewise/geometry';
import type { ReadOptions, SourceFrame } from '@scenewise/plugin-api';
import { Assembler } from './assembler.js';
import { CameraFrames, topicsOf } from './camera-frames.js';
import type { CameraTopics, FrameMessage } from './camera-frames.js';
import { CameraPoses } from './camera-poses.js';
import type { WorldPose } from './camera-poses.js';
import { frameName, stampOf, timeOf, toStamp } from './messages.js';

export interface CameraOptions extends ReadOptions {
  /** Whether each frame waits for its pose in `fixedFrame`, and comes with its topic and that pose. */
  withPoses?: boolean;
  /** Whether a bag is read for all of `topics`, or else for all its cameras, and not only for one. */
  severalCameras?: boolean;
}

/** A frame as `withPoses` gives it. `world` is absent where tf does not place the camera. */
export type PlacedFrame = SourceFrame & {
  topic?: string;
  world?: WorldPose;
  /** Where tf gave no mount or no `world`, a sentence that names the link that it lacks. */
  missingLink?: string;
};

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
    foresight?: number,
  ) {
    const topics = cameras.flatMap(topicsOf);
    super(topics, tfTopics, patience, foresight);
    this.#cameras = cameras.map((camera) => new CameraFrames(camera, options, this.tf));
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
    const { timeOffset = 0 } = camera.topics;
    const [time, sensor] = [timeOf(header, arrival) + timeOffset, frameName(header.frame_id)];
    const [topic, index] = [camera.topics.frames, this.#count++];
    const coming = camera.begin(message, time);
    const place = `${topic}, message ${coming.index + 1}`;

    const build = (): PlacedFrame => {
      const { frame, cloudFromCamera } = coming.build();
      const namedFromCamera =
        'fields' in message ? cloudFromCamera : this.#poses.opticalIn(sensor, time);
      const sensorFromCamera = namedFromCamera ?? identity();
      const mounting = this.#poses.mountOf(sensor, sensorFromCamera, time);
      const world = withPoses
        ? this.#poses.worldOf(sensor, sensorFromCamera, time, mounting)
        : undefined;
      const isPlaced = mounting.baseFromCamera && (world || !withPoses);
      const missingLink = isPlaced ? undefined : this.#poses.missingLink(sensor, time, withPoses);
      return {
        index,
        frame: { ...frame, time, ...(header.frame_id && { frameId: header.frame_id }) },
        stamp:
          timeOf(header, 0) > 0 && timeOffset === 0 ? stampOf(header) : toStamp(Math.max(time, 0)),
        namedFromCamera,
        ...mounting,
        ...(withPoses !== undefined && { topic, world }),
        ...(missingLink && { missingLink }),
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
