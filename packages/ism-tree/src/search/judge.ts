import type { Budget, Match, Seat } from '@scenewise/ism';
import type { Arrangement } from './arrangement.js';
import { completeAroundHidden, completeBodies, completeRelations } from './completion.js';
import type { OffersFor } from './completion.js';
import { strainOf } from './scene-plan.js';

/**
 * Judges a proposal as a whole. It loses the members that break a rigid group, a relation between
 * fitted poses or a tie, and gains the objects that fit once the noise is fitted away. What is
 * returned has passed every check, also where the budget ran out.
 */
export function judge(arrangement: Arrangement, offersFor: OffersFor, budget: Budget): Match {
  do {
    do fitBodies(arrangement, budget);
    while (dropBrokenTie(arrangement, budget) || dropBrokenBond(arrangement, budget));
  } while (
    !budget.stops() &&
    (completeBodies(arrangement, offersFor, budget) ||
      completeRelations(arrangement, offersFor, budget) ||
      completeAroundHidden(arrangement, offersFor, budget))
  );
  return arrangement.match;
}

function fitBodies(arrangement: Arrangement, budget: Budget): void {
  for (const body of arrangement.plan.bodies) {
    if (arrangement.isJudged(body)) continue;
    const members = arrangement.membersOf(body);
    if (members.length < arrangement.plan.fewestToFit(body)) continue;
    const claims = members.sort((a, b) => a.misfit - b.misfit).map((seat) => body.claimOf(seat));
    arrangement.place(body, body.judge(claims, budget));
  }
}

/** Drops the member that breaks most ties; among equals, the one that the fewest relations hold. */
function dropBrokenTie(arrangement: Arrangement, budget: Budget): boolean {
  const { match, plan } = arrangement;
  budget.spend(plan.ties.length);
  let counts: number[] | undefined;
  for (const tie of plan.ties) {
    const a = match.seats[tie.a], b = match.seats[tie.b]; // prettier-ignore
    if (!a || !b || strainOf(tie, a.object, b.object) < Infinity) continue;
    counts ??= match.seats.map(() => 0);
    counts[tie.a]++;
    counts[tie.b]++;
  }
  if (!counts) return false;
  const broken = counts;
  const linksOf = ({ role }: Seat): number => plan.graph.roles[role].links.length;
  const [worst] = match.members.sort(
    (a, b) => broken[b.role] - broken[a.role] || linksOf(a) - linksOf(b) || b.misfit - a.misfit,
  );
  arrangement.drop(worst);
  return true;
}

/** Checks again the relations whose ends have changed, and drops the lesser end of a broken one. */
function dropBrokenBond(arrangement: Arrangement, budget: Budget): boolean {
  const { match, plan, unverified, fitted } = arrangement;
  const bodyAt = (role: number): Seat[] => {
    const body = plan.bodyOf[role];
    return body && fitted[role] ? arrangement.membersOf(body) : [match.seats[role] as Seat];
  };
  for (const pair of plan.bonds) {
    const [down, up] = pair;
    const isExact = down.isStrict || up.isStrict || down.regions !== undefined;
    if (!(unverified[down.to] || unverified[up.to] || isExact)) continue;
    const own = arrangement.measurementOf(down.to);
    const hold = own && arrangement.holdOf(pair, own, budget);
    if (hold) match.votes[down.relation] = hold.vote;
    if (hold !== false) continue;
    const [child, parent] = [bodyAt(down.to), bodyAt(up.to)];
    const lead = child.length - parent.length || Number(up.isStrict) - Number(down.isStrict);
    for (const seat of lead > 0 ? parent : child) arrangement.drop(seat);
    return true;
  }
  return false;
}
