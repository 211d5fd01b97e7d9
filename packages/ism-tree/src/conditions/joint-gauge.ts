import {
  add,
  azimuthAbout,
  compose,
  conjugate,
  cross,
  dot,
  fromAxisAngle,
  identity,
  invert,
  multiply,
  norm,
  quantile,
  relative,
  rotate,
  scale,
  subtract,
  transformPoint,
  twistAbout,
  unflatten,
} from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { Match, Measurement } from '@scenewise/ism';
import type { Tolerance } from '@scenewise/plugin-api';
import { residualOf } from '../judge/residual.js';
import { edgesOf, inOneGroup } from '../model/model.js';
import type { Role, Scene, TreeJoint, TreeRelation } from '../model/model.js';
import type { Limits } from '../model/tolerances.js';
import { sampleOf } from '../statistics.js';

/** A joint between two members, or between roles that members are rigidly fixed to. */
export interface JointState {
  roles: [number, number];
  kind: string;
  /** Radians or metres from the first demonstrated step. */
  value: number;
  /** The values that a rule allows. */
  bound?: [least: number, greatest: number];
  /** In the recognition of a scene that repeats a unit: that one's number. */
  unit?: number;
}

/** The values that a role's requirement allows its joint. */
interface Bound {
  role: number;
  range: [number, number];
}

const turn = 2 * Math.PI;
/** So many votes fix where the value is zero. */
const sampledVotes = 15;

/** Reads a hinge or a slider from the poses of its ends, within the range that was taught or beyond it. */
export class JointGauge {
  /** The end in whose frame it is read, and the end that moves there. */
  readonly ends: readonly [from: number, to: number];
  readonly bounds: Bound[] = [];
  readonly #moving: Role;
  readonly #isHinge: boolean;
  /** Whether the moving end's orientation shows the angle. Otherwise its position has to. */
  readonly #turns: boolean;
  readonly #axis: Vec3;
  readonly #origin: Vec3;
  /** One pose of the moving end, and the value there. */
  readonly #home: Pose;
  readonly #homeValue: number;

  constructor(
    { roles }: Scene,
    relation: TreeRelation,
    readonly joint: TreeJoint,
  ) {
    const isPlain = (role: number): boolean => !roles[role].unoriented && !roles[role].symmetry;
    const [a, b] = joint.roles;
    const isSwapped = !isPlain(a) && isPlain(b);
    this.ends = isSwapped ? [b, a] : [a, b];
    this.#moving = roles[this.ends[1]];
    this.#isHinge = joint.kind === 'revolute';
    this.#turns = isPlain(this.ends[1]);
    const poseAt = (vote: number): Pose => {
      const pose = unflatten(relation.votes[vote]);
      return relation.role === this.ends[1] ? pose : invert(pose);
    };
    const votes = sampleOf([...relation.votes.keys()], sampledVotes);
    const last = relation.votes.length - 1;
    const home = (this.#home = poseAt(last));
    this.#axis = isSwapped ? scale(rotate(home.orientation, joint.axis), -1) : joint.axis;
    this.#origin = isSwapped ? transformPoint(home, joint.origin) : joint.origin;
    this.#homeValue = quantile(
      votes.map((vote) =>
        this.#near(joint.values[vote] - this.#wayTo(poseAt(vote), this.#turns), joint.values[last]),
      ),
      1 / 2,
    );
  }

  /** `to` is where the moving end is seen from the other. Of a hinge's values a turn apart, it is the one nearest to `usual`. */
  read(
    to: Pose,
    isOriented: boolean,
    usual = (this.joint.range[0] + this.joint.range[1]) / 2,
  ): number {
    return this.#near(this.#homeValue + this.#wayTo(to, this.#turns && isOriented), usual);
  }

  /** The value, unless the moving end has left the joint's path. Both poses are in one frame. */
  readOnPath(from: Pose, to: Measurement, limits: Limits): number | undefined {
    const value = this.read(relative(from, unflatten(to.pose)), to.oriented);
    const pose = compose(from, this.poseAt(value));
    const { symmetry, unoriented } = this.#moving;
    const { shifted, turned } = residualOf({ pose, limits, symmetry }, to);
    return Math.max(shifted, unoriented ? 0 : turned) > 1 ? undefined : value;
  }

  readIn({ poses, assignments }: Match, usual: number): number | undefined {
    const [from, end] = [poses[this.ends[0]], this.ends[1]];
    const object = assignments[end]?.object;
    const to = object?.pose ?? poses[end];
    return (
      from &&
      to &&
      this.read(relative(unflatten(from), unflatten(to)), object?.oriented ?? true, usual)
    );
  }

  /** The standard deviation of a reading, given those of its ends. */
  deviationOf(to: Pose, isOriented: boolean, [from, own]: readonly Tolerance[]): number {
    const shift = Math.hypot(from.metres, own.metres);
    const armTo = (point: Vec3): number => norm(cross(this.#axis, subtract(to.position, point)));
    if (!this.#isHinge) return Math.hypot(shift, from.radians * armTo([0, 0, 0]));
    if (this.#turns && isOriented) return Math.hypot(from.radians, own.radians);
    return Math.hypot(shift, from.radians * norm(to.position)) / armTo(this.#origin);
  }

  /** Where the moving end is at a value, seen from the other. */
  poseAt(value: number): Pose {
    const way = value - this.#homeValue;
    if (!this.#isHinge)
      return compose({ ...identity(), position: scale(this.#axis, way) }, this.#home);
    const orientation = fromAxisAngle(this.#axis, way);
    const position = add(this.#origin, rotate(orientation, scale(this.#origin, -1)));
    return compose({ position, orientation }, this.#home);
  }

  stateAt(value: number): JointState {
    const { roles, kind } = this.joint;
    if (this.bounds.length === 0) return { roles: [...roles], kind, value };
    const least = Math.max(...this.bounds.map(({ range }) => range[0]));
    const greatest = Math.min(...this.bounds.map(({ range }) => range[1]));
    // On a hinge that goes all the way round, 359° is just short of closed.
    const near = this.#near(value, (least + greatest) / 2);
    return {
      roles: [...roles],
      kind,
      value: near >= least && near <= greatest ? near : value,
      bound: [least, greatest],
    };
  }

  #wayTo({ position, orientation }: Pose, byOrientation: boolean): number {
    const home = this.#home;
    if (!this.#isHinge) return dot(this.#axis, subtract(position, home.position));
    return byOrientation
      ? twistAbout(this.#axis, multiply(orientation, conjugate(home.orientation)))
      : azimuthAbout(
          this.#axis,
          subtract(home.position, this.#origin),
          subtract(position, this.#origin),
        );
  }

  #near(value: number, usual: number): number {
    return this.#isHinge ? value - turn * Math.round((value - usual) / turn) : value;
  }
}

/**
 * A role's bound concerns the joint that it is an end of, or else that a part rigidly fixed to it is. Of
 * several, as in an arm, it is the one on the side of the scene's root.
 */
export function gaugesOf(scene: Scene): JointGauge[] {
  const edges = edgesOf(scene.isms);
  const hinged = edges.flatMap(({ relation }) => {
    const { joint } = relation;
    return joint?.kind === 'revolute' || joint?.kind === 'prismatic'
      ? { gauge: new JointGauge(scene, relation, joint), outer: relation.role }
      : [];
  });
  for (const [role, { requires }] of scene.roles.entries()) {
    if (!requires?.joint) continue;
    const { kind, range } = requires.joint;
    const isFixedTo = (end: number): boolean => end === role || inOneGroup(scene.groups)(role, end);
    const own = hinged.filter(
      ({ gauge }) => gauge.joint.kind === kind && gauge.ends.some(isFixedTo),
    );
    const chosen = own.find(({ outer }) => isFixedTo(outer)) ?? own.at(0);
    chosen?.gauge.bounds.push({ role, range });
  }
  return hinged.map(({ gauge }) => gauge);
}
