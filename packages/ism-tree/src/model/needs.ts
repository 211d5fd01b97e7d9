import { quote, ScenewiseError } from '@scenewise/errors';
import type { Match, Assignment } from '@scenewise/ism';
import { withRequirements } from '../conditions/requirements.js';
import { roleOf } from './model.js';
import type { Choice, Repeats, Requirement, Scene } from './model.js';

/** What a scene can do without, and what it allows. Each list names types. */
export interface SceneRules {
  optional?: readonly string[];
  /** Of each list, one is enough at each place. */
  alternatives?: readonly (readonly string[])[];
  allowExtra?: boolean;
  /** The part from which a check measures the others, or several. `tag#7` names one of a type. */
  datum?: string | readonly string[];
  /** Each demonstration is a run that builds the scene. This has to be learnt. */
  assembly?: boolean;
  /** The scene is made of another. Only its count can change without learning. */
  repeats?: Repeats;
  /** By type, or by `type#id`. */
  requires?: Readonly<Record<string, Requirement>>;
}

/** The scene with the rules that need no learning, as far as they are given. */
export function withRules(scene: Scene, rules: SceneRules = {}): Scene {
  const { optional, allowExtra, datum, assembly, repeats, requires } = rules;
  // A check that ignored one of these would pass what the rule is there to fail.
  const unlearnt =
    (assembly && !scene.assembly && 'an assembly') ||
    (repeats && repeats.unit !== scene.repeats?.unit && `made of ${quote(repeats.unit)}`);
  if (unlearnt)
    throw new ScenewiseError(
      'invalid-option',
      `The scene ${quote(scene.name)} is configured to be ${unlearnt}, but ${scene.defined ? 'its definition does not say so' : 'was not learnt as that. Learn it again with this configuration'}.`,
    );
  const changed = { ...(requires ? withRequirements(scene, requires) : scene) };
  if (repeats) changed.repeats = repeats;
  if (allowExtra) changed.allowExtra = true;
  else if (allowExtra === false) delete changed.allowExtra;
  if (datum !== undefined) changed.datum = [datum].flat();
  if (!optional) return changed;
  changed.roles = changed.roles.map((role) =>
    roleOf({ ...role, optional: optional.includes(role.type) || undefined }, role.belief),
  );
  return changed;
}

/** What it takes for a scene to be whole: each role that is not optional, and one of each choice. */
export class Needs {
  /** The beliefs of the smallest whole match. */
  readonly leastBelief: number = 0;
  readonly #roles: Scene['roles'];
  /** By role. A role with no alternative is a choice of one. */
  readonly #choiceOf: Choice[];
  readonly #choices: readonly Choice[];

  constructor({ roles, choices = [] }: Scene) {
    this.#roles = roles;
    this.#choiceOf = roles.map((_, role) => ({ roles: [role] }));
    for (const choice of choices) for (const role of choice.roles) this.#choiceOf[role] = choice;
    this.#choices = [...new Set(this.#choiceOf)];
    for (const choice of this.#choices) {
      if (!this.isOptional(choice.roles[0]))
        this.leastBelief += Math.min(...choice.roles.map((role) => roles[role].belief));
    }
  }

  choiceOf(role: number): Choice {
    return this.#choiceOf[role];
  }

  /** A choice is optional if any of its roles is. */
  isOptional(role: number): boolean {
    return this.#choiceOf[role].roles.some((one) => this.#roles[one].optional);
  }

  /** Whether the match falls short for want of this role, or of one of its alternatives. */
  lacks({ assignments }: Match, role: number): boolean {
    return !this.isOptional(role) && !this.#choiceOf[role].roles.some((one) => assignments[one]);
  }

  /** The share that the members earn of their own beliefs and those that the match lacks. */
  confidenceOf({ assignments }: Match, earnedBy: (assignment: Assignment) => number): number {
    let earned = 0, total = 0; // prettier-ignore
    for (const { roles } of this.#choices) {
      let assignment: Assignment | undefined;
      for (const role of roles) assignment ??= assignments[role];
      if (assignment) earned += earnedBy(assignment);
      if (assignment || !this.isOptional(roles[0]))
        total += this.#roles[assignment?.role ?? roles[0]].belief;
    }
    return Math.min(1, earned / total);
  }
}
