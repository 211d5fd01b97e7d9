import { angleBetween, distance, unflatten } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { labelsAgree } from '@scenewise/ism';
import type { InputObject } from '@scenewise/ism';
import type { ScenePlan } from '../search/scene-plan.js';
import type { Targets } from './targets.js';
import type { RoleCheck, RoleStatus } from './verdict.js';

/** One explanation of an open role. */
interface Finding {
  readonly role: number;
  readonly status: RoleStatus;
  readonly target: Pose;
  readonly object?: InputObject;
  /** The lower, the likelier. */
  readonly rank: number;
  readonly metres: number;
}

/** Explanations in order of preference. Two swapped parts are thus misplaced, and not of a wrong type. */
const ranks = { turned: 0, near: 1, 'wrong-type': 2, far: 3, missing: 4, skipped: 5 };

export function roleCheckOf(
  { scene }: ScenePlan,
  role: number,
  status: RoleStatus,
  target?: Pose,
  object?: InputObject,
): RoleCheck {
  const { type, id, unoriented } = scene.roles[role];
  if (!target) return { role, type, id, status };
  if (!object) return { role, type, id, status, target };
  const { position, orientation } = unflatten(object.pose);
  const off = {
    metres: distance(position, target.position),
    radians: object.oriented && !unoriented ? angleBetween(orientation, target.orientation) : 0,
  };
  return { role, type, id, status, index: object.index, target, off };
}

/** Says what is wrong with each role that a match leaves open, and which spare object it concerns. */
export class Diagnosis {
  readonly #plan: ScenePlan;
  readonly #targets: Targets;
  readonly #spare: Set<InputObject>;
  readonly #near: ReadonlySet<InputObject>;

  /** Takes the objects that it explains from `spare`. Those in `near` lie within the scene's extent. */
  constructor(
    plan: ScenePlan,
    targets: Targets,
    spare: Set<InputObject>,
    near: ReadonlySet<InputObject>,
  ) {
    this.#plan = plan;
    this.#targets = targets;
    this.#spare = spare;
    this.#near = near;
  }

  /** Fills the gaps of `checks`, likeliest explanation first. Each target suits those before it. */
  complete(checks: (RoleCheck | undefined)[]): RoleCheck[] {
    const { bondsAt, tiesAt, bodyOf, needs } = this.#plan;
    const open = new Set([...checks.keys()].filter((role) => !checks[role]));
    const findings = new Map<number, Finding | undefined>();
    for (;;) {
      let best: Finding | undefined;
      for (const role of open) {
        if (!findings.has(role)) findings.set(role, this.#findingOn(role, checks));
        const finding = findings.get(role);
        if (finding && (!best || isLikelier(finding, best))) best = finding;
      }
      if (!best) break;
      const { role, status, target, object } = best;
      checks[role] = roleCheckOf(this.#plan, role, status, target, object);
      open.delete(role);
      this.#targets.settle(role, target);
      if (object) this.#spare.delete(object);
      for (const [other, finding] of findings) {
        const isTouched =
          (object && finding?.object === object) ||
          (bodyOf[role] && bodyOf[role] === bodyOf[other] && !this.#targets.isFixed(other)) ||
          needs.choiceOf(role).roles.includes(other) ||
          bondsAt[role].some(([{ from }]) => from === other) ||
          tiesAt[role].some(({ a, b }) => a === other || b === other);
        if (isTouched && open.has(other)) findings.delete(other);
      }
    }
    for (const role of open)
      checks[role] = roleCheckOf(
        this.#plan,
        role,
        this.#isNeeded(role, checks) ? 'missing' : 'skipped',
      );
    return checks as RoleCheck[];
  }

  #isTaken(role: number, checks: readonly (RoleCheck | undefined)[]): boolean {
    return this.#plan.needs
      .choiceOf(role)
      .roles.some((other) => checks[other] && checks[other].status !== 'skipped');
  }

  #isNeeded(role: number, checks: readonly (RoleCheck | undefined)[]): boolean {
    return !this.#plan.needs.isOptional(role) && !this.#isTaken(role, checks);
  }

  #findingOn(role: number, checks: readonly (RoleCheck | undefined)[]): Finding | undefined {
    const isNeeded = this.#isNeeded(role, checks);
    let best: Finding | undefined;
    for (const object of this.#isTaken(role, checks) ? [] : this.#spare) {
      const finding = this.#findingWith(role, object, isNeeded);
      if (finding?.status === 'wrong-type' && this.#isNeededElsewhere(object, checks)) continue;
      if (finding && (!best || isLikelier(finding, best))) best = finding;
    }
    const target = best ? undefined : this.#targets.nearest(role);
    const status = isNeeded ? 'missing' : 'skipped';
    return best ?? (target && { role, status, target, rank: ranks[status], metres: 0 });
  }

  /** A part that another open role needs is that one's, and no wrong type in this one's place. */
  #isNeededElsewhere(object: InputObject, checks: readonly (RoleCheck | undefined)[]): boolean {
    return this.#plan.scene.roles.some(
      (label, role) => !checks[role] && labelsAgree(label, object) && this.#isNeeded(role, checks),
    );
  }

  #findingWith(role: number, object: InputObject, isNeeded: boolean): Finding | undefined {
    const label = this.#plan.scene.roles[role];
    const [agrees, isNear] = [labelsAgree(label, object), this.#near.has(object)];
    // Only its label can tell that an object far away belongs here.
    const mayConcern = agrees ? isNear || (isNeeded && object.type !== '') : isNear && isNeeded;
    if (!mayConcern) return undefined;
    const oriented = object.oriented && agrees && !label.unoriented;
    const aim = this.#targets.aim(role, { ...object, oriented });
    if (!aim || !(agrees || aim.isInPlace)) return undefined;
    const { target } = aim;
    const status = !agrees ? 'wrong-type' : aim.isTurned ? 'turned' : 'misplaced';
    const rank = ranks[status === 'misplaced' ? (isNear ? 'near' : 'far') : status];
    const metres = distance(unflatten(object.pose).position, target.position);
    return { role, status, target, object, rank, metres };
  }
}

function isLikelier(finding: Finding, other: Finding): boolean {
  return (finding.rank - other.rank || finding.metres - other.metres) < 0;
}
