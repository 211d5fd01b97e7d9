import { quote } from '@scenewise/errors';
import { compose, transformPoint } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Observation, ObservedObject, ReadOptions } from '@scenewise/plugin-api';
import { Assembler, warnOnce } from './assembler.js';
import { headerOf, objectsOf } from './detections.js';
import type { DetectionsMessage } from './detections.js';
import { frameName, timeOf } from './messages.js';
import type { ObjectTopics } from './topics.js';

/** Seconds within which tf messages about different objects make one observation. */
const ROUND = 0.05;

interface TfObjects {
  revision: number;
  frames: string[];
  movers: Set<string | undefined>;
}

/** Makes observations in one fixed frame, from detections and from tf frames that are objects. */
export class ObjectAssembler extends Assembler<Observation> {
  readonly #patterns: RegExp[];
  readonly #warn: (message: string) => void;
  #fixedFrame?: string;
  #round?: { start: number; time: number; movers: Set<string> };
  #found?: TfObjects;
  #count = 0;

  constructor(topics: ObjectTopics, options: ReadOptions, patience: number) {
    super(topics.detections, topics.tf, patience);
    this.#patterns = (options.objectFrames ?? []).map(toPattern);
    this.#fixedFrame = options.fixedFrame && frameName(options.fixedFrame);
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

  /** By default the root of the tree, as it stands at the first observation. */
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
      const objects = objectsOf(message as DetectionsMessage);
      if (objects.length === 0)
        return { time, ...(frame && { frameId: this.#fixedFor(frame) }), objects };
      const frameId = (this.#fixedFrame = this.#fixedFor(frame));
      if (frameId === frame) return { time, ...(frame && { frameId }), objects };
      const fixedFromSensor = this.tf.lookup(frameId, frame, time);
      if (fixedFromSensor)
        return { time, frameId, objects: objects.map((object) => carry(fixedFromSensor, object)) };
      this.#warn(
        `Detections are left out where tf does not lead from ${quote(frameId)} to ${quote(frame)} at their time.`,
      );
      return undefined;
    };
    const place = `${topic}, message ${++this.#count}`;
    this.wait({ place, arrival, bytes: 0, isReady: () => this.#canPlace(frame, time), build });
  }

  /** Objects are published one by one, so a round lasts until one of them comes again. */
  protected override moved(frame: string, time: number, arrival: number): void {
    if (this.#patterns.length === 0 || !this.#objects.movers.has(frame)) return;
    if (
      this.#round &&
      !this.#round.movers.has(frame) &&
      Math.abs(time - this.#round.start) <= ROUND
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

function carry(fixedFromSensor: Pose, object: ObservedObject): ObservedObject {
  const { position, orientation } = object;
  if (orientation) return { ...object, ...compose(fixedFromSensor, { position, orientation }) };
  return { ...object, position: transformPoint(fixedFromSensor, position) };
}
