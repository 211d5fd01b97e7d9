import { quote } from '@scenewise/errors';
import { refuse } from '@scenewise/formats/frames';
import { compose, distance, norm, rotate } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { ReadOptions, SourceFrame } from '@scenewise/plugin-api';
import { warnOnce } from './assembler.js';
import { frameName } from './messages.js';
import { isWorldFrame } from './tf-tree.js';
import type { TfTree } from './tf-tree.js';
import { listed } from './topics.js';

/** Where a frame was taken. The world is a fixed frame, such as `odom`. */
export interface WorldPose {
  /** The fixed frame's name. */
  frameId: string;
  /** The pose of the optical frame. */
  worldFromCamera: Pose;
  /** The robot's base, where it is known. */
  base?: { frameId: string; worldFromBase: Pose };
}

type Mounting = Pick<SourceFrame, 'baseFromCamera' | 'baseMayBeRaised'>;

/** In order of preference. REP 120 puts the first on the ground. */
const usualBases = ['base_footprint', 'base_link'];
/** Seconds for which a mount outlives its stamp: it seldom moves. */
const mountHold = 10;
/** A mount that puts the camera lower, or turns it further up, describes something else. */
const leastHeight = 0.02;
const mostUpward = 0.9;
/** REP 103's optical frame in a camera's body frame, whose x is forward and whose z is up. */
const bodyFromOptical: Pose = { position: [0, 0, 0], orientation: [-0.5, 0.5, -0.5, 0.5] };
/** The sine by which an axis must rise, or may, to count as pointing up, or as level. */
const tilted = 0.3;
/** Metres within which two tf frames are on one camera. */
const cameraSize = 0.1;

/** Finds in tf where a sensor is: on the robot, and in the world. */
export class CameraPoses {
  readonly #tf: TfTree;
  readonly #options: ReadOptions;
  readonly #bases: string[];
  readonly #warn: (message: string) => void;

  constructor(tf: TfTree, options: ReadOptions) {
    this.#tf = tf;
    this.#options = options;
    this.#bases = options.baseFrame ? [frameName(options.baseFrame)] : usualBases;
    this.#warn = warnOnce(options.onWarning);
  }

  /** Whether waiting would not change the mount. Until tf `isSettled`, a better base may appear. */
  hasMount(sensor: string, time: number, isSettled: boolean): boolean {
    const base = this.#baseOf(sensor);
    const isFinal = isSettled || (base !== undefined && base !== usualBases[1]);
    return isFinal && !(base !== undefined && this.#tf.isBehind(base, sensor, time));
  }

  /** Whether waiting would not change the pose in the world. */
  hasWorld(sensor: string, time: number): boolean {
    const { world, carrier } = this.#chainOf(sensor);
    return world === undefined || !this.#tf.isBehind(world, carrier, time);
  }

  /**
   * Gazebo, and some drivers, stamp an image with the camera's body frame. That has its z up and its
   * y level, or an optical frame at its place. Undefined for a frame that is optical itself.
   */
  opticalIn(sensor: string, time: number): Pose | undefined {
    if (sensor.includes('optical')) return undefined;
    const placeOf = (parent: string, child: string): Pose | undefined =>
      this.#tf.lookup(parent, child, time, mountHold);
    const base = this.#baseOf(sensor);
    const mount = base === undefined || base === sensor ? undefined : placeOf(base, sensor);
    const [, y, z] = mount ? axesOf(mount).map((axis) => axis[2]) : [0, 0, 0];
    const isBody =
      (z > tilted && Math.abs(y) < tilted) ||
      this.#tf.frames.some(
        (frame) => frame.includes('optical') && isOptical(placeOf(sensor, frame)),
      );
    return isBody ? bodyFromOptical : undefined;
  }

  /** What tf lacks to give the camera's mount, or else its place in the world if that `isWanted`. */
  missingLink(sensor: string, time: number, isWanted = false): string | undefined {
    const { world, base, carrier, mount } = this.#chainOf(sensor);
    const known = this.#bases.find((name) => this.#tf.frames.includes(name));
    const toCamera = mount
      ? undefined
      : this.#tf.missingLink(base ?? known ?? this.#bases[0], sensor, time, mountHold);
    if (!isWanted) return toCamera;
    if (world !== undefined) return this.#tf.missingLink(world, carrier, time) ?? toCamera;
    return toCamera ?? `tf has no odometry: no link leads to ${quote(this.#tf.rootOf(carrier))}.`;
  }

  mountOf(sensor: string, sensorFromCamera: Pose, time: number): Mounting {
    const { baseFrame } = this.#options;
    const base = this.#baseOf(sensor);
    if (base === undefined && baseFrame) {
      refuse(
        `tf does not lead from ${quote(baseFrame)} to ${quote(sensor)}. Its frames are ${listed(this.#tf.frames) || 'none'}.`,
      );
    }
    const baseFromSensor =
      base === undefined ? undefined : this.#tf.lookup(base, sensor, time, mountHold);
    if (!baseFromSensor) return {};
    const baseFromCamera = compose(baseFromSensor, sensorFromCamera);
    if (
      baseFromCamera.position[2] >= leastHeight &&
      rotate(baseFromCamera.orientation, [0, 0, 1])[2] <= mostUpward
    ) {
      return { baseFromCamera, baseMayBeRaised: !baseFrame && base === usualBases[1] };
    }
    this.#warn(
      `tf's mount is not used: it does not show ${quote(sensor)} as an optical frame above ${quote(base)}.`,
    );
    return {};
  }

  /** Undefined where tf does not place the camera at that time, or gave it no usable mount. */
  worldOf(
    sensor: string,
    sensorFromCamera: Pose,
    time: number,
    mounting: Mounting,
  ): WorldPose | undefined {
    const { world, base, carrier, mount } = this.#chainOf(sensor);
    if (world === undefined || (base !== undefined && !mount && !mounting.baseFromCamera))
      return undefined;
    const worldFromCarrier = this.#tf.lookup(world, carrier, time);
    if (!worldFromCarrier) return undefined;
    const worldFromBase = base === undefined ? undefined : this.#tf.lookup(world, base, time);
    return {
      frameId: world,
      worldFromCamera: compose(worldFromCarrier, mount ?? sensorFromCamera),
      base: base !== undefined && worldFromBase ? { frameId: base, worldFromBase } : undefined,
    };
  }

  #baseOf(sensor: string): string | undefined {
    return this.#bases.find((base) => this.#tf.connects(base, sensor));
  }

  /** tf places the `carrier`. With a given mount that is the base, which need not lead to the sensor. */
  #chainOf(sensor: string): { world?: string; base?: string; carrier: string; mount?: Pose } {
    const { baseFromCamera: mount } = this.#options;
    const base =
      this.#baseOf(sensor) ?? (mount && this.#bases.find((name) => this.#tf.frames.includes(name)));
    const world = this.#worldAbove(base ?? sensor);
    return mount && base !== undefined
      ? { world, base, carrier: base, mount }
      : { world, base, carrier: sensor };
  }

  /** With no odometry the root is a part of the robot, and a map in it would drive along. */
  #worldAbove(frame: string): string | undefined {
    const { fixedFrame } = this.#options;
    if (fixedFrame) return frameName(fixedFrame);
    const root = this.#tf.rootOf(frame);
    const movesInRoot = this.#tf.moverOf(frame) !== undefined && !usualBases.includes(root);
    return movesInRoot || isWorldFrame(root) ? root : undefined;
  }
}

function axesOf({ orientation }: Pose): Vec3[] {
  return [
    rotate(orientation, [1, 0, 0]),
    rotate(orientation, [0, 1, 0]),
    rotate(orientation, [0, 0, 1]),
  ];
}

/** Whether a pose in some frame is where that frame's optical frame would be. */
function isOptical(pose: Pose | undefined): boolean {
  if (!pose || norm(pose.position) > cameraSize) return false;
  const expected = axesOf(bodyFromOptical);
  return axesOf(pose).every((axis, at) => distance(axis, expected[at]) < tilted);
}
