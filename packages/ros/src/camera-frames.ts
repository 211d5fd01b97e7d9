import { refuse, toImageFrame, toPointFrame } from '@scenewise/formats/frames';
import type { StoredImage } from '@scenewise/formats/frames';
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
import { PartnerImages } from './partner-images.js';
import type { TfTree } from './tf-tree.js';
import { hasCamera, namespaceOf } from './topics.js';
import type { SensorTopics } from './topics.js';

export type FrameMessage = ImageMessage | CompressedImageMessage | CloudMessage;

/** A camera's topics, and what holds for it alone. */
export interface CameraTopics extends SensorTopics {
  confidence?: string;
  /** The unit of its depth, where the source states one. */
  depthScale?: number;
  /** Seconds that are added to its stamps. */
  timeOffset?: number;
}

export function topicsOf(camera: CameraTopics): (string | undefined)[] {
  const { frames, info, otherInfos = [], amplitude, confidence } = camera;
  return [frames, info, ...otherInfos, amplitude, confidence];
}

/** A depth message that may still lack its CameraInfo or the images that go with it. */
export interface ComingFrame {
  /** Its place among the topic's messages, from 0. */
  index: number;
  isComplete(): boolean;
  build(): { frame: RangeFrame; cloudFromCamera?: Pose };
}

const fewPoints = 10;

/** Joins one camera's depth images or clouds with their CameraInfo, amplitude and confidence. */
export class CameraFrames {
  readonly topics: CameraTopics;
  readonly #options: ReadOptions;
  readonly #tf: TfTree;
  readonly #warn: (message: string) => void;
  /** The latest on each topic. */
  readonly #infos = new Map<string | undefined, CameraInfoMessage>();
  readonly #amplitudes = new PartnerImages();
  readonly #confidences = new PartnerImages();
  #camera?: Camera;
  #count = 0;

  constructor(topics: CameraTopics, options: ReadOptions, tf: TfTree) {
    this.topics = topics;
    this.#options = { ...options, depthScale: topics.depthScale ?? options.depthScale };
    this.#tf = tf;
    this.#warn = warnOnce(options.onWarning);
  }

  /** Keeps a message if it goes with this camera's depth. */
  note(topic: string, message: unknown, arrival: number): void {
    const { info, otherInfos, amplitude, confidence, timeOffset = 0 } = this.topics;
    if (topic === info || otherInfos?.includes(topic)) {
      this.#infos.set(topic, message as CameraInfoMessage);
    } else if (topic === amplitude || topic === confidence) {
      const partners = topic === confidence ? this.#confidences : this.#amplitudes;
      const image = message as ImageMessage;
      partners.add(image, timeOf(image.header, arrival) + timeOffset);
    }
  }

  begin(message: FrameMessage, time: number): ComingFrame {
    const { amplitude, confidence } = this.topics;
    const infoThen = this.#infoFor(message);
    const info = (): CameraInfoMessage | undefined => infoThen ?? this.#infoFor(message);
    const needsInfo = this.topics.info !== undefined && !isOrganisedCloud(message);
    return {
      index: this.#count++,
      isComplete: () =>
        (!needsInfo || info() !== undefined) &&
        (!amplitude || this.#amplitudes.hasReached(time)) &&
        (!confidence || this.#confidences.hasReached(time)),
      build: () => {
        const built =
          'fields' in message
            ? this.#fromCloud(message, info(), time)
            : { frame: this.#fromImage(message, info(), time) };
        return confidence ? { ...built, frame: this.#withConfidence(built.frame, time) } : built;
      },
    };
  }

  #infoFor({ header }: FrameMessage): CameraInfoMessage | undefined {
    const { info, otherInfos = [] } = this.topics;
    const frameOf = (other?: CameraInfoMessage): string | undefined =>
      other && frameName(other.header.frame_id);
    return (
      this.#infos.get(info) ??
      otherInfos
        .map((topic) => this.#infos.get(topic))
        .find((other) => frameOf(other) === frameName(header.frame_id))
    );
  }

  /** Depth that lacks the confidence that was asked for might clear what it should not. */
  #withConfidence(frame: RangeFrame, time: number): RangeFrame {
    const { confidence: topic = '' } = this.topics;
    const image =
      this.#confidences.at(time) ?? refuse(`No image with this stamp has come on ${topic}.`);
    if (!haveOneSize(image, frame))
      refuse(
        `${topic} has ${image.width}x${image.height} pixels, but the depth has ${frame.width}x${frame.height}.`,
      );
    return { ...frame, confidence: image.values };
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
      refuse(
        `No CameraInfo has come on ${this.topics.info ?? ''}. Name its topic with --info-topic, or give a calibration with --camera.`,
      );
    const frame = toImageFrame(image, { ...this.#options, camera: this.#cameraOf(info) });
    // Another camera's may be the nearest, where this one's is late or lacking.
    const { amplitude: topic = '', frames } = this.topics;
    const isOwn =
      this.#options.amplitudeTopic !== undefined || namespaceOf(topic) === namespaceOf(frames);
    const amplitude = this.#amplitudes.at(time, isOwn ? undefined : message.header.frame_id);
    if (!amplitude) return frame;
    if (haveOneSize(amplitude, frame)) return { ...frame, amplitude: amplitude.values };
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

const haveOneSize = (image: StoredImage, frame: RangeFrame): boolean =>
  image.width === frame.width && image.height === frame.height;

function isOrganisedCloud(message: FrameMessage): boolean {
  return 'fields' in message && message.width > 1 && message.height > 1;
}
