import { refuse, toImageFrame, toPointFrame } from '@scenewise/formats/frames';
import type { Camera, Pose } from '@scenewise/geometry';
import type { RangeFrame, ReadOptions } from '@scenewise/plugin-api';
import { warnOnce } from './assembler.js';
import { cameraOf, cloudOf, imageOf } from './images.js';
import type {
  CameraInfoMessage,
  CloudMessage,
  CompressedImageMessage,
  ImageMessage,
} from './images.js';
import { frameName, timeOf } from './messages.js';
import type { TfTree } from './tf-tree.js';
import { hasCamera } from './topics.js';
import type { SensorTopics } from './topics.js';

export type FrameMessage = ImageMessage | CompressedImageMessage | CloudMessage;

/** A depth message that may still lack its CameraInfo or its amplitude image. */
export interface ComingFrame {
  /** Its place among the topic's messages, from 0. */
  index: number;
  isComplete(): boolean;
  build(): { frame: RangeFrame; cloudFromCamera?: Pose };
}

/** Seconds by which the stamps of one exposure's images may differ. */
const sameExposure = 0.005;
const fewPoints = 10;
const amplitudesKept = 32;

/** Joins one camera's depth images or clouds with their CameraInfo and amplitude image. */
export class CameraFrames {
  readonly topics: SensorTopics;
  readonly #options: ReadOptions;
  readonly #tf: TfTree;
  readonly #warn: (message: string) => void;
  #info?: CameraInfoMessage;
  #camera?: Camera;
  #amplitudes: { time: number; message: ImageMessage }[] = [];
  #count = 0;

  constructor(topics: SensorTopics, options: ReadOptions, tf: TfTree) {
    this.topics = topics;
    this.#options = options;
    this.#tf = tf;
    this.#warn = warnOnce(options.onWarning);
  }

  /** Keeps a message if it is this camera's CameraInfo or amplitude image. */
  note(topic: string, message: unknown, arrival: number): void {
    if (topic === this.topics.info) this.#info = message as CameraInfoMessage;
    if (topic !== this.topics.amplitude) return;
    const image = message as ImageMessage;
    this.#amplitudes = [
      ...this.#amplitudes.slice(1 - amplitudesKept),
      { time: timeOf(image.header, arrival), message: image },
    ];
  }

  begin(message: FrameMessage, time: number): ComingFrame {
    const info = this.#info;
    const needsInfo = this.topics.info !== undefined && !isOrganisedCloud(message);
    return {
      index: this.#count++,
      isComplete: () => (!needsInfo || this.#info !== undefined) && this.#hasAmplitude(time),
      build: () =>
        'fields' in message
          ? this.#fromCloud(message, info ?? this.#info, time)
          : { frame: this.#fromImage(message, info ?? this.#info, time) },
    };
  }

  #hasAmplitude(time: number): boolean {
    return (
      !this.topics.amplitude || this.#amplitudes.some((other) => other.time > time - sameExposure)
    );
  }

  /** The same object while the calibration stays the same, so that its rays are kept. */
  #cameraOf(info: CameraInfoMessage | undefined): Camera | undefined {
    if (!info) return this.#options.camera;
    const camera = cameraOf(info, /(^|[/_])rect/.test(this.topics.frames));
    if (JSON.stringify(camera) !== JSON.stringify(this.#camera)) this.#camera = camera;
    return this.#camera;
  }

  #fromImage(
    message: ImageMessage | CompressedImageMessage,
    info: CameraInfoMessage | undefined,
    time: number,
  ): RangeFrame {
    const image = imageOf(message);
    if (!info && !hasCamera(this.#options))
      refuse(`No CameraInfo has come on ${this.topics.info ?? ''}.`);
    const frame = toImageFrame(image, { ...this.#options, camera: this.#cameraOf(info) });
    const partner = this.#amplitudes.find((other) => Math.abs(other.time - time) < sameExposure);
    if (!partner) return frame;
    const amplitude = imageOf(partner.message);
    if (amplitude.width === frame.width && amplitude.height === frame.height)
      return { ...frame, amplitude: amplitude.values };
    this.#warn(`${this.topics.amplitude ?? ''} is not used: its size is not that of the depth.`);
    return frame;
  }

  #fromCloud(
    message: CloudMessage,
    info: CameraInfoMessage | undefined,
    time: number,
  ): { frame: RangeFrame; cloudFromCamera?: Pose } {
    const cloud = cloudOf(message);
    if (cloud.width * cloud.height < fewPoints)
      this.#warn(
        `${this.topics.frames} has clouds of under ${fewPoints} points, too few to show anything.`,
      );
    // A covered lens gives a cloud with no points, which is a blind frame and not a bad one.
    if (cloud.width === 0)
      return {
        frame: { kind: 'points', width: 2, height: 2, points: new Float32Array(12).fill(NaN) },
      };
    const placeOf = (frame: string): Pose | undefined =>
      this.#tf.lookup(frameName(message.header.frame_id), frameName(frame), time);
    // A cloud that was carried into another frame has its camera at one of tf's.
    const everyPlace = (): Pose[] => this.#tf.frames.flatMap((frame) => placeOf(frame) ?? []);
    const viewpoint = info && placeOf(info.header.frame_id);
    if (isOrganisedCloud(message))
      return toPointFrame({ ...cloud, viewpoint }, this.#options, everyPlace);
    return toPointFrame(
      { ...cloud, viewpoint },
      { ...this.#options, camera: this.#cameraOf(info) },
    );
  }
}

function isOrganisedCloud(message: FrameMessage): boolean {
  return 'fields' in message && message.width > 1 && message.height > 1;
}
