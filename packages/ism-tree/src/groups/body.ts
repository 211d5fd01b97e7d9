import { compose, distance, unflatten } from '@scenewise/geometry';
import type { Pose, RigidFit } from '@scenewise/geometry';
import { halfCosine, seedSeat } from '@scenewise/ism';
import type { Budget, Offer, Seat } from '@scenewise/ism';
import type { Tolerance } from '@scenewise/plugin-api';
import type { RigidGroup, Scene } from '../model.js';
import { limitsOf, shareOf, sizeOf } from '../tolerances.js';
import type { Deviation } from '../tolerances.js';
import type { BodyPart, Claim } from './claim.js';
import { GroupFrame } from './frame.js';
import { deviationOf, gripOf, impliedRotation } from './part.js';
import { swayedShare, swayOf } from './sway.js';

/** Objects that hold in a body, and the frame that they give it. */
export interface Placement {
  readonly seats: readonly Seat[];
  readonly frame: GroupFrame<Claim>;
}

/** A member against the fit of the others. */
export interface Verdict {
  readonly seat: Seat;
  readonly deviation: Deviation;
  readonly holds: boolean;
  /** What is left of the fit's error without this member. */
  readonly costWithout: number;
}

/** Two members may be off in opposite directions, so their distance gets this many tolerances, and their turn two. */
const pairSlack = 1.5;
/** A part that may lie farther off than the others must not take their frame with it. */
const looseWeight = 0.01;
const mostOpenFits = 16;
/** The work of one fit, and of holding one sight against a frame. */
const [fitWork, sightWork] = [100, 40];

/** A rigid group, laid out for recognition. Each member is judged against the fit of the others. */
export class Body {
  /** Those that fix a frame best come first. */
  readonly parts: readonly BodyPart[];
  readonly #partOf: readonly (BodyPart | undefined)[];
  /** By rank and rank. */
  readonly #distances: readonly (readonly number[])[];
  readonly #tolerance: Tolerance;
  readonly #noise: Tolerance | undefined;

  constructor(
    { members, noise }: RigidGroup,
    { roles, tolerance }: Pick<Scene, 'roles' | 'tolerance'>,
  ) {
    const looseness = (role: number): number =>
      roles[role].unoriented ? 2 : roles[role].symmetry ? 1 : 0;
    this.parts = members
      .toSorted((a, b) => looseness(a.role) - looseness(b.role))
      .map(({ role, pose, tolerance: own }, rank) => {
        const limits = limitsOf(roles[role], own);
        const { position, orientation } = unflatten(pose);
        const pairMetres = pairSlack * Math.max(...limits.metres);
        const pairCosine = halfCosine(2 * Math.max(...limits.radians));
        const { symmetry, belief } = roles[role];
        return {
          role,
          position,
          orientation,
          symmetry,
          rank,
          belief,
          limits,
          weight: Math.max(...limits.metres) > tolerance.metres ? looseWeight : 1,
          isStrict: roles[role].tolerance !== undefined,
          pairMetres,
          pairCosine,
        };
      });
    this.#partOf = roles.map((_, role) => this.parts.find((part) => part.role === role));
    this.#distances = this.parts.map((a) =>
      this.parts.map((b) => distance(a.position, b.position)),
    );
    this.#tolerance = tolerance;
    this.#noise = noise;
  }

  /** The offer must be for one of the body's roles. */
  claimOf({ role, object }: Offer): Claim {
    const part = this.#partOf[role] as BodyPart;
    const { position, orientation } = unflatten(object.pose);
    const { oriented } = object;
    const implied = oriented && !part.symmetry ? impliedRotation(orientation, part) : undefined;
    return { role, object, part, position, orientation, oriented, settled: false, implied };
  }

  frameOf(claims: readonly Claim[], budget: Budget): GroupFrame<Claim> {
    for (const { part } of claims) budget.spend(part.symmetry ? fitWork : 10);
    budget.spend(fitWork);
    return new GroupFrame(claims, this.#tolerance.metres);
  }

  /** How far two claims' distance is off, as a share of what it may be; above 1, not both can hold. */
  discord(a: Claim, b: Claim): number {
    if (a.part === b.part || a.object.index === b.object.index) return Infinity;
    const p = a.implied, q = b.implied; // prettier-ignore
    if (p && q) {
      const cosine = Math.abs(p[0] * q[0] + p[1] * q[1] + p[2] * q[2] + p[3] * q[3]);
      if (cosine < Math.min(a.part.pairCosine, b.part.pairCosine)) return Infinity;
    }
    const x = a.position[0] - b.position[0], y = a.position[1] - b.position[1], z = a.position[2] - b.position[2]; // prettier-ignore
    const off = Math.sqrt(x * x + y * y + z * z) - this.#distances[a.part.rank][b.part.rank];
    return Math.abs(off) / Math.max(a.part.pairMetres, b.part.pairMetres);
  }

  /** Those of `claims` that may join the members, best first. `judge` has the last word. */
  joiners(members: readonly Claim[], claims: readonly Claim[], budget: Budget): Claim[] {
    const frame = this.frameOf(members, budget);
    const sway = (): number => swayOf(members, this.#tolerance, this.#noise, Infinity);
    const verdictOn = (claim: Claim): Omit<Verdict, 'costWithout'> => {
      if (frame.isFirm) return this.#verdictOn(claim, frame.fit, frame.pose, sway, budget);
      const joint = this.frameOf([...members, claim], budget);
      const fit = joint.without(joint.sights[members.length]);
      budget.spend(fitWork);
      return this.#verdictOn(claim, fit, fit.solve().pose, sway, budget);
    };
    const fitting: { claim: Claim; misfit: number }[] = [];
    for (const claim of frame.isFirm ? claims : this.#likeliest(members, claims, budget)) {
      const { holds, seat } = verdictOn(claim);
      if (holds) fitting.push({ claim, misfit: seat.misfit });
    }
    return fitting.sort((a, b) => a.misfit - b.misfit).map(({ claim }) => claim);
  }

  /** While a frame is open, each claim needs a fit of its own, so only those whose distances agree best get one. */
  #likeliest(
    members: readonly Claim[],
    claims: readonly Claim[],
    budget: Budget,
  ): readonly Claim[] {
    if (claims.length <= mostOpenFits) return claims;
    budget.spend((sightWork / 2) * claims.length);
    return claims
      .map((claim) => ({
        claim,
        discord: members.reduce((sum, member) => sum + this.discord(member, claim), 0),
      }))
      .sort((a, b) => a.discord - b.discord)
      .slice(0, mostOpenFits)
      .map(({ claim }) => claim);
  }

  /** Drops claims until the rest hold. Of two that do not agree, the first stays, unless its own limits fail it. */
  judge(claims: readonly Claim[], budget: Budget): Placement {
    for (;;) {
      const frame = this.frameOf(claims, budget);
      const { seats, failed } = this.#peel(frame, budget);
      if (!failed) return { seats, frame };
      claims = claims.filter(({ role }) => !failed.includes(role));
    }
  }

  /** On each of two or more members; of a pair, only on the one that the other predicts. */
  verdictsOn(frame: GroupFrame<Claim>, budget: Budget): Verdict[] {
    const { sights } = frame;
    budget.spend(sights.length * fitWork);
    const sway = (): number => swayOf(sights, this.#tolerance, this.#noise);
    const verdicts = sights.map((sight): Verdict => {
      const fit = frame.without(sight);
      const { pose, cost } = fit.solve();
      const { seat, deviation, holds } = this.#verdictOn(sight, fit, pose, sway, budget);
      return { seat, deviation, holds, costWithout: cost };
    });
    if (sights.length > 2) return verdicts;
    const [onA, onB] = verdicts;
    const [a, b] = sights;
    if (a.part.isStrict && b.part.isStrict) return [onA.holds ? onB : onA];
    // The one that fixes more of the frame predicts the other, as does one with no limits of its own.
    const lead =
      gripOf(a) - gripOf(b) ||
      Number(b.part.isStrict) - Number(a.part.isStrict) ||
      Number(onB.holds) - Number(onA.holds) ||
      onA.seat.misfit - onB.seat.misfit;
    return [lead >= 0 ? onB : onA];
  }

  /**
   * A member that is off bends the fit for all others. So where not all hold, the one is judged
   * first whose removal leaves the best fit. If that one holds, the rest are judged without it.
   * Past the budget, all that do not hold fail at once.
   */
  #peel(frame: GroupFrame<Claim>, budget: Budget): { seats: Seat[]; failed?: number[] } {
    const { sights } = frame;
    if (sights.length === 1) return { seats: [seedSeat(sights[0])] };
    const verdicts = this.verdictsOn(frame, budget);
    if (sights.length === 2) {
      const [{ seat, holds }] = verdicts;
      const other = seedSeat(sights[sights[0].role === seat.role ? 1 : 0]);
      if (holds) return { seats: [other, seat] };
      return {
        seats: [],
        failed: [this.#partOf[seat.role]?.isStrict ? seat.role : sights[1].role],
      };
    }
    if (verdicts.every(({ holds }) => holds)) return { seats: verdicts.map(({ seat }) => seat) };
    if (budget.stops()) {
      const failed = verdicts.filter(({ holds }) => !holds).map(({ seat }) => seat.role);
      return { seats: [], failed: failed.slice(1 - sights.length) };
    }

    const { seat, holds } = verdicts.reduce((a, b) => (b.costWithout < a.costWithout ? b : a));
    if (!holds) return { seats: [], failed: [seat.role] };
    const others = sights.filter(({ role }) => role !== seat.role);
    const rest = this.#peel(this.frameOf(others, budget), budget);
    return rest.failed ? rest : { seats: [...rest.seats, seat] };
  }

  #verdictOn(
    claim: Claim,
    fit: RigidFit,
    frame: Pose,
    sway: () => number,
    budget: Budget,
  ): Omit<Verdict, 'costWithout'> {
    const { role, object, part } = claim;
    budget.spend(part.symmetry ? 3 * sightWork : sightWork);
    const deviation = deviationOf(claim, frame);
    const turned = shareOf(deviation.turn, part.limits.radians);
    let shifted = shareOf(deviation.shift, part.limits.metres);
    const misfit = shifted + turned;
    if (shifted > 1 && turned <= 1) {
      budget.spend(fitWork);
      shifted = swayedShare(deviation.shift, part, fit, sway());
    }
    const seat = {
      role,
      object,
      misfit,
      residual: sizeOf(deviation),
      expect: (): Pose => compose(frame, part),
      against: (): number[] => this.parts.flatMap((other) => (other === part ? [] : other.role)),
    };
    return { seat, deviation, holds: shifted <= 1 && turned <= 1 };
  }
}
