import { Budget, Match, Matcher, scoreOf } from '@scenewise/ism';
import type { InputObject, Offer, Seat } from '@scenewise/ism';
import type { Body } from '../groups/body.js';
import { Arrangement } from './arrangement.js';
import { BodySearch } from './body-search.js';
import { beatsChance } from './chance.js';
import { judge } from './judge.js';
import type { ScenePlan } from './scene-plan.js';

/** A judged match, with its members' beliefs less a trace of their misfits. */
interface Judged {
  readonly arrangement: Arrangement;
  readonly match: Match;
  readonly score: number;
}

/** Lets beliefs that add up to a limit reach it, whatever the rounding and the misfits. */
const slack = 1e-4;

/** A rigid scene can be found by its distances too, so its tree gets only this share of the budget. */
const treeShare = 1 / 4;

/** Finds one instance of a scene after another among one observation's offers. */
export class SceneSearch {
  readonly #plan: ScenePlan;
  readonly #budget: Budget;
  readonly #treeBudget: Budget;
  readonly #matcher: Matcher;
  readonly #scenes: number;
  /** The objects that any role may take. */
  readonly #objects: readonly InputObject[];
  /** By role. */
  readonly #offers: readonly (readonly Offer[])[];
  readonly #offeredRoles: number;
  readonly #bodySearches = new Map<Body, BodySearch>();
  #free: number;

  /** `scenes` is how many are searched in this observation. */
  constructor(plan: ScenePlan, offers: readonly Offer[], scenes: number, budget: Budget) {
    this.#scenes = scenes;
    this.#plan = plan;
    this.#budget = budget;
    this.#treeBudget = plan.isRigid ? new Budget(treeShare * budget.limit, budget) : budget;
    this.#matcher = new Matcher(plan.graph, offers, this.#treeBudget);
    const byRole = plan.scene.roles.map((): Offer[] => []);
    const objects: InputObject[] = [];
    for (const offer of offers) {
      byRole[offer.role].push(offer);
      if (objects.length === 0 || objects[objects.length - 1].index !== offer.object.index)
        objects.push(offer.object);
    }
    budget.spend(offers.length);
    this.#offers = byRole;
    this.#offeredRoles = byRole.filter(({ length }) => length > 0).length;
    this.#objects = objects;
    this.#free = objects.length;
  }

  /** The best match of the free objects, however small, and whether or not it beats chance. It takes them. */
  takeBest(): Arrangement | undefined {
    const best = this.#propose(0).best?.arrangement;
    if (best) this.#take(best.match.members);
    return best;
  }

  /** The best match that beats chance, among the objects that earlier ones have left. */
  next(leastBelief: number): Match | undefined {
    const [plan, budget] = [this.#plan, this.#budget];
    const fewest = Math.min(2, this.#offers.length);
    while (this.#free >= Math.max(fewest, leastBelief) && !budget.stops()) {
      const { best: judged, proposed } = this.#propose(leastBelief);
      const best = judged?.match;
      const members = best?.members ?? proposed;
      if (!members) break;
      const stands =
        best && beatsChance(plan, members, this.#offers, this.#objects, this.#scenes, budget);
      // One that fails gives up only its loosest object, since the others may be part of a real one.
      // Without types, any smaller match would be as doubtful, and is not worth the search.
      const isSpent = stands === true || (best && members.some(({ object }) => object.type === ''));
      const taken = isSpent ? members : [members.reduce((a, b) => (b.misfit > a.misfit ? b : a))];
      this.#take(taken);
      if (stands) return best;
    }
    return undefined;
  }

  #take(members: readonly Offer[]): void {
    this.#matcher.take(members);
    this.#free -= members.length;
  }

  /** The best judged match, and the members that the tree proposed. */
  #propose(leastBelief: number): { best: Judged | undefined; proposed: Seat[] | undefined } {
    const asksTree = this.#plan.asksTree && !this.#treeBudget.stops();
    const proposal = asksTree ? this.#matcher.best(leastBelief) : undefined;
    const proposed = proposal?.members;
    const judged =
      proposal && this.#judge(new Arrangement(this.#plan, proposal, true), leastBelief);
    return { best: this.#byDistances(judged, leastBelief), proposed };
  }

  /** Improves on the tree's match where votes may have failed: it found none, or objects cast none. */
  #byDistances(best: Judged | undefined, leastBelief: number): Judged | undefined {
    const plan = this.#plan;
    const { roles } = plan.scene;
    const isWhole = (): boolean =>
      best?.match.members.length === Math.min(this.#free, this.#offeredRoles);
    const tryOut = (arrangement: Arrangement): void => {
      const judged = this.#judge(arrangement, leastBelief);
      if (judged && judged.score > (best?.score ?? 0)) best = judged;
    };
    const hasHiddenEnd = plan.regionEnds.some((role) => !best?.match.seats[role]);
    if (best && !plan.isRigid && !hasHiddenEnd && this.#objects.every(({ oriented }) => oriented))
      return best;

    for (const body of plan.bodies) {
      if (isWhole()) return best;
      const floor = plan.isRigid ? Math.max(leastBelief - slack, (best?.score ?? 0) + slack) : 0;
      const placement = this.#searchOf(body).best(this.#matcher.isFree, floor);
      if (!placement) continue;
      const arrangement = new Arrangement(plan, new Match(roles), false);
      arrangement.place(body, placement);
      tryOut(arrangement);
    }
    for (const [role, { unoriented }] of plan.isRigid ? [] : roles.entries()) {
      for (const offer of unoriented || (hasHiddenEnd && plan.touchesRegion(role))
        ? this.#offersFor(role)
        : []) {
        if (isWhole() || this.#budget.stops()) return best;
        if (best?.match.seats[role]?.object !== offer.object)
          tryOut(new Arrangement(plan, Match.of(roles, offer), false));
      }
    }
    return best;
  }

  /** The judged match, if enough of it is left to be an instance. */
  #judge(arrangement: Arrangement, leastBelief: number): Judged | undefined {
    const { roles } = this.#plan.scene;
    this.#budget.spend(20 * roles.length);
    const match = judge(arrangement, this.#offersFor, this.#budget);
    let [count, score, isAnchored] = [0, 0, false];
    for (const seat of match.seats) {
      if (!seat) continue;
      const { role, object, misfit } = seat;
      count++;
      score += scoreOf(roles[role].belief, misfit);
      // Bare positions stand in for learnt poses only where enough of them fix a frame.
      isAnchored ||= object.oriented || arrangement.fitted[role] || roles[role].unoriented === true;
    }
    const stands = roles.length === 1 || (count > 1 && isAnchored);
    return stands && score > leastBelief - slack ? { arrangement, match, score } : undefined;
  }

  readonly #offersFor = (role: number): readonly Offer[] =>
    this.#free === this.#objects.length
      ? this.#offers[role]
      : this.#offers[role].filter(({ object }) => this.#matcher.isFree(object));

  #searchOf(body: Body): BodySearch {
    let search = this.#bodySearches.get(body);
    if (!search) {
      const offers: Offer[] = [];
      for (const { role } of body.parts) for (const offer of this.#offers[role]) offers.push(offer);
      search = new BodySearch(body, offers, this.#budget);
      this.#bodySearches.set(body, search);
    }
    return search;
  }
}
