import { quote, ScenewiseError } from '@scenewise/errors';
import type { Pose } from '@scenewise/geometry';
import { Budget, expectedPose, Match } from '@scenewise/ism';
import type { InputObject, Offer } from '@scenewise/ism';
import type { Observation } from '@scenewise/plugin-api';
import type { Scene, SceneModel } from '../model.js';
import { layoutsOf } from '../prediction/layouts.js';
import { Predictor } from '../prediction/predictor.js';
import { Arrangement } from '../search/arrangement.js';
import { intakeOf, scenesAsSearched, stamped } from '../search/intake.js';
import type { SearchOptions } from '../search/intake.js';
import { LabelIndex } from '../search/label-index.js';
import { ScenePlan } from '../search/scene-plan.js';
import { SceneSearch } from '../search/scene-search.js';
import { adviceOn } from './advice.js';
import { Diagnosis, roleCheckOf } from './diagnosis.js';
import { Extent, footingOf } from './extent.js';
import type { Footing } from './extent.js';
import { shiftsOf } from './shifts.js';
import { Targets } from './targets.js';
import { isFault } from './verdict.js';
import type { Check, RoleCheck } from './verdict.js';

export interface CheckerOptions extends SearchOptions {
  /** The scene to check against. A model of one scene needs no name. */
  scene?: string;
}

type Verdict = Pick<Check, 'roles' | 'extra'>;

/** Where no two objects stand rightly to each other, so many are each tried as the one that is right. */
const mostAnchors = 8;
/** Objects that fill more than this share of the roles a second time are a further instance, and no spares. */
const instanceShare = 1 / 2;

/** Checks arrangements against one scene of a model. Make one per scene, and reuse it. */
export class Checker {
  readonly #plan: ScenePlan;
  readonly #labels: LabelIndex;
  readonly #options: CheckerOptions;
  #predictor: Predictor | undefined;
  #footing: Footing | undefined;

  constructor({ scenes }: Pick<SceneModel, 'scenes'>, options: CheckerOptions = {}) {
    const chosen = scenesAsSearched([sceneNamed(scenes, options.scene)], options);
    this.#plan = new ScenePlan(chosen[0]);
    this.#labels = new LabelIndex(chosen, options.onWarning);
    this.#options = { ...options };
  }

  check(observation: Observation): Check {
    const start = performance.now();
    const { inputs, budget: limit } = intakeOf(observation, this.#options);
    // A search that runs out of budget must leave enough to explain what it found.
    const budgets = [new Budget(limit), new Budget(limit)];
    const { roles, extra } = this.#verdictOn(observation, inputs, budgets);
    const { name: scene, allowExtra } = this.#plan.scene;
    const pass = !roles.some(isFault) && (extra.length === 0 || allowExtra === true);
    const answer = {
      scene,
      pass,
      extra,
      roles,
      incomplete: budgets.some(({ cut }) => cut),
      milliseconds: 0,
    };
    return stamped(answer, observation, start);
  }

  /** What a person has to do for the check to pass, one sentence for each fault. */
  advise(check: Check, observation: Observation): string[] {
    return adviceOn(this.#plan, check, observation.objects);
  }

  #verdictOn(
    observation: Observation,
    inputs: InputObject[],
    [searching, budget]: Budget[],
  ): Verdict {
    const plan = this.#plan;
    const offers = this.#labels.offers(inputs).get(0) ?? [];
    const search = new SceneSearch(plan, offers, 1, searching);
    const best = offers.length > 0 ? search.takeBest() : undefined;
    let others: InputObject[][] | undefined;
    const otherInstances = (): InputObject[][] =>
      (others ??= best ? instancesLeftIn(search, plan) : []);
    const explain = (arrangement: Arrangement): Verdict =>
      this.#explain(arrangement, inputs, observation, budget, otherInstances);
    if (best) {
      const count = best.match.members.length;
      const shifts =
        count < inputs.length && count < plan.scene.roles.length ? shiftsOf(best, budget) : [];
      return this.#bestOf([best, ...shifts].map(explain));
    }

    const verdicts = this.#anchorsAmong(offers).map((offer) => ({
      anchor: offer.role,
      ...explain(new Arrangement(plan, Match.of(plan.scene.roles, offer), false)),
    }));
    if (verdicts.length === 0)
      return explain(new Arrangement(plan, new Match(plan.scene.roles), false));
    return this.#bestOf(verdicts);
  }

  /**
   * The verdict with the fewest faults, and then the shortest way to mend them. Between two anchors'
   * roles that explain as much, the earlier is the reference, and so the one that stands right.
   */
  #bestOf(verdicts: readonly (Verdict & { anchor?: number })[]): Verdict {
    return verdicts.reduce((a, b) => {
      const moreFaults = this.#faultsIn(b) - this.#faultsIn(a);
      return (moreFaults || (a.anchor === b.anchor ? wayIn(b) - wayIn(a) : 0)) < 0 ? b : a;
    });
  }

  /** References first, and among their offers those that have an orientation. */
  #anchorsAmong(offers: readonly Offer[]): Offer[] {
    const order = this.#plan.graph.preorder.map(({ id }) => id);
    const rankOf = ({ role, object }: Offer): number =>
      order.indexOf(role) +
      (object.oriented ? 0 : order.length) +
      (object.type ? 0 : 2 * order.length);
    return offers.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, mostAnchors);
  }

  /** An object that has to be both moved and turned counts twice. */
  #faultsIn({ roles, extra }: Verdict): number {
    const { radians } = this.#plan.scene.tolerance;
    const isTwofold = ({ status, off }: RoleCheck): boolean =>
      status === 'misplaced' && (off?.radians ?? 0) > radians;
    return roles.filter(isFault).length + roles.filter(isTwofold).length + extra.length;
  }

  #explain(
    arrangement: Arrangement,
    inputs: readonly InputObject[],
    { objects }: Observation,
    budget: Budget,
    otherInstances: () => InputObject[][],
  ): Verdict {
    const plan = this.#plan;
    const { match } = arrangement;
    const { members } = match;
    const seated: boolean[] = [];
    for (const { object } of members) seated[object.index] = true;
    const spare = new Set(inputs.filter(({ index }) => !seated[index]));
    const surplus = members.filter(({ role }) => {
      const { roles, together } = plan.needs.choiceOf(role);
      return !together && roles.find((one) => match.seats[one]) !== role;
    });
    const checks = match.seats.map((seat, role) => {
      if (!seat) return undefined;
      const target = expectedPose(seat, plan.scene.roles[role].symmetry);
      return surplus.includes(seat)
        ? roleCheckOf(plan, role, 'skipped', target)
        : roleCheckOf(plan, role, 'ok', target, seat.object);
    });
    const extra = surplus.map(({ object }) => object.index);
    if (spare.size === 0 && members.length === checks.length)
      return { roles: checks as RoleCheck[], extra };

    if (members.length > 0 && !match.poses.some(Boolean))
      (this.#predictor ??= new Predictor(plan.scene)).orient(match, budget);
    const near = new Set<InputObject>();
    if (spare.size > 0 && members.length > 0) {
      this.#footing ??= footingOf(plan, layoutsOf(plan.scene).at(-1)?.poses as Pose[]);
      const extent = new Extent(plan, match, this.#footing, objects);
      // The parts of the next kit on the bench are neither extra in this one, nor its missing parts.
      const beside = otherInstances()
        .filter((instance) => !extent.holdsMiddleOf(instance))
        .flat();
      const taken = new Set(beside.map(({ index }) => index));
      for (const object of spare) {
        if (taken.has(object.index)) spare.delete(object);
        else if (extent.holds(object)) near.add(object);
      }
    }
    const roles = new Diagnosis(plan, new Targets(arrangement, budget), spare, near).complete(
      checks,
    );
    for (const object of spare) if (near.has(object)) extra.push(object.index);
    return { roles, extra: extra.sort((a, b) => a - b) };
  }
}

function sceneNamed(scenes: readonly Scene[], name: string | undefined): Scene {
  const scene = scenes.find((one) =>
    name === undefined ? scenes.length === 1 : one.name === name,
  );
  if (scene) return scene;
  const known = scenes.map((one) => quote(one.name)).join(', ');
  throw new ScenewiseError(
    'invalid-option',
    name === undefined
      ? `The model has several scenes, so name the one to check: ${known}.`
      : `The model has no scene named ${quote(name)}. It has ${known}.`,
  );
}

const wayIn = ({ roles }: Verdict): number =>
  roles.reduce((sum, { off }) => sum + (off?.metres ?? 0), 0);

/** The objects of each further instance among those that a search has left. */
function instancesLeftIn(search: SceneSearch, { needs }: ScenePlan): InputObject[][] {
  const least = instanceShare * needs.leastBelief + 1e-3;
  const instances: InputObject[][] = [];
  for (let match = search.next(least); match; match = search.next(least))
    instances.push(match.members.map(({ object }) => object));
  return instances;
}
