import { compose, distance, invert, transformPoint, unflatten } from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';
import { labelsAgree, Match } from '@scenewise/ism';
import type { Budget, Offer } from '@scenewise/ism';
import { Arrangement } from '../search/arrangement.js';

/** So many other placements are worth explaining. */
const mostShifts = 4;

/**
 * A row of like parts that lacks its first fits as well when it is taken to lack its last. Gives the
 * other ways in which a rigid scene holds all of the same members.
 */
export function shiftsOf({ plan, match, fitted }: Arrangement, budget: Budget): Arrangement[] {
  const { members } = match;
  const { roles } = plan.scene;
  if (!plan.isRigid || !fitted[members[0].role]) return [];
  const [body] = plan.bodies;
  const choices = members.map(({ object }) =>
    body.parts.filter(({ role }) => labelsAgree(roles[role], object)),
  );
  if (choices.some(({ length }) => length < 2)) return [];

  const places = members.map(({ role }) => unflatten(match.poses[role] as FlatPose));
  const shifts: Arrangement[] = [];
  for (const part of choices[0]) {
    if (part.role === members[0].role || shifts.length === mostShifts || budget.stops()) continue;
    const groupFromWorld = compose(part, invert(places[0]));
    const offers: Offer[] = [];
    for (const [at, { object }] of members.entries()) {
      const place = transformPoint(groupFromWorld, places[at].position);
      budget.spend(choices[at].length / 4);
      const role = choices[at].find(
        ({ position, pairMetres }) => distance(position, place) <= pairMetres,
      )?.role;
      if (role === undefined || offers.some((offer) => offer.role === role)) break;
      offers.push({ role, object });
    }
    if (offers.length < members.length) continue;
    const placement = body.judge(
      offers.map((offer) => body.claimOf(offer)),
      budget,
    );
    if (placement.seats.length < members.length) continue;
    const shifted = new Arrangement(plan, new Match(roles), false);
    shifted.place(body, placement);
    shifts.push(shifted);
  }
  return shifts;
}
