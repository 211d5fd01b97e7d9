import { textType, toJsonMessage, toStamp } from '@scenewise/ros';
import type { Outgoing, TfTree } from '@scenewise/ros';
import { frameFeed, objectFeed, runLive } from '@scenewise/ros/node';
import type { Graph, Job, LiveOptions, Turn } from '@scenewise/ros/node';
import { ScenewiseError } from '@scenewise/sdk';
import type { Observation, ObservedObject, SourceFrame } from '@scenewise/sdk';
import { chassis, stop } from '../platform.js';
import type { Platform, Reading, Velocity } from '../platform.js';
import type { Robot } from '../robot.js';

export interface RosOptions extends LiveOptions {
  /** Whether to publish velocities. Without it the robot only looks. */
  drive?: boolean;
  /** By default the robot's only topic of each kind. */
  depthTopic?: string;
  detectionsTopic?: string;
  velocityTopic: string;
  /** Whether the base takes TwistStamped, where that topic is not listed. */
  stamped?: boolean;
  /** The tf frames of the world, and of the floor under the robot's middle. */
  fixedFrame: string;
  baseFrame: string;
}

/** Sightings that are kept while no step takes them. */
const maxObjects = 1000;

const twistType = 'geometry_msgs/Twist';
const twistStamped = 'geometry_msgs/TwistStamped';

/** A real robot, behind either link. Its stamps must be on this computer's clock, or the simulated one. */
export class RosPlatform implements Platform {
  readonly #options: RosOptions;
  #tf?: TfTree;
  #source?: SourceFrame;
  #objects: ObservedObject[] = [];
  #objectsTime = -Infinity;
  #velocity = stop;
  #lastStep = -Infinity;
  /** Undefined until it may drive. */
  #velocityType?: string;
  #now = 0;

  constructor(options: RosOptions) {
    this.#options = options;
  }

  now(): number {
    return this.#now;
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

  /**
   * Steps the robot until it is finished or `signal` aborts. The last things sent are a stop, and
   * its report.
   */
  async run(robot: Robot, afterStep?: () => void): Promise<void> {
    const { signal } = this.#options;
    const finished = new AbortController();
    const faults: unknown[] = [];

    const stepAfter = (seconds: number, now: number): Outgoing[] => {
      if (finished.signal.aborted || Math.abs(now - this.#lastStep) < seconds) return [];
      this.#now = this.#lastStep = now;
      try {
        robot.step();
        afterStep?.();
      } catch (error) {
        faults.push(error);
      }
      const isOver = robot.isFinished || faults.length > 0;
      if (isOver) finished.abort();
      return this.#command(isOver ? stop : this.#velocity);
    };
    const end = ({ now }: Turn): Outgoing[] => {
      this.#now = now;
      const { state, scenes } = robot;
      return [...this.#command(stop), toJsonMessage('report', { state, scenes })];
    };
    const depth = { ...this.#depthJob(stepAfter), outputs: { report: textType }, end };
    await runLive([depth, this.#objectsJob()], {
      ...this.#options,
      signal: AbortSignal.any([finished.signal, ...(signal ? [signal] : [])]),
    });
    if (faults.length > 0) throw faults[0];
  }

  /** A frame brings the next step, if that is nearly due. So does silence, and that step stops. */
  #depthJob(stepAfter: (seconds: number, now: number) => Outgoing[]): Job<SourceFrame> {
    const { depthTopic, baseFrame, drive, onWarning } = this.#options;
    const frames = frameFeed({ topics: depthTopic ? [depthTopic] : [], baseFrame, onWarning });
    return {
      name: 'depth',
      feed: (graph) => {
        const feed = frames(graph);
        if (feed.assembler && drive) this.#velocityType = this.#velocityTypeIn(graph);
        return feed;
      },
      handle: (source, { now, tf }) => {
        [this.#source, this.#tf] = [source, tf];
        return stepAfter(0.7 * chassis.period, now);
      },
      idle: ({ now }) => stepAfter(1.5 * chassis.period, now),
    };
  }

  #objectsJob(): Job<Observation> {
    const { detectionsTopic, fixedFrame, onWarning } = this.#options;
    return {
      name: 'objects',
      feed: objectFeed({ topics: detectionsTopic ? [detectionsTopic] : [], fixedFrame, onWarning }),
      handle: ({ objects, time }, { now }) => {
        this.#objects = [...this.#objects, ...objects].slice(-maxObjects);
        this.#objectsTime = time ?? now;
        return [];
      },
    };
  }

  /** A base takes a Twist or, from ROS 2 Jazzy on, a TwistStamped. It ignores the other. */
  #velocityTypeIn({ topics = [], resolve }: Graph): string {
    if (this.#velocityType) return this.#velocityType;
    const { velocityTopic, stamped, onWarning } = this.#options;
    const type = topics.find(({ name }) => name === resolve(velocityTopic))?.type;
    if (type === twistType || type === twistStamped) return type;
    if (type !== undefined) {
      const message = `${velocityTopic} is a ${type}, but must be a Twist or a TwistStamped.`;
      throw new ScenewiseError('invalid-input', message);
    }
    if (stamped) return twistStamped;
    onWarning?.(
      `${velocityTopic} is not listed, so a Twist is sent. If the base takes a TwistStamped, start it first, or give --stamped.`,
    );
    return twistType;
  }

  #command({ linear, angular }: Velocity): Outgoing[] {
    const { velocityTopic: topic, baseFrame } = this.#options;
    const type = this.#velocityType;
    const twist = { linear: { x: linear, y: 0, z: 0 }, angular: { x: 0, y: 0, z: angular } };
    const header = { stamp: toStamp(this.now()), frame_id: baseFrame };
    return type ? [{ topic, type, message: type === twistType ? twist : { header, twist } }] : [];
  }
}
