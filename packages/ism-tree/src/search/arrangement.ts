import { compose, flatDistance, flatten } from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';
import type { Budget, Match, Measurement, Offer, Seat } from '@scenewise/ism';
import type { Body, Placement } from '../groups/body.js';
import type { Hold } from './bond.js';
import type { BondPair, ScenePlan } from './scene-plan.js';

/** A match while it is judged. It knows which poses come from the fit of a rigid group. */
export class Arrangement {
  readonly plan: ScenePlan;
  readonly match: Match;
  /** By role: whether its pose is that of its group's frame, so that it is free of its own noise. */
  readonly fitted: boolean[];
  /** By role: whether the tree's search has yet to verify its relations as they are now. */
  readonly unverified: boolean[];
  /** The offers that were found wrong. */
  readonly #dropped: Offer[] = [];
  /** The bodies whose members have not changed since they were found to hold. */
  #judged: Body[] = [];

  /** Takes the match over. `verified` says that it is the tree's own proposal. */
  constructor(plan: ScenePlan, match: Match, verified: boolean) {
    this.plan = plan;
    this.match = match;
    this.fitted = match.seats.map(() => false);
    this.unverified = match.seats.map(() => !verified);
  }

  /**
   * Whether the offer's role is empty and its object is no member. One that was dropped gets one more
   * try, since the member that it lost to may have been dropped in turn.
   */
  isOpenTo({ role, object }: Offer): boolean {
    const { seats } = this.match;
    const drops = this.#dropped.filter(
      (offer) => offer.role === role && offer.object.index === object.index,
    );
    return (
      !seats[role] && drops.length < 2 && !seats.some((seat) => seat?.object.index === object.index)
    );
  }

  isJudged(body: Body): boolean {
    return this.#judged.includes(body);
  }

  membersOf({ parts }: Body): Seat[] {
    const members: Seat[] = [];
    for (const { role } of parts) {
      const seat = this.match.seats[role];
      if (seat) members.push(seat);
    }
    return members;
  }

  seat(seat: Seat, pose: FlatPose | undefined): void {
    this.match.seats[seat.role] = seat;
    this.match.poses[seat.role] = pose;
    this.#change(seat.role);
  }

  drop({ role, object }: Offer): void {
    this.#dropped.push({ role, object });
    this.match.seats[role] = undefined;
    if (this.match.poses[role] === object.pose) this.match.poses[role] = undefined;
    this.#change(role);
  }

  /** Gives a body's roles to the members of a placement, and its frame's poses to all of them. */
  place(body: Body, { seats, frame }: Placement): void {
    for (const seat of this.membersOf(body)) {
      if (
        !seats.some(({ role, object }) => role === seat.role && object.index === seat.object.index)
      )
        this.drop(seat);
    }
    this.#judged.push(body);
    if (seats.length > 1) for (const seat of seats) this.match.seats[seat.role] = seat;
    if (seats.length < this.plan.fewestToFit(body) || !frame.isFirm) return;
    for (const part of body.parts) {
      this.match.poses[part.role] = flatten(compose(frame.pose, part));
      this.fitted[part.role] = this.unverified[part.role] = true;
    }
  }

  /** What is known of a role's pose: from its group's frame, or from its own object. */
  measurementOf(role: number): Measurement | undefined {
    const [pose, seat] = [this.match.poses[role], this.match.seats[role]];
    if (pose && (this.fitted[role] || seat?.object.oriented)) return { pose, oriented: true };
    return seat?.object;
  }

  /**
   * How a relation holds for a measurement of the role that its first bond leads to: false if it
   * is broken, and undefined if too little is known to say.
   */
  holdOf(
    [toward, away]: BondPair,
    own: Measurement,
    budget: Budget,
    other = this.measurementOf(toward.from),
  ): Hold | false | undefined {
    if (!other || !(own.oriented || other.oriented)) return undefined;
    if (toward.regions) {
      const [bond, frame, held] = toward.downward ? [toward, other, own] : [away, own, other];
      // Regions say nothing until it is known how their frame is turned, if only from votes.
      const turned = frame.oriented ? frame.pose : this.match.poses[bond.from];
      const pose = turned && [...frame.pose.slice(0, 3), ...turned.slice(3)];
      return pose && (bond.verify(pose, held, true, budget) ?? false);
    }
    // A role's own limits apply where it is predicted, unless its group has applied them already.
    const strictlyTo = other.oriented && toward.isStrict && !this.fitted[toward.to];
    const strictlyFrom = own.oriented && away.isStrict && !this.fitted[away.to];
    if (strictlyTo || strictlyFrom) {
      const back = strictlyFrom && away.verifyStrictly(own.pose, other, budget);
      if (back === undefined) return false;
      return strictlyTo ? (toward.verifyStrictly(other.pose, own, budget) ?? false) : back;
    }
    // Otherwise a fitted frame predicts best.
    const isBack =
      !other.oriented || (own.oriented && this.fitted[toward.to] && !this.fitted[away.to]);
    const [bond, source, target] = isBack ? [away, own, other] : [toward, other, own];
    const oneWay = !this.fitted[bond.to] && this.#spans(bond.from, target);
    return bond.verify(source.pose, target, oneWay, budget) ?? false;
  }

  /**
   * Whether the role's fitted group is wider than the target is far from it. Its frame then places
   * the target better than the target's own orientation could place the group.
   */
  #spans(role: number, target: Measurement): boolean {
    const body = this.plan.bodyOf[role];
    if (!body || !this.fitted[role]) return false;
    const poses = this.membersOf(body).map(({ object }) => object.pose);
    const [nearest] = poses.toSorted(
      (a, b) => flatDistance(a, target.pose) - flatDistance(b, target.pose),
    );
    return poses.some((pose) => flatDistance(pose, nearest) > flatDistance(nearest, target.pose));
  }

  #change(role: number): void {
    this.unverified[role] = true;
    const body = this.plan.bodyOf[role];
    if (!body) return;
    this.#judged = this.#judged.filter((other) => other !== body);
    for (const part of body.parts) this.#unfit(part.role);
  }

  #unfit(role: number): void {
    if (!this.fitted[role]) return;
    const object = this.match.seats[role]?.object;
    this.fitted[role] = false;
    if (object?.oriented && !this.plan.scene.roles[role].symmetry)
      this.match.poses[role] = object.pose;
  }
}
