import type { Outgoing, TfTree } from '@scenewise/ros';
import { frameFeed, objectFeed, runLive } from '@scenewise/ros/node';
import type { Job, LiveOptions } from '@scenewise/ros/node';
import type { Observation, ObservedObject, SourceFrame } from '@scenewise/sdk';
import { chassis, STOP } from '../platform.js';
import type { Platform, Reading, Velocity } from '../platform.js';
import type { Robot } from '../robot.js';

export interface RosOptions extends LiveOptions {
  /** Whether to publish velocities. Without it the robot only looks. */
  drive?: boolean;
  /** By default the server's only topic of each kind. */
  depthTopic?: string;
  detectionsTopic?: string;
  velocityTopic: string;
  /** The tf frames of the world, and of the floor under the robot's middle. */
  fixedFrame: string;
  baseFrame: string;
}

/** Sightings that are kept while no step takes them. */
const MAX_OBJECTS = 1000;
/** Milliseconds that the last stop gets to leave. */
const FLUSH = 300;

/** A real robot behind rosbridge. Its stamps must be on this computer's clock. */
export class RosPlatform implements Platform {
  readonly #options: RosOptions;
  #tf?: TfTree;
  #source?: SourceFrame;
  #objects: ObservedObject[] = [];
  #objectsTime = -Infinity;
  #velocity = STOP;
  #lastStep = -Infinity;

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
    const end = (): void => void setTimeout(() => ended.abort(), FLUSH).unref();
    this.#options.signal?.addEventListener('abort', end);

    const stepAfter = (seconds: number): Outgoing[] => {
      if (isOver()) return this.#command(STOP);
      if (Math.abs(this.now() - this.#lastStep) < seconds) return [];
      this.#lastStep = this.now();
      try {
        robot.step();
        afterStep?.();
      } catch (error) {
        faults.push(error);
      }
      if (isOver()) end();
      return this.#command(isOver() ? STOP : this.#velocity);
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
        this.#objects = [...this.#objects, ...objects].slice(-MAX_OBJECTS);
        this.#objectsTime = time;
        return [];
      },
    };
  }

  #command({ linear, angular }: Velocity): Outgoing[] {
    const { drive, velocityTopic: topic } = this.#options;
    const message = { linear: { x: linear, y: 0, z: 0 }, angular: { x: 0, y: 0, z: angular } };
    return drive ? [{ topic, type: 'geometry_msgs/Twist', message }] : [];
  }
}
