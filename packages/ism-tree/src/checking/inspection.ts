import { unflatten } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import { Budget, expectedPose } from '@scenewise/ism';
import type { Assignment, Candidate, InputObject } from '@scenewise/ism';
import type { ObservedObject } from '@scenewise/plugin-api';
import { foundationOf } from '../assembly/order.js';
import { judge } from '../judge/judge.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import { Solution } from '../judge/solution.js';
import { rootOf } from '../model/model.js';
import { layoutsOf } from '../prediction/layouts.js';
import { Predictor } from '../prediction/predictor.js';
import { LabelIndex } from '../search/label-index.js';
import { SceneSearch } from '../search/scene-search.js';
import { sharedOut } from '../units/sharing.js';
import { diagnose } from './diagnosis.js';
import type { Finding } from './diagnosis.js';
import { Extent, footingOf } from './extent.js';
import type { Footing } from './extent.js';

/** One way to take some objects for an instance of the scene. */
export interface Reading {
  readonly members: readonly Assignment[];
  /** By role. */
  readonly findings: readonly Finding[];
  readonly extra: readonly number[];
  /** The pose of the root's reference, as far as it is known. */
  readonly root: Pose | undefined;
  /** The role that was taken to be right, for want of any two that agree. */
  readonly anchor?: number;
}

export interface Inspection {
  /** For each instance, the readings that hold equally many members. There is at least one. */
  readonly instances: Reading[][];
  readonly incomplete: boolean;
}

interface InspectOptions {
  limit: number;
  up: Vec3 | undefined;
  isThorough: boolean;
  isOne?: boolean;
}

/** Where no two objects stand rightly to each other, so many are each tried as the one that is right. */
const mostAnchors = 8;
/** A box fits itself in eight ways. */
const mostReadings = 8;
/** Objects that fill this share of the roles a second time are a further instance, and no spares. */
const instanceShare = 0.3;

/** Finds each instance of a scene in one observation, and the object that each of its roles concerns. */
export class Inspector {
  readonly #labels: LabelIndex;
  readonly #foundation: ReadonlySet<number>;
  #predictor: Predictor | undefined;
  #footing: Footing | undefined;

  constructor(
    readonly plan: ScenePlan,
    onWarning?: (message: string) => void,
  ) {
    this.#labels = new LabelIndex([plan.scene], onWarning);
    this.#foundation = new Set(foundationOf(plan.scene));
  }

  /** `objects` gives the inputs' sizes. With `isThorough`, a whole instance gets all of its readings too.
   * With `isOne`, the inputs are known to be of one unit. */
  inspect(
    inputs: readonly InputObject[],
    objects: readonly Pick<ObservedObject, 'size'>[],
    { limit, up, isThorough, isOne }: InspectOptions,
  ): Inspection {
    const { plan } = this;
    // A search that runs out of budget must leave enough to explain what it found.
    const [searching, budget] = [new Budget(limit), new Budget(limit)];
    const candidates = this.#labels.candidates(inputs).get(0) ?? [];
    const search = new SceneSearch(plan, candidates, 1, searching, up);
    const best = candidates.length > 0 ? search.takeBest() : undefined;
    // An assembly is where its base is, however many of the parts beside it fit each other.
    const bases = candidates.filter(({ role }) => this.#foundation.has(role));
    const isAside = bases.length > 0 && !bases.some(({ role }) => best?.match.assignments[role]);
    const first = isAside ? undefined : best;
    const extentOf = (solution: Solution): Extent => {
      this.#orient(solution);
      this.#footing ??= footingOf(plan, layoutsOf(plan.scene).at(-1)?.poses as Pose[]);
      return new Extent(plan, solution.match, this.#footing, objects);
    };

    const found = first ? [first] : [];
    const extents = first && first.match.members.length < inputs.length ? [extentOf(first)] : [];
    const least = instanceShare * plan.needs.leastBelief - 1e-6;
    // Units are declared to be there, and stand close, so they need not beat chance or keep apart.
    const repeats = isOne ? undefined : plan.scene.repeats;
    const further = (): Solution | undefined => (repeats ? search.takeBest() : search.next(least));
    for (let next = extents.length > 0 && further(); next; next = further()) {
      const own = next.match.members.map(({ object }) => object);
      // What another instance lacks, and nothing more, is its own parts astray.
      const { members } = next.match;
      const isAstray = found.some(({ match }) =>
        members.every(({ role }) => !match.assignments[role]),
      );
      if (isAstray || (!repeats && extents.some((extent) => extent.holdsMiddleOf(own)))) continue;
      found.push(next);
      extents.push(extentOf(next));
    }
    const isMember: boolean[] = [];
    for (const { match } of found)
      for (const { object } of match.members) isMember[object.index] = true;
    const spare = inputs.filter(({ index }) => !isMember[index]);

    const shares =
      repeats &&
      first &&
      sharedOut(plan, { found, extents }, spare, (object) => {
        const [anchor] = anchorsAmong(
          plan,
          candidates.filter((one) => one.object.index === object.index),
        );
        const solution = judge(Solution.of(plan, budget, [anchor], up));
        return { solution, extent: extentOf(solution) };
      });

    const read = (solution: Solution, at: number): Reading => {
      solution.budget = budget;
      if (shares) return this.#read(solution, new Set(shares[at]), new Set(shares[at]));
      const extent =
        spare.length > 0 && solution.match.assignments.some(Boolean)
          ? extentOf(solution)
          : undefined;
      const own = spare.filter(
        ({ index }) => !solution.match.assignments.some((one) => one?.object.index === index),
      );
      const near = new Set(own.filter((object) => extent?.holds(object)));
      // What lies in the next kit on the bench is neither extra in this one, nor its missing part.
      const isOthers = (object: InputObject): boolean =>
        extents.some(
          (other, k) =>
            k !== at &&
            other.holds(object) &&
            (!near.has(object) || other.gapTo(object) < (extent?.gapTo(object) ?? 0)),
        );
      return this.#read(solution, new Set(own.filter((object) => !isOthers(object))), near);
    };
    const instances = found.map((solution, at) => {
      const isWhole = solution.match.members.length === plan.scene.roles.length;
      const like = isThorough || !isWhole ? search.likeOf(solution, mostReadings) : [solution];
      return like.map((one) => read(one, at));
    });
    if (!first) {
      const joiners =
        best && ((own: number): Candidate[] => candidates.filter(({ role }) => role === own));
      const anchored = anchorsAmong(plan, plan.scene.assembly ? bases : candidates).map(
        (anchor) => ({
          ...read(judge(Solution.of(plan, budget, [anchor], up), joiners), 0),
          anchor: anchor.role,
        }),
      );
      instances.push(anchored.length > 0 ? anchored : [read(new Solution(plan, budget), 0)]);
    }
    return { instances, incomplete: searching.cut || budget.cut };
  }

  /** Members that have only positions get the orientations of the layout that is most like them. */
  #orient({ match, budget }: Solution): void {
    if (match.assignments.some(Boolean) && !match.poses.some(Boolean))
      (this.#predictor ??= new Predictor(this.plan.scene)).orient(match, budget);
  }

  #read(solution: Solution, spare: Set<InputObject>, near: ReadonlySet<InputObject>): Reading {
    const { needs, scene } = this.plan;
    const { match } = solution;
    const extra: number[] = [];
    const own = match.assignments.map((assignment, role): Finding | undefined => {
      if (!assignment) return undefined;
      const target = expectedPose(assignment, scene.roles[role].symmetry);
      const { roles, together } = needs.choiceOf(role);
      if (together || roles.find((one) => match.assignments[one]) === role)
        return { status: 'ok', target, object: assignment.object };
      extra.push(assignment.object.index);
      return { status: 'skipped', target };
    });
    const members = match.members.filter(({ role }) => own[role]?.object);
    this.#orient(solution);
    const findings = diagnose(solution, own, spare, near);
    for (const object of spare) if (near.has(object)) extra.push(object.index);
    const root = match.poses[rootOf(scene)];
    return { members, findings, extra: extra.sort((a, b) => a - b), root: root && unflatten(root) };
  }
}

/** References first, and among their candidates those that have an orientation. */
function anchorsAmong({ graph }: ScenePlan, candidates: readonly Candidate[]): Candidate[] {
  const order: number[] = [];
  graph.preorder.forEach(({ id }, at) => (order[id] = at));
  const rankOf = ({ role, object }: Candidate): number =>
    order[role] + (object.oriented ? 0 : order.length) + (object.type ? 0 : 2 * order.length);
  return candidates.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, mostAnchors);
}
