import { compose, flatten, identity, spinToward, unflatten } from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import { seedSeat } from '@scenewise/ism';
import type { Budget, InputObject, Measurement } from '@scenewise/ism';
import type { Body } from '../groups/body.js';
import { deviationOf } from '../groups/part.js';
import type { Arrangement } from '../search/arrangement.js';
import { neighboursOf, placeAmong } from '../search/placing.js';
import type { Neighbour } from '../search/scene-plan.js';
import { shareOf } from '../tolerances.js';
import { placeByDistances } from './distances.js';

/** How an object stands to a role's nearest right pose. */
export interface Aim {
  readonly target: Pose;
  readonly isInPlace: boolean;
  /** Whether it is in place, and its orientation alone is wrong. */
  readonly isTurned: boolean;
}

const aimWork = 30;
const origin = identity();

/** Finds the right poses of the roles that a match leaves open, one after another. */
export class Targets {
  readonly #arrangement: Arrangement;
  readonly #budget: Budget;

  /** Takes the arrangement over. */
  constructor(arrangement: Arrangement, budget: Budget) {
    this.#arrangement = arrangement;
    this.#budget = budget;
  }

  /** The role's right pose that is nearest to `wanted`, if enough of its neighbours are placed to tell. */
  nearest(role: number, wanted?: InputObject): Pose | undefined {
    return this.#nearestAmong(neighboursOf(this.#arrangement, role), role, wanted);
  }

  #nearestAmong(
    neighbours: readonly Neighbour[],
    role: number,
    wanted?: InputObject,
  ): Pose | undefined {
    const arrangement = this.#arrangement;
    const { plan, match, fitted } = arrangement;
    const body = plan.bodyOf[role];
    if (fitted[role]) return unflatten(match.poses[role] as FlatPose);
    if (body && arrangement.membersOf(body).length > 0) return this.#inBody(body, role, wanted);
    if (neighbours.length === 0) return undefined;
    const place = placeAmong(arrangement, role, neighbours, this.#budget, wanted);
    const pose = place?.pose ?? match.poses[role];
    return placeByDistances(arrangement, role, wanted, pose && unflatten(pose));
  }

  /** Past the budget, no further object is held against a role. */
  aim(role: number, object: InputObject): Aim | undefined {
    if (this.#budget.stops()) return undefined;
    this.#budget.spend(aimWork);
    const neighbours = neighboursOf(this.#arrangement, role);
    const nearest = this.#nearestAmong(neighbours, role, object);
    if (!nearest) return undefined;
    const { plan } = this.#arrangement;
    const { symmetry } = plan.scene.roles[role];
    const own = unflatten(object.pose);
    const orientation =
      symmetry && object.oriented
        ? spinToward(nearest.orientation, symmetry, own.orientation)
        : nearest.orientation;
    const target = { position: nearest.position, orientation };
    const part = { role, ...target };
    const { shift, turn } = deviationOf(
      { ...own, part, oriented: object.oriented, settled: true },
      origin,
    );
    const limits = plan.limitsOf(role);
    const holder = neighbours.find(({ pair: [{ regions, downward }] }) => regions && downward);
    if (!holder) {
      const isInPlace = shareOf(shift, limits.metres) <= 1;
      return { target, isInPlace, isTurned: isInPlace && shareOf(turn, limits.radians) > 1 };
    }
    const holds = (measured: Measurement): boolean =>
      Boolean(this.#arrangement.holdOf(holder.pair, measured, this.#budget, holder.other));
    const isInPlace =
      holds({ pose: object.pose, oriented: false }) && shareOf(shift, limits.metres) <= 1;
    return { target, isInPlace, isTurned: isInPlace && !holds(object) };
  }

  /** From now on the role counts as a member at this pose, which later targets have to suit. */
  settle(role: number, target: Pose): void {
    const { plan, match, fitted } = this.#arrangement;
    const { type, id, unoriented } = plan.scene.roles[role];
    const pose = flatten(target);
    const object = { type, id, pose, oriented: !unoriented, index: -1 - role };
    match.seats[role] = seedSeat({ role, object });
    if (!fitted[role]) match.poses[role] = pose;
  }

  /** Whether the frame of the role's rigid group gives its target, whatever else is placed. */
  isFixed(role: number): boolean {
    return this.#arrangement.fitted[role];
  }

  /** Where the members leave their group's frame free to turn, the object settles that. */
  #inBody(body: Body, role: number, wanted: InputObject | undefined): Pose {
    const claims = this.#arrangement.membersOf(body).map((seat) => body.claimOf(seat));
    const part = body.parts.find((one) => one.role === role) as Pose;
    const frame = body.frameOf(claims, this.#budget);
    if (frame.isFirm) return compose(frame.pose, part);
    const hint = wanted ?? this.#hintFor(role);
    if (!hint) return compose(frame.pose, part);
    const claim = body.claimOf({ role, object: { ...hint, oriented: false } });
    const joint = body.frameOf([...claims, claim], this.#budget);
    return compose(joint.without(joint.sights[claims.length]).solve().pose, part);
  }

  #hintFor(role: number): InputObject | undefined {
    const pose = this.#arrangement.match.poses[role];
    return pose && { type: '', id: '', pose, oriented: false, index: -1 - role };
  }
}
