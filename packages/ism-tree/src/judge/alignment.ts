import { compose, conjugate, distance, flatDistance, multiply, rotate } from '@scenewise/geometry';
import type { Pose, Quat } from '@scenewise/geometry';
import { append, halfCosine } from '@scenewise/ism';
import type { Candidate } from '@scenewise/ism';
import type { GroupConstraint } from './group-constraint.js';
import { guessFrames } from './group-fit.js';
import { deviationOf } from './noise.js';
import { residualOf } from './residual.js';
import { Solution } from './solution.js';

export interface AlignOptions {
  /** The least belief that is of use. */
  floor: number;
  /** A belief that none can exceed, so that the search ends at the first to reach it. */
  ceiling?: number;
  /** Members of which one has to stay. */
  keep?: readonly Candidate[];
  /** How many alignments of the greatest belief are wanted. 1 by default. */
  count?: number;
}

/** The candidates of one role, or of one object. At most one of them is a member. */
interface Slot {
  readonly candidates: readonly Candidate[];
  readonly position: ArrayLike<number>;
  readonly belief: number;
}

/** Up to three candidates that an alignment starts from. */
interface Base {
  readonly members: readonly Candidate[];
  readonly parent?: Base;
  /** By slot: the candidates that agree with all members, once they are known. */
  readonly agreeing: (readonly Candidate[] | undefined)[];
}

/** Members that a rough fit expects to hold this much belief. */
interface Hypothesis {
  readonly members: readonly Candidate[];
  readonly belief: number;
  readonly misfit: number;
}

type Context = Pick<Solution, 'plan' | 'budget' | 'up'>;

/** Once most slots are filled, only so many of them start further alignments. */
const mostBaseSlots = 7;
/** From so many slots on, it no longer pays to narrow all of them for each base. */
const many = 16;
/** Of the hypotheses that can only tie with the best, so many may be judged in vain. */
const mostTies = 3;
/** In squared tolerances: how far a candidate may lie from where three others put it, and from the fit of all. */
const [roughGate, fittedGate] = [4, 1.3];
const rounding = 1e-6;
/** The work of comparing two distances, and of holding one candidate against a rough frame. */
const [compareWork, fitWork] = [1 / 5, 12];

/**
 * Finds a rigid group by its distances, which need no orientations and no labels. Three candidates that
 * lie far apart fix the others (alignment, after Huttenlocher and Ullman), and the judge has the last
 * word. `byRole` is in the order of the group's roles. The best comes first.
 */
export function align(
  context: Context,
  group: GroupConstraint,
  byRole: readonly (readonly Candidate[])[],
  options: AlignOptions,
): Solution[] {
  return new Alignment(context, group, byRole, options).run();
}

class Alignment {
  readonly #context: Context;
  readonly #group: GroupConstraint;
  readonly #options: AlignOptions;
  /** The side that has fewer slots has fewer empty ones, so its first three are likelier to be filled. */
  readonly #isByRole: boolean;
  readonly #isPlain: boolean;
  #slots: Slot[];
  readonly #total: number;
  readonly #ceiling: number;
  #floor: number;
  readonly #best: { solution: Solution; misfit: number }[] = [];
  readonly #tried: Solution[] = [];
  readonly #ties: Hypothesis[] = [];
  /** Many bases lead to the same members. */
  readonly #offered = new Set<string>();

  constructor(
    context: Context,
    group: GroupConstraint,
    byRole: readonly (readonly Candidate[])[],
    options: AlignOptions,
  ) {
    const { roles } = context.plan.scene;
    const offered = byRole.filter(({ length }) => length > 0);
    const isCounted: boolean[] = [];
    let [objects, all] = [0, 0];
    for (const candidates of offered) {
      all += candidates.length;
      for (const { object } of candidates) if (!isCounted[object.index]) [isCounted[object.index], objects] = [true, objects + 1]; // prettier-ignore
    }
    context.budget.spend(compareWork * all);
    this.#isByRole = offered.length <= objects;
    this.#isPlain = all === objects && all === offered.length;
    const byObject = new Map<number, Candidate[]>();
    for (const candidates of this.#isByRole ? [] : offered)
      for (const candidate of candidates) append(byObject, candidate.object.index, candidate);
    this.#slots = (this.#isByRole ? offered : [...byObject.values()]).map((candidates) => ({
      candidates,
      position: this.#isByRole
        ? group.partOf[candidates[0].role].position
        : candidates[0].object.pose,
      belief: this.#isByRole
        ? roles[candidates[0].role].belief
        : candidates.reduce((most, { role }) => Math.max(most, roles[role].belief), 0),
    }));
    this.#total = this.#slots.reduce((sum, { belief }) => sum + belief, 0);
    this.#ceiling = Math.min(this.#total, options.ceiling ?? Infinity) - rounding;
    this.#floor = options.floor - rounding;
    this.#context = context;
    this.#group = group;
    this.#options = options;
  }

  run(): Solution[] {
    if (this.#total < this.#floor || this.#slots.length < 2) return [];
    // Where labels leave no choice, the first guess is nearly always the answer.
    if (this.#isPlain && (this.#slots.length > many || this.#mostAgree()))
      this.#judge(this.#slots.map(({ candidates }) => candidates[0]));
    if (!this.#isPlain || !(this.#slots.length === 2 || this.#isMostlyFilled())) {
      this.#slots = spreadFirst(this.#slots);
      const root = this.#root();
      if (this.#slots.length > many) this.#startClosest(root);
      if (!this.#isDone()) this.#extend(root, 0, this.#total);
      this.#judgeTies();
    }
    return this.#best.sort((a, b) => a.misfit - b.misfit).map(({ solution }) => solution);
  }

  #root(): Base {
    return { members: [], agreeing: this.#slots.map(({ candidates }) => candidates) };
  }

  /** Whether most slots agree with the first candidate, or else with the second. */
  #mostAgree(): boolean {
    const [slots, root] = [this.#slots, this.#root()];
    for (let first = 0; first < 2; first++) {
      const base = extended(root, slots[first].candidates[0]);
      let count = 1;
      for (let at = 0; at < slots.length; at++) count += this.#agreeing(base, at).length;
      if (2 * count > slots.length) return true;
    }
    return false;
  }

  /** In a grid, many triples nearly fit. Once the closest has set the floor, the others end at once. */
  #startClosest(root: Base): void {
    const { partOf } = this.#group;
    const offOf = (a: Candidate, b: Candidate): number =>
      Math.abs(
        flatDistance(a.object.pose, b.object.pose) -
          distance(partOf[a.role].position, partOf[b.role].position),
      );
    let closest = [{ base: root, off: 0 }];
    for (const [slot, count] of [Infinity, 4 * many, many].entries())
      closest = closest
        .flatMap(({ base, off }) =>
          this.#agreeing(base, slot).map((one) => ({
            base: extended(base, one),
            off: base.members.reduce((sum, member) => sum + offOf(member, one), off),
          })),
        )
        .sort((a, b) => a.off - b.off)
        .slice(0, count);
    for (const { base } of closest) if (!this.#isDone()) this.#complete(base);
  }

  #isMostlyFilled(): boolean {
    return this.#best.length > 0 && this.#floor > Math.max(2, this.#total / 2);
  }

  #isDone(): boolean {
    const isFull = this.#best.length >= (this.#options.count ?? 1);
    return (isFull && this.#floor + 2 * rounding >= this.#ceiling) || this.#context.budget.stops();
  }

  /** Takes the next of the base from each later slot in turn. `reach` is the belief that is still possible. */
  #extend(base: Base, from: number, reach: number): void {
    const slots = this.#slots;
    const isEmpty = (at: number): boolean =>
      slots.length <= many && this.#agreeing(base, at).length === 0;
    let left = reach;
    for (let at = from; at < slots.length && left >= this.#floor; at++)
      if (isEmpty(at)) left -= slots[at].belief;
    for (let at = from; at < slots.length && left >= this.#floor; reach -= slots[at++].belief) {
      if (at >= mostBaseSlots && this.#isMostlyFilled()) return;
      for (const candidate of this.#agreeing(base, at)) {
        if (base.members.length < 2) this.#extend(extended(base, candidate), at + 1, reach);
        else this.#complete(extended(base, candidate));
        if (this.#isDone()) return;
      }
      if (!isEmpty(at)) left -= slots[at].belief;
    }
    if (base.members.length === 2 && left >= this.#floor) this.#offer(base.members);
  }

  #wasTried(members: readonly Candidate[]): boolean {
    return this.#tried.some(({ match }) =>
      members.every(({ role, object }) => match.assignments[role]?.object.index === object.index),
    );
  }

  /** Each slot takes its nearest candidate that agrees with the base, unless too many have none. */
  #complete(base: Base): void {
    if (this.#wasTried(base.members)) return;
    const members = [...base.members];
    const sideOf = ({ role, object }: Candidate, isOwn: boolean): number =>
      isOwn === this.#isByRole ? role : object.index;
    const used = new Set(members.map((one) => sideOf(one, false)));
    const { pose, isFirm } = this.#frameOf(members);
    // A flat rack has the same distances when it is upside down.
    if (isFirm && members.some((one) => this.#misfitOf(one, pose) > roughGate)) return;
    let reach = this.#total;
    for (const [at, { candidates, belief }] of this.#slots.entries()) {
      if (base.members.some((one) => sideOf(one, true) === sideOf(candidates[0], true))) continue;
      let nearest: Candidate | undefined;
      let least = isFirm ? roughGate : Infinity;
      for (const one of this.#agreeing(base, at)) {
        const misfit = used.has(sideOf(one, false)) ? Infinity : this.#misfitOf(one, pose);
        if (misfit < least) [nearest, least] = [one, misfit];
      }
      if (!nearest && (reach -= belief) < this.#floor) return;
      if (!nearest) continue;
      members.push(nearest);
      used.add(sideOf(nearest, false));
    }
    this.#offer(members);
  }

  /** The judge costs ten rough fits, so it is asked at once only where the members may beat the best. */
  #offer(members: readonly Candidate[]): void {
    const objectByRole: number[] = [];
    for (const { role, object } of members) objectByRole[role] = object.index;
    const key = objectByRole.join();
    if (this.#offered.has(key) || this.#wasTried(members)) return;
    this.#offered.add(key);
    const { roles } = this.#context.plan.scene;
    const { pose, isFirm } = this.#frameOf(members);
    let [belief, misfit] = [0, 0];
    for (const member of members) {
      const own = this.#misfitOf(member, pose);
      if (own <= fittedGate || !isFirm) belief += roles[member.role].belief;
      misfit += Math.min(own, fittedGate);
    }
    if (belief < this.#floor) return;
    const mayLead =
      belief > this.#floor + 2 * rounding || this.#best.length < (this.#options.count ?? 1);
    if (mayLead && members.length > 2) this.#judge(members);
    else this.#ties.push({ members, belief, misfit });
  }

  #judgeTies(): void {
    let left = mostTies;
    for (const { members, belief } of this.#ties.sort(
      (a, b) => b.belief - a.belief || a.misfit - b.misfit,
    )) {
      if (belief < this.#floor || left === 0 || this.#context.budget.stops()) return;
      if (this.#wasTried(members)) continue;
      this.#judge(members);
      if (this.#best.length > 0) left--;
    }
  }

  #judge(members: readonly Candidate[]): void {
    const { plan, budget, up } = this.#context;
    const solution = Solution.of(plan, budget, members, up).enforce(this.#floor);
    const kept = solution.match.members;
    const belief = solution.beliefOf(kept);
    const stays = ({ role, object }: Candidate): boolean =>
      solution.match.assignments[role]?.object === object;
    if (kept.length < 2 || belief < this.#floor) return;
    // An object that was dropped from one role may belong in the next, which a later base can still find.
    if (this.#isPlain || kept.length === members.length) this.#tried.push(solution);
    if (this.#options.keep?.some(stays) === false) return;
    if (belief > this.#floor + 2 * rounding) this.#best.length = 0;
    this.#floor = belief - rounding;
    this.#best.push({ solution, misfit: kept.reduce((sum, { misfit }) => sum + misfit, 0) });
  }

  #frameOf(members: readonly Candidate[]): { pose: Pose; isFirm: boolean } {
    const group = this.#group;
    this.#context.budget.spend(fitWork * members.length);
    const { guesses, isFirm } = guessFrames(
      members.map((one) => group.memberOf(one)),
      group.lever,
    );
    return { pose: guesses[0], isFirm };
  }

  /** Its squared error in a rough frame, as a share of what its tolerance and its noise allow. */
  #misfitOf({ role, object }: Candidate, frame: Pose): number {
    const part = this.#group.partOf[role];
    this.#context.budget.spend(fitWork);
    const { shifted, turned } = residualOf(
      { pose: compose(frame, part), limits: part.gate, symmetry: part.symmetry },
      object,
    );
    return Math.max(shifted, turned);
  }

  /** The slot's candidates that may hold together with all of the base. This is the hot loop. */
  #agreeing(base: Base, slot: number): readonly Candidate[] {
    const known = base.agreeing[slot];
    if (known) return known;
    const candidates = this.#agreeing(base.parent as Base, slot);
    const { partOf } = this.#group;
    const { role, object } = base.members[base.members.length - 1];
    const { position: from, orientation, symmetry, reach } = partOf[role];
    const here = object.pose;
    const own = object.covariance ? 3 * deviationOf(object.covariance.shift) : 0;
    this.#context.budget.spend(1 + compareWork * candidates.length);
    let rotation: Quat | undefined;
    const agreeing: Candidate[] = [];
    for (let at = 0; at < candidates.length; at++) {
      const other = candidates[at], part = partOf[other.role], there = other.object.pose; // prettier-ignore
      const x = part.position[0] - from[0], y = part.position[1] - from[1], z = part.position[2] - from[2]; // prettier-ignore
      const shown = Math.sqrt(x * x + y * y + z * z), slack = own + Math.max(reach.metres, part.reach.metres); // prettier-ignore
      if (Math.abs(flatDistance(here, there) - shown) > slack) continue;
      if (other.role === role || other.object.index === object.index) continue;
      // An object that says how the group is turned also says which way the other lies, and how that faces.
      if (object.oriented && !symmetry) {
        rotation ??= multiply([here[3], here[4], here[5], here[6]], conjugate(orientation));
        const way = rotate(rotation, [x, y, z]);
        for (let axis = 0; axis < 3; axis++) way[axis] += here[axis];
        if (flatDistance(way, there) > slack + shown * reach.radians) continue;
        if (other.object.oriented && !part.symmetry) {
          const q = multiply(rotation, part.orientation);
          const cosine = Math.abs(
            q[0] * there[3] + q[1] * there[4] + q[2] * there[5] + q[3] * there[6],
          );
          if (cosine < halfCosine(reach.radians + part.reach.radians)) continue;
        }
      }
      agreeing.push(other);
    }
    return (base.agreeing[slot] = agreeing);
  }
}

function extended(parent: Base, member: Candidate): Base {
  return { members: [...parent.members, member], parent, agreeing: [] };
}

/** The first slots lie far from each other and have few candidates, so that few triples fit them by chance. */
function spreadFirst(slots: readonly Slot[]): Slot[] {
  const middle = [0, 1, 2].map(
    (axis) => slots.reduce((sum, { position }) => sum + position[axis], 0) / slots.length,
  );
  const gapOf = ({ position: p }: Slot, q: ArrayLike<number>): number =>
    (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 + (p[2] - q[2]) ** 2;
  const left = slots.map((slot) => ({ slot, gap: gapOf(slot, middle) }));
  const ordered: Slot[] = [];
  while (left.length > 0 && ordered.length < 4 * mostBaseSlots) {
    const worthOf = (at: number): number => left[at].gap / left[at].slot.candidates.length;
    let next = 0;
    for (let at = 1; at < left.length; at++)
      if (worthOf(at) > worthOf(next) * (1 + rounding)) next = at;
    const [{ slot }] = left.splice(next, 1);
    for (const one of left)
      one.gap = Math.min(ordered.length > 0 ? one.gap : Infinity, gapOf(one.slot, slot.position));
    ordered.push(slot);
  }
  return [...ordered, ...left.map(({ slot }) => slot)];
}
