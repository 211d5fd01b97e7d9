import type { Camera, Pose } from '@scenewise/geometry';
import type { RangeFrame } from './frame.js';
import type { Observation, Recording } from './scene.js';

/** A file on a disk, in a browser or in memory. */
export interface InputFile {
  /** The path or name, for messages. */
  name: string;
  size: number;
  /** The whole file, or a part of it; fewer bytes than asked for only at its end. */
  read(offset?: number, length?: number): Promise<Uint8Array>;
  /** The file of that name in the same folder, if there is one. */
  sibling(name: string): Promise<InputFile | undefined>;
}

/** A camera as a calibration gives it. Where that states no size, the image's serves. */
export interface Calibration extends Omit<Camera, 'width' | 'height'> {
  width?: number;
  height?: number;
  /** Metres per count of the camera's images of integers. */
  depthScale?: number;
  /** What the camera's images hold, unless an option says otherwise. */
  kind?: 'depth' | 'range';
}

/** What a frame's file may not say itself. */
export interface FrameOptions {
  camera?: Camera;
  /** It serves where `camera` is absent. */
  calibration?: Calibration;
  /** The optical frame's pose on the base, for a cloud that is in the base's frame or levelled. */
  baseFromCamera?: Pose;
  /** Metres per count: by default 0.001 for images of integers, and otherwise 1. */
  depthScale?: number;
  /** Whether an image holds z along the optical axis (the default) or distance along each ray. */
  kind?: 'depth' | 'range';
  /** A cloud's axes: `body` is x forward and z up, `opengl` y up and z back. By default the points themselves tell. */
  axes?: 'optical' | 'body' | 'swissranger' | 'opengl';
}

/** What to take from a bag or a live connection. Where only one topic fits, it is chosen. */
export interface TopicOptions {
  topics?: readonly string[];
  /** The CameraInfo of a depth image. */
  infoTopic?: string;
  amplitudeTopic?: string;
  /** An Image in which larger is surer. Several cameras take one each, in the order of `topics`. */
  confidenceTopic?: string | readonly string[];
  /** Seconds that are added to a camera's stamps: one number for all, or one for each of `topics`. */
  timeOffset?: number | readonly number[];
  /** By default those in the namespace of the topic that is read. */
  tfTopics?: readonly string[];
  /** The tf frame whose z = 0 is the ground, which gives the camera's mount. */
  baseFrame?: string;
  /** The tf frame that objects are carried into. */
  fixedFrame?: string;
  /** tf frames that are objects. A `*` stands for any text. */
  objectFrames?: readonly string[];
}

/** What a file of poses may not say itself. */
export interface PoseOptions {
  /** The scene of steps that name none. */
  scene?: string;
  /** The unit of positions and sizes, where the file states none. Metres by default. */
  unit?: 'm' | 'cm' | 'mm';
  /** The titles of a table's columns by their usual names, such as `{ qw: 'q_wo_w' }`. */
  columns?: Readonly<Record<string, string>>;
}

export interface ReadOptions extends FrameOptions, PoseOptions, TopicOptions {
  /** Told of what was left out or assumed. */
  onWarning?: (message: string) => void;
  /** Told of a bad frame in a stream, which then goes on. Without it, the error is thrown. */
  onBadFrame?: (error: unknown, index: number) => void;
}

/** A frame, with what its source knows of it. */
export interface SourceFrame {
  frame: RangeFrame;
  /** The exact ROS stamp, since a number of seconds loses nanoseconds. */
  stamp?: { sec: number; nanosec: number };
  /** Its place from 0, when the source is a stream from one camera. */
  index?: number;
  /** The pose of the optical frame on the robot's base. */
  baseFromCamera?: Pose;
  /** The base may lie above the ground, as a `base_link` at axle height does. */
  baseMayBeRaised?: boolean;
  /** The pose of the optical frame in the frame that `frame.frameId` names, if that is another. */
  namedFromCamera?: Pose;
}

/**
 * One file format. It has `frames`, `observations` or both. These yield in the file's order, and
 * throw on bad input only after yielding what came before it.
 */
export interface Reader {
  /** Whether the file is of this format, from its name and its first 4096 bytes. */
  accepts(name: string, head: Uint8Array): boolean;
  frames?(file: InputFile, options: ReadOptions): AsyncIterable<SourceFrame>;
  observations?(file: InputFile, options: ReadOptions): AsyncIterable<Observation>;
  /** Only for a format that names its scenes. Otherwise the observations are one demonstration. */
  recording?(file: InputFile, options: ReadOptions): Promise<Recording>;
}
