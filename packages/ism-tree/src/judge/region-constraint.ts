import {
  carried,
  compose,
  flatten,
  invert,
  relative,
  subtract,
  unflatten,
} from '@scenewise/geometry';
import type { FlatPose, Pose, Vec3 } from '@scenewise/geometry';
import { idealFor, liesIn, nearestIn } from '@scenewise/ism';
import type { Measurement, Placed } from '@scenewise/ism';
import type { Region } from '@scenewise/plugin-api';
import type { Scene, TreeEdge } from '../model/model.js';
import type { Constraint, State, Support, Suspect } from './constraint.js';
import type { Expectation } from './residual.js';
import { suspectAt } from './vote-constraint.js';

/** The limit for a pose that is on a border, or beyond it. */
const hair = 1e-9;
/** The work of bringing one pose into the frame of another. */
const frameWork = 5;

/** A relation that holds exactly when the one end lies in one of the other's regions. */
export class RegionConstraint implements Constraint {
  /** The holder, whose frame the regions are in, and the role that it holds. */
  readonly roles: readonly [number, number];
  readonly regions: readonly Region[];
  readonly #scene: Scene;
  readonly #usual: Pose;

  constructor(scene: Scene, { reference, relation }: TreeEdge) {
    this.roles = [reference, relation.role];
    this.regions = relation.regions ?? [];
    this.#scene = scene;
    this.#usual = unflatten(relation.votes[0]);
  }

  enforce(solution: State): Suspect[] | undefined {
    const [holder, held] = this.roles;
    const own = solution.measurementOf(held);
    const isBroken = own && this.admit(solution, held, own) === false;
    return isBroken ? [suspectAt(solution, held), suspectAt(solution, holder)] : undefined;
  }

  admit(solution: State, role: number, own: Measurement): Support | false | undefined {
    const { placed } = this.#endsOf(solution, role, own) ?? {};
    if (!placed) return undefined;
    if (!this.regions.some((region) => liesIn(region, placed))) return false;
    const against = (): number[] => this.roles.filter((end) => end !== role);
    return { misfit: 0, residual: { metres: 0, radians: 0 }, against };
  }

  /** Within a region, the pose is its own expectation, and its limits are the room that it has. */
  expect(
    solution: State,
    role: number,
    near: Measurement,
    margin = 0,
  ): (Expectation & { pivot: Vec3 }) | undefined {
    const ends = this.#endsOf(solution, role, near);
    if (!ends) return undefined;
    const { frame, held, placed } = ends;
    const roomIn = ({ min, max }: Region, at: Vec3): Vec3 =>
      at.map((part, axis) => Math.max(hair, Math.min(part - min[axis], max[axis] - part))) as Vec3;
    const nearest = nearestIn(this.regions, placed, margin);
    const { position } = nearest;
    const region = this.regions
      .filter((one) => liesIn(one, { ...placed, ...nearest }))
      .reduce(
        (a, b) => (Math.min(...roomIn(b, position)) > Math.min(...roomIn(a, position)) ? b : a),
        this.regions[nearest.region],
      );
    const limit = region.orientation;
    const orientation = limit && margin === 0 ? idealFor(limit, placed) : nearest.orientation;
    const [isHeld, aim] = [role === this.roles[1], { position, orientation }];
    const pose = isHeld ? compose(frame, aim) : compose(held, invert(aim));
    const radians = limit?.radians ?? Infinity;
    const other = this.roles[isHeld ? 0 : 1];
    const arm = subtract(pose.position, (isHeld ? frame : held).position);
    return {
      pose,
      pivot: (isHeld ? pose : held).position,
      axes: frame.orientation,
      limits: { metres: roomIn(region, position), radians: [radians, radians, radians] },
      covariance: () => carried(solution.covarianceOf(other), arm),
    };
  }

  propose(solution: State, role: number): FlatPose[] {
    const isHeld = role === this.roles[1];
    const other = solution.measurementOf(this.roles[isHeld ? 0 : 1]);
    if (!other || (isHeld && !other.oriented)) return [];
    return [flatten(compose(unflatten(other.pose), isHeld ? this.#usual : invert(this.#usual)))];
  }

  /** Regions say nothing until it is known how their frame is turned, if only from votes. */
  #endsOf(
    solution: State,
    role: number,
    own: Measurement,
  ): { frame: Pose; held: Pose; placed: Placed } | undefined {
    const [holder, held] = this.roles.map((end) =>
      end === role ? own : solution.measurementOf(end),
    );
    if (!holder || !held || !(holder.oriented || held.oriented)) return undefined;
    const turned = holder.oriented ? holder.pose : solution.match.poses[this.roles[0]];
    if (!turned) return undefined;
    solution.budget.spend(frameWork + this.regions.length);
    const frame = { ...unflatten(holder.pose), orientation: unflatten(turned).orientation };
    const { position, orientation } = relative(frame, unflatten(held.pose));
    const { symmetry } = this.#scene.roles[this.roles[1]];
    const placed = { position, orientation, oriented: held.oriented, symmetry };
    return { frame, held: unflatten(held.pose), placed };
  }
}
