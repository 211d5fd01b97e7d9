import { unflatten } from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import { seedSeat } from '@scenewise/ism';
import type { Budget, Offer, Seat } from '@scenewise/ism';
import type { Body } from '../groups/body.js';
import type { Claim } from '../groups/claim.js';
import type { Arrangement } from './arrangement.js';
import { agreeing, claimWork, grow, placeFrom, scored } from './body-search.js';
import type { Scored } from './body-search.js';
import { neighboursOf, placeAmong } from './placing.js';
import { keepsTies, strainOf } from './scene-plan.js';

/** The free objects that may fill a role. */
export type OffersFor = (role: number) => readonly Offer[];

/** From this many members on, a body's frame is trusted to say where the others are. */
const trustedMembers = 3;

/** Adds objects to a rigid group that has members, and says whether any were found. */
export function completeBodies(
  arrangement: Arrangement,
  offersFor: OffersFor,
  budget: Budget,
): boolean {
  for (const body of arrangement.plan.bodies) {
    const members = arrangement.membersOf(body);
    if (members.length === 0 || members.length === body.parts.length) continue;
    const open: Claim[] = [];
    for (const { role } of body.parts) {
      if (arrangement.match.seats[role]) continue;
      const offers = offersFor(role);
      budget.spend(claimWork * offers.length);
      for (const offer of offers) if (arrangement.isOpenTo(offer)) open.push(body.claimOf(offer));
    }
    const larger =
      open.length > 0 &&
      enlarge(
        body,
        members.map((seat) => body.claimOf(seat)),
        open,
        budget,
      );
    if (!larger) continue;
    arrangement.place(body, larger);
    return true;
  }
  return false;
}

function enlarge(body: Body, members: Claim[], open: Claim[], budget: Budget): Scored | undefined {
  let floor = members.reduce((sum, { part }) => sum + part.belief, 0);
  if (members.length >= trustedMembers) {
    const left = members.reduce((claims, member) => agreeing(body, member, claims, budget), open);
    const grown = grow(body, members, left, budget);
    const placement = grown.length > members.length ? scored(body.judge(grown, budget)) : undefined;
    return placement && placement.score > floor ? placement : undefined;
  }
  let best: Scored | undefined;
  for (const member of members) {
    best =
      placeFrom(
        body,
        member,
        agreeing(body, member, [...members, ...open], budget),
        floor,
        budget,
      ) ?? best;
    floor = best?.score ?? floor;
  }
  return best;
}

interface Joiner {
  seat: Seat;
  pose: FlatPose | undefined;
  /** How many relations hold it. */
  support: number;
}

/** Adds the object that is best held by relations which the tree has not tried, if there is one. */
export function completeRelations(
  arrangement: Arrangement,
  offersFor: OffersFor,
  budget: Budget,
): boolean {
  const { plan, match, unverified } = arrangement;
  let best: Joiner | undefined;
  for (let role = 0; role < match.seats.length; role++) {
    const body = plan.bodyOf[role];
    if (match.seats[role] || (body && arrangement.membersOf(body).length > 0)) continue;
    const isNew = unverified[role] || plan.bondsAt[role].some(([{ from }]) => unverified[from]);
    if (!isNew && !plan.scene.roles[role].unoriented) continue;
    for (const offer of offersFor(role)) {
      const joiner = joinerOf(arrangement, offer, budget);
      if (!joiner || !arrangement.isOpenTo(offer)) continue;
      if (!best || (best.support - joiner.support || joiner.seat.misfit - best.seat.misfit) < 0)
        best = joiner;
    }
  }
  if (best) arrangement.seat(best.seat, best.pose);
  return best !== undefined;
}

/** The offer as a member, if it breaks no relation to the others and at least one holds it. */
function joinerOf(
  arrangement: Arrangement,
  { role, object }: Offer,
  budget: Budget,
): Joiner | undefined {
  const { plan } = arrangement;
  const { roles, tolerance } = plan.scene;
  budget.spend(8 + plan.tiesAt[role].length);
  let [support, metres] = [0, 0];
  for (const tie of plan.tiesAt[role]) {
    const other = arrangement.match.seats[tie.a === role ? tie.b : tie.a];
    if (!other) continue;
    const strain = strainOf(tie, object, other.object);
    if (strain === Infinity) return undefined;
    // Between two roles that have only positions, a distance is the whole relation.
    if (!roles[role].unoriented || !roles[other.role].unoriented) continue;
    support++;
    metres = Math.max(metres, strain);
  }
  let seat: Seat = {
    role,
    object,
    misfit: (metres / tolerance.metres) ** 2,
    residual: { metres, radians: 0 },
  };
  let pose = object.oriented ? object.pose : undefined;
  for (const pair of plan.bondsAt[role]) {
    const hold = arrangement.holdOf(pair, object, budget);
    if (hold === false) return undefined;
    if (!hold) continue;
    support++;
    const [{ table, from }] = pair;
    const source = arrangement.measurementOf(from);
    const expect = source?.oriented
      ? (): Pose => unflatten(table.voted(source.pose, hold.vote))
      : undefined;
    seat = {
      role,
      object,
      misfit: hold.misfit,
      residual: hold.residual,
      expect,
      against: () => [from],
    };
    if (source?.oriented) pose = table.place(source.pose, object, hold.vote, roles[role].symmetry);
  }
  return support > 0 ? { seat, pose, support } : undefined;
}

/**
 * Adds an object that only a hidden end of a region connects to the members. Votes cannot list the
 * poses that such an end may have, so one that suits all of its neighbours is solved for.
 */
export function completeAroundHidden(
  arrangement: Arrangement,
  offersFor: OffersFor,
  budget: Budget,
): boolean {
  const { plan, match } = arrangement;
  for (const hidden of plan.regionEnds) {
    if (arrangement.measurementOf(hidden)) continue;
    const known = neighboursOf(arrangement, hidden);
    for (const pair of plan.bondsAt[hidden]) {
      const role = pair[0].from;
      const others = known.filter((neighbour) => neighbour.pair !== pair);
      if (arrangement.measurementOf(role) || others.length === 0) continue;
      for (const offer of offersFor(role)) {
        if (budget.stops()) return false;
        if (!arrangement.isOpenTo(offer) || !breaksNothing(arrangement, offer, budget)) continue;
        const { object } = offer;
        const place = placeAmong(arrangement, hidden, [...others, { pair, other: object }], budget);
        if (!place?.holds) continue;
        match.poses[hidden] = place.pose;
        // A hidden reference is no evidence, so this loses a tie with a match that has none.
        arrangement.seat(
          { ...seedSeat(offer), misfit: 1 },
          object.oriented ? object.pose : undefined,
        );
        return true;
      }
    }
  }
  return false;
}

function breaksNothing(arrangement: Arrangement, offer: Offer, budget: Budget): boolean {
  const { plan, match } = arrangement;
  return (
    keepsTies(plan, match, offer.role, offer.object) &&
    plan.bondsAt[offer.role].every(
      (pair) => arrangement.holdOf(pair, offer.object, budget) !== false,
    )
  );
}
