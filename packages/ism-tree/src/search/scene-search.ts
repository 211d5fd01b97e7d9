import { Matcher, scoreOf } from '@scenewise/ism';
import type { Assignment, Budget, Candidate, InputObject } from '@scenewise/ism';
import type { Vec3 } from '@scenewise/geometry';
import { align } from '../judge/alignment.js';
import type { GroupConstraint } from '../judge/group-constraint.js';
import { judge } from '../judge/judge.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import { Solution } from '../judge/solution.js';
import { beatsChance } from './chance.js';

/** A judged match, with its members' beliefs less a trace of their misfits. */
interface Scored {
  readonly solution: Solution;
  readonly score: number;
}

/** Lets beliefs that add up to a limit reach it, whatever the rounding and the misfits. */
const slack = 1e-4;

/** Finds one instance of a scene after another. Votes and distances propose, and the judge decides. */
export class SceneSearch {
  /** The objects that any role may take. */
  readonly #objects: InputObject[] = [];
  readonly #byRole: Candidate[][];
  readonly #candidates: readonly Candidate[];
  readonly #scenes: number;
  readonly #offeredRoles: number = 0;
  /** By object index. */
  readonly #taken: boolean[] = [];
  /** By group: the belief of its last alignment, which no later one can exceed. */
  readonly #ceilings: (number | undefined)[] = [];
  #matcher: Matcher | undefined;
  #free: number;

  /** `scenes` is how many are searched in this observation. */
  constructor(
    readonly plan: ScenePlan,
    candidates: readonly Candidate[],
    scenes: number,
    readonly budget: Budget,
    readonly up?: Vec3,
  ) {
    this.#byRole = plan.scene.roles.map(() => []);
    let last = -1;
    for (const candidate of candidates) {
      if (this.#byRole[candidate.role].push(candidate) === 1) this.#offeredRoles++;
      if (last !== candidate.object.index) this.#objects.push(candidate.object);
      last = candidate.object.index;
    }
    budget.spend(candidates.length);
    this.#candidates = candidates;
    this.#scenes = scenes;
    this.#free = this.#objects.length;
  }

  /** The best match of the free objects, however small, and whether or not it beats chance. It takes them. */
  takeBest(): Solution | undefined {
    const best = this.#propose(0).best?.solution;
    if (best) this.#take(best.match.members);
    return best;
  }

  /** The best match that beats chance, among the objects that earlier ones have left. */
  next(leastBelief: number): Solution | undefined {
    const { plan, budget } = this;
    const fewest = Math.min(2, this.#byRole.length);
    while (this.#free >= Math.max(fewest, leastBelief) && !budget.stops()) {
      const { best, proposed } = this.#propose(leastBelief);
      const members = best?.solution.match.members ?? proposed;
      if (!members) break;
      const stands =
        best && beatsChance(plan, members, this.#byRole, this.#objects, this.#scenes, budget);
      // One that fails gives up only its loosest object, since the others may be part of a real one.
      // Without types, any smaller match would be as doubtful, and is not worth the search.
      const isSpent = stands === true || (best && members.some(({ object }) => object.type === ''));
      this.#take(isSpent ? members : [members.reduce((a, b) => (b.misfit > a.misfit ? b : a))]);
      if (stands) return best.solution;
    }
    return undefined;
  }

  /** The ways in which a rigid scene holds the same objects, as a rack does when it is turned about. */
  likeOf(solution: Solution, count: number): Solution[] {
    const { members } = solution.match;
    const isOwn = new Set(members.map(({ object }) => object.index));
    const [group] = this.plan.groups;
    if (!this.plan.isRigid || this.#candidates.length === this.#objects.length) return [solution];
    const byRole = group.roles.map((role) =>
      this.#byRole[role].filter(({ object }) => isOwn.has(object.index)),
    );
    if (byRole.reduce((sum, { length }) => sum + length, 0) === members.length) return [solution];
    const like = align(this, group, byRole, { floor: solution.beliefOf(members), count });
    return like.length > 0 ? like : [solution];
  }

  #take(members: readonly Candidate[]): void {
    this.#matcher?.take(members);
    for (const { object } of members) this.#taken[object.index] = true;
    this.#free -= members.length;
  }

  /** The best judged match, and the members that were proposed for it. */
  #propose(leastBelief: number): { best: Scored | undefined; proposed: Assignment[] | undefined } {
    const { plan, budget } = this;
    // All votes of a rigid scene say the same as its group does, and the group has no noise in them.
    if (plan.isRigid) {
      const aligned = this.#align(plan.groups[0], leastBelief - slack);
      return {
        best: aligned && this.#scored(aligned, leastBelief),
        proposed: aligned?.match.members,
      };
    }
    const proposal = (this.#matcher ??= new Matcher(plan.graph, this.#candidates, budget)).best(
      leastBelief,
    );
    const proposed = proposal?.members;
    const best = proposal && this.#judge(new Solution(plan, budget, proposal), leastBelief);
    return { best: this.#withoutVotes(best, leastBelief), proposed };
  }

  #align(group: GroupConstraint, floor: number): Solution | undefined {
    const byRole = group.roles.map(this.#candidatesFor);
    const ceiling = this.#ceilings[group.index];
    if (ceiling !== undefined && ceiling < floor) return undefined;
    // Instances are often alike, and a search for one as full as the last is much narrower.
    const found =
      (ceiling && ceiling >= floor + 1
        ? align(this, group, byRole, { floor: ceiling, ceiling }).at(0)
        : undefined) ?? align(this, group, byRole, { floor, ceiling }).at(0);
    this.#ceilings[group.index] = found ? found.beliefOf(found.match.members) : floor - slack;
    return found;
  }

  /** Improves on the tree's match where votes may have failed: it found none, or objects cast none. */
  #withoutVotes(best: Scored | undefined, leastBelief: number): Scored | undefined {
    const { plan, budget } = this;
    const hasHiddenEnd = plan.regionEnds.some((role) => !best?.solution.match.assignments[role]);
    const allVote = this.#objects.every(({ oriented }) => oriented);
    if (best && !hasHiddenEnd && allVote) return best;
    const isDone = (): boolean =>
      best?.solution.match.members.length === Math.min(this.#free, this.#offeredRoles) ||
      budget.stops();
    const tryOut = (solution: Solution | undefined): void => {
      const judged = solution && this.#judge(solution, leastBelief);
      if (judged && judged.score > (best?.score ?? 0)) best = judged;
    };
    // The distance of two says no more than their votes do.
    for (const group of plan.groups)
      if (!(allVote && group.parts.length === 2) && !isDone()) tryOut(this.#align(group, 0));
    for (let role = 0; role < plan.scene.roles.length; role++) {
      const { unoriented } = plan.scene.roles[role];
      const isAtRegion = plan.regionEnds.includes(role) || plan.groupOf[role]?.trustsOne;
      for (const candidate of unoriented || (hasHiddenEnd && isAtRegion)
        ? this.#candidatesFor(role)
        : []) {
        if (isDone()) return best;
        if (best?.solution.match.assignments[role]?.object !== candidate.object)
          tryOut(Solution.of(plan, budget, [candidate]));
      }
    }
    return best;
  }

  #judge(solution: Solution, leastBelief: number): Scored | undefined {
    this.budget.spend(20 * this.#byRole.length);
    solution.up = this.up;
    return this.#scored(judge(solution, this.#candidatesFor), leastBelief);
  }

  /** Undefined unless enough of the match is left to be an instance. */
  #scored(solution: Solution, leastBelief: number): Scored | undefined {
    const { roles } = this.plan.scene;
    let count = 0, score = 0, isAnchored = false; // prettier-ignore
    for (const assignment of solution.match.assignments) {
      if (!assignment) continue;
      const { role, object, misfit } = assignment;
      count++;
      score += scoreOf(roles[role].belief, misfit);
      // Bare positions stand in for learnt poses only where enough of them fix a frame.
      isAnchored ||= object.oriented || solution.fitted[role] || roles[role].unoriented === true;
    }
    const stands = roles.length === 1 || (count > 1 && isAnchored);
    return stands && score > leastBelief - slack ? { solution, score } : undefined;
  }

  readonly #candidatesFor = (role: number): readonly Candidate[] =>
    this.#free === this.#objects.length
      ? this.#byRole[role]
      : this.#byRole[role].filter(({ object }) => !this.#taken[object.index]);
}
