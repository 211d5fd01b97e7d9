import { absoluteName, toStamp } from '@scenewise/ros';
import type { Outgoing, TfTree, Topic } from '@scenewise/ros';
import { frameFeed, objectFeed, runLive } from '@scenewise/ros/node';
import type { Job, LiveOptions } from '@scenewise/ros/node';
import { ScenewiseError } from '@scenewise/sdk';
import type { Observation, ObservedObject, SourceFrame } from '@scenewise/sdk';
import { chassis, stop } from '../platform.js';
import type { Platform, Reading, Velocity } from '../platform.js';
import type { Robot } from '../robot.js';

export interface RosOptions extends LiveOptions {
  /** Whether to publish velocities. Without it the robot only looks. */
  drive?: boolean;
  /** By default the server's only topic of each kind. */
  depthTopic?: string;
  detectionsTopic?: string;
  velocityTopic: string;
  /** Whether the base takes TwistStamped, for a server that does not list that topic. */
  stamped?: boolean;
  /** The tf frames of the world, and of the floor under the robot's middle. */
  fixedFrame: string;
  baseFrame: string;
}

/** Sightings that are kept while no step takes them. */
const maxObjects = 1000;
/** Milliseconds that the last stop gets to leave. */
const flush = 300;

const twistType = 'geometry_msgs/Twist';
const twistStamped = 'geometry_msgs/TwistStamped';

/** A real robot behind rosbridge. Its stamps must be on this computer's clock. */
export class RosPlatform implements Platform {
  readonly #options: RosOptions;
  #tf?: TfTree;
  #source?: SourceFrame;
  #objects: ObservedObject[] = [];
  #objectsTime = -Infinity;
  #velocity = stop;
  #lastStep = -Infinity;
  #velocityType = twistType;

  constructor(options: RosOptions) {
    this.#options = options;
  }

  now(): number {
    return Date.now() / 1000;
  }

  sense(): Reading | undefined {
    const { fixedFrame, baseFrame } = this.#options;
    const objects = this.#objects.splice(0);
    const { frame, baseFromCamera } = this.#source ?? {};
    this.#source = undefined;
    if (frame?.time === undefined || !baseFromCamera) return undefined;
    const worldFromBase = this.#tf?.lookup(fixedFrame, baseFrame, frame.time);
    const time = Math.min(frame.time, this.#objectsTime);
    return worldFromBase && { time, worldFromBase, baseFromCamera, frame, objects };
  }

  drive(velocity: Velocity): void {
    this.#velocity = velocity;
  }

  /** Steps the robot until it is finished or `signal` aborts. The last thing sent is a stop. */
  async run(robot: Robot, afterStep?: () => void): Promise<void> {
    const ended = new AbortController();
    const faults: unknown[] = [];
    const isOver = (): boolean =>
      robot.isFinished || faults.length > 0 || this.#options.signal?.aborted === true;
    const end = (): void => void setTimeout(() => ended.abort(), flush).unref();
    this.#options.signal?.addEventListener('abort', end);

    const stepAfter = (seconds: number): Outgoing[] => {
      if (isOver()) return this.#command(stop);
      if (Math.abs(this.now() - this.#lastStep) < seconds) return [];
      this.#lastStep = this.now();
      try {
        robot.step();
        afterStep?.();
      } catch (error) {
        faults.push(error);
      }
      if (isOver()) end();
      return this.#command(isOver() ? stop : this.#velocity);
    };
    const jobs = [this.#depthJob(stepAfter), this.#objectsJob()];
    await runLive(jobs, { ...this.#options, signal: ended.signal });
    if (faults.length > 0) throw faults[0];
  }

  /** A frame brings the next step, if that is nearly due. So does silence, and that step stops. */
  #depthJob(stepAfter: (seconds: number) => Outgoing[]): Job<SourceFrame> {
    const { depthTopic, baseFrame, onWarning } = this.#options;
    const frames = frameFeed({ topics: depthTopic ? [depthTopic] : [], baseFrame, onWarning });
    return {
      name: 'depth',
      feed: (topics) => {
        const feed = frames(topics);
        this.#tf = feed?.assembler.tf;
        if (feed && this.#options.drive) this.#velocityType = this.#velocityTypeIn(topics);
        return feed;
      },
      handle: (source) => {
        this.#source = source;
        return stepAfter(0.7 * chassis.period);
      },
      idle: () => stepAfter(1.5 * chassis.period),
    };
  }

  #objectsJob(): Job<Observation> {
    const { detectionsTopic, fixedFrame, onWarning } = this.#options;
    return {
      name: 'objects',
      feed: objectFeed({ topics: detectionsTopic ? [detectionsTopic] : [], fixedFrame, onWarning }),
      handle: ({ objects, time = this.now() }) => {
        this.#objects = [...this.#objects, ...objects].slice(-maxObjects);
        this.#objectsTime = time;
        return [];
      },
    };
  }

  /** A base takes a Twist or, from ROS 2 Jazzy on, a TwistStamped. It ignores the other. */
  #velocityTypeIn(topics: Topic[] = []): string {
    const { velocityTopic, stamped, onWarning } = this.#options;
    const type = topics.find(({ name }) => name === absoluteName(velocityTopic))?.type;
    if (type === twistType || type === twistStamped) return type;
    if (type !== undefined) {
      const message = `${velocityTopic} is a ${type}, but must be a Twist or a TwistStamped.`;
      throw new ScenewiseError('invalid-input', message);
    }
    if (stamped) return twistStamped;
    onWarning?.(
      `The server does not list ${velocityTopic}, so a Twist is sent. If the base takes a TwistStamped, start it first, or give --stamped.`,
    );
    return twistType;
  }

  #command({ linear, angular }: Velocity): Outgoing[] {
    const { drive, velocityTopic: topic, baseFrame } = this.#options;
    const type = this.#velocityType;
    const twist = { linear: { x: linear, y: 0, z: 0 }, angular: { x: 0, y: 0, z: angular } };
    const header = { stamp: toStamp(this.now()), frame_id: baseFrame };
    return drive ? [{ topic, type, message: type === twistType ? twist : { header, twist } }] : [];
  }
}
