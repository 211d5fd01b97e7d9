import type { Assembly, Scene, StepOrder } from '../model/model.js';

/** A part is `in` its place or `out` of it, its place was not looked at, or the scene is whole without it. */
export type Placement = 'in' | 'out' | 'unseen' | 'spare';

/** Steps by their roles. An early one comes with the steps that it should have waited for. */
export interface Stage {
  done: number[];
  next: number[];
  early: Map<number, number[]>;
}

/** The steps in an order that is right, each after those that no other of its earlier ones implies. */
export function assemblyOf(
  roles: readonly number[],
  precedes: (a: number, b: number) => boolean,
): Assembly {
  const earlier = new Map(roles.map((b) => [b, new Set(roles.filter((a) => precedes(a, b)))]));
  const before = (role: number): Set<number> => earlier.get(role) as Set<number>;
  const steps = roles
    .toSorted((a, b) => before(a).size - before(b).size)
    .map((role): StepOrder => {
      const all = [...before(role)];
      return { role, after: all.filter((a) => !all.some((b) => before(b).has(a))) };
    });
  return { steps };
}

/** The roles that an assembly is measured from while it is built: its base, or else its first steps. */
export function foundationOf({ roles, assembly }: Pick<Scene, 'roles' | 'assembly'>): number[] {
  if (!assembly) return [];
  const isStep = new Set(assembly.steps.map(({ role }) => role));
  const base = [...roles.keys()].filter((role) => !isStep.has(role) && !roles[role].optional);
  return base.length > 0
    ? base
    : assembly.steps.flatMap(({ role, after }) => (after.length === 0 ? role : []));
}

/** What is done and what may come next, given each role's placement. */
export function stageOf({ roles, assembly }: Scene, placements: readonly Placement[]): Stage {
  const steps = assembly?.steps ?? [];
  const isPassed: boolean[] = [];
  for (const { role, after } of steps.toReversed())
    if (isPassed[role] || placements[role] === 'in') for (const one of after) isPassed[one] = true;

  const stage: Stage = { done: [], next: [], early: new Map() };
  /** By role: the nearest earlier steps that are not done. */
  const awaited: number[][] = [];
  for (const { role, after } of steps) {
    // A step that was not looked at is taken to be done once a later one is.
    const placement = placements[role] === 'unseen' && isPassed[role] ? 'in' : placements[role];
    const before = [...new Set(after.flatMap((one) => awaited[one]))];
    awaited[role] = placement === 'out' || placement === 'unseen' ? [role] : before;
    if (placement === 'in') stage.done.push(role);
    if (placement === 'in' && before.length > 0) stage.early.set(role, before);
    const isOpen =
      placement === 'out' || (placement === 'spare' && roles[role].optional && !isPassed[role]);
    if (isOpen && before.length === 0) stage.next.push(role);
  }
  return stage;
}
