import { quote } from '@scenewise/errors';
import { compose, transformPoint } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Observation, ObservedObject, ReadOptions } from '@scenewise/plugin-api';
import { Assembler, warnOnce } from './assembler.js';
import { rotateCovariance } from './covariance.js';
import { headerOf, isTurned, objectsOf } from './detections.js';
import type { DetectionsMessage } from './detections.js';
import { frameName, timeOf } from './messages.js';
import type { ObjectTopics } from './topics.js';

/** Seconds within which tf messages about different objects make one observation. */
const roundSeconds = 0.05;

interface TfObjects {
  revision: number;
  frames: string[];
  movers: Set<string | undefined>;
}

/** A frame that was taken for the root of tf has proved to lie below `frameId`. */
export interface NewRoot {
  earlier: string;
  frameId: string;
  /** Absent where the link moves, so that its pose now says nothing of earlier times. */
  rootFromEarlier?: Pose;
}

/** `newRoot` comes in an observation of its own, and concerns all those before it. */
export type PlacedObservation = Observation & { newRoot?: NewRoot };

/** Makes observations in one fixed frame, from detections and from tf frames that are objects. */
export class ObjectAssembler extends Assembler<PlacedObservation> {
  /** Whether the detector has given any orientation but the unset one. */
  givesOrientations = false;
  readonly #patterns: RegExp[];
  readonly #warn: (message: string) => void;
  readonly #isFrameGiven: boolean;
  #fixedFrame?: string;
  #lastTime?: number;
  #round?: { start: number; time: number; movers: Set<string> };
  #found?: TfObjects;
  #count = 0;

  constructor(topics: ObjectTopics, options: ReadOptions, patience: number) {
    super(topics.detections, topics.tf, patience);
    this.#patterns = (options.objectFrames ?? []).map(toPattern);
    this.#fixedFrame = options.fixedFrame && frameName(options.fixedFrame);
    this.#isFrameGiven = Boolean(options.fixedFrame);
    this.#warn = warnOnce(options.onWarning);
  }

  /** The tf frames that are objects, and the frames whose motion moves one of them. */
  get #objects(): TfObjects {
    const { tf } = this;
    if (this.#found?.revision === tf.revision) return this.#found;
    const frames = tf.frames.filter(
      (frame) =>
        frame !== tf.rootOf(frame) && this.#patterns.some((pattern) => pattern.test(frame)),
    );
    const movers = new Set(frames.map((frame) => tf.moverOf(frame)));
    return (this.#found = { revision: tf.revision, frames, movers });
  }

  override take(now: number): (() => PlacedObservation | undefined)[] {
    const earlier = this.#fixedFrame;
    if (this.#isFrameGiven || earlier === undefined) return super.take(now);
    const frameId = this.tf.rootOf(earlier);
    // In a tree that loops, each frame's root is another.
    if (frameId === earlier || this.tf.rootOf(frameId) !== frameId) return super.take(now);
    this.#fixedFrame = frameId;
    const rootFromEarlier = this.tf.moverOf(earlier)
      ? undefined
      : this.tf.lookup(frameId, earlier, 0);
    const newRoot = { earlier, frameId, rootFromEarlier };
    return [() => ({ time: this.#lastTime, frameId, objects: [], newRoot }), ...super.take(now)];
  }

  /** By default the root of the first observation's tree. */
  #fixedFor(frame: string): string {
    return this.#fixedFrame ?? this.tf.rootOf(frame);
  }

  #canPlace(frame: string, time: number): boolean {
    return this.isTfSettled && !this.tf.isBehind(this.#fixedFor(frame), frame, time);
  }

  protected receive(topic: string, message: unknown, arrival: number): void {
    const header = headerOf(message as DetectionsMessage);
    const [frame, time] = [frameName(header.frame_id), timeOf(header, arrival)];
    const build = (): Observation | undefined => {
      this.#lastTime = time;
      const objects = this.#objectsIn(message as DetectionsMessage);
      if (objects.length === 0)
        return { time, ...(frame && { frameId: this.#fixedFor(frame) }), objects };
      const frameId = (this.#fixedFrame = this.#fixedFor(frame));
      if (frameId === frame) return { time, ...(frame && { frameId }), objects };
      const fixedFromSensor = this.tf.lookup(frameId, frame, time);
      if (fixedFromSensor) return carryObservation({ time, objects }, frameId, fixedFromSensor);
      this.leftOut = this.tf.missingLink(frameId, frame, time);
      this.#warn(
        `Detections are left out where tf does not lead from ${quote(frameId)} to ${quote(frame)} at their time. --fixed-frame chooses another frame.`,
      );
      return undefined;
    };
    const place = `${topic}, message ${++this.#count}`;
    this.wait({ place, arrival, bytes: 0, isReady: () => this.#canPlace(frame, time), build });
  }

  #objectsIn(message: DetectionsMessage): ObservedObject[] {
    const objects = objectsOf(message);
    this.givesOrientations ||= objects.some(isTurned);
    if (!this.givesOrientations) for (const object of objects) delete object.orientation;
    return objects;
  }

  /** Objects are published one by one, so a round lasts until one of them comes again. */
  protected override moved(frame: string, time: number, arrival: number): void {
    if (this.#patterns.length === 0 || !this.#objects.movers.has(frame)) return;
    if (
      this.#round &&
      !this.#round.movers.has(frame) &&
      Math.abs(time - this.#round.start) <= roundSeconds
    ) {
      this.#round.movers.add(frame);
      this.#round.time = Math.max(this.#round.time, time);
      return;
    }
    const round = (this.#round = { start: time, time, movers: new Set([frame]) });
    this.wait({
      place: `tf at ${time} s`,
      arrival,
      bytes: 0,
      isReady: () =>
        round !== this.#round &&
        this.#objects.frames.every((object) => this.#canPlace(object, round.time)),
      build: () => this.snapshot(round.time),
    });
  }

  /** The objects that tf can place at `time`; undefined when there are none. */
  snapshot(time: number): Observation | undefined {
    const { frames } = this.#objects;
    if (frames.length === 0) return undefined;
    this.#lastTime = time;
    const frameId = (this.#fixedFrame = this.#fixedFor(frames[0]));
    const objects = frames.flatMap((type) => {
      const pose = this.tf.lookup(frameId, type, time);
      return pose ? [{ type, id: '', ...pose }] : [];
    });
    return objects.length > 0 ? { time, frameId, objects } : undefined;
  }
}

function toPattern(glob: string): RegExp {
  const literals = frameName(glob)
    .split('*')
    .map((text) => text.replace(/\W/g, '\\$&'));
  return new RegExp(`^${literals.join('.*')}$`);
}

/** The observation in the frame `frameId`. */
export function carryObservation<Step extends Observation>(
  step: Step,
  frameId: string,
  fixedFromSensor: Pose,
): Step {
  return {
    ...step,
    frameId,
    objects: step.objects.map((object) => carry(fixedFromSensor, object)),
  };
}

function carry(fixedFromSensor: Pose, object: ObservedObject): ObservedObject {
  const { position, orientation, covariance } = object;
  return {
    ...object,
    ...(orientation
      ? compose(fixedFromSensor, { position, orientation })
      : { position: transformPoint(fixedFromSensor, position) }),
    ...(covariance && { covariance: rotateCovariance(fixedFromSensor.orientation, covariance) }),
  };
}
