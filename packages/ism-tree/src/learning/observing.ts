import { optionError, quote } from '@scenewise/errors';
import { combineSymmetries } from '@scenewise/geometry';
import { beliefOf, checkTolerance, defaultTolerance } from '@scenewise/ism';
import type { BeliefKind } from '@scenewise/ism';
import type { Recording, Tolerance, Trajectory } from '@scenewise/plugin-api';
import { roleOf } from '../model/model.js';
import type { Choice, PartSymmetry, Role, Scene, TypeTolerance } from '../model/model.js';
import type { SceneRules } from '../model/needs.js';
import { checkTypeTolerance } from '../model/tolerances.js';
import { alternativesIn, checkAlternatives, optionsAmong } from './alternatives.js';
import type { Alternatives } from './alternatives.js';
import type { Ambiguity } from '../cleaning/ambiguity.js';
import { gather, stretchesOf } from '../cleaning/demonstration.js';
import type { Demonstration } from '../cleaning/demonstration.js';
import { fewestSteps } from '../cleaning/whiteness.js';
import { mostNoise } from './rigidity.js';
import { fittedMetres } from './scene-tolerance.js';
import type { Evidence } from './evidence.js';
import { trackedTypes } from '../cleaning/tracker-ids.js';
import { trajectoriesOf } from '../cleaning/trajectories.js';

/** What is declared about all objects of one type. What is not, the demonstration says. */
export interface TypeTraits {
  /** For trackers whose ids change between runs. With `false`, ids are always kept. */
  ignoreIds?: boolean;
  /** About one axis, or about several. An empty list says that there is none. */
  symmetry?: PartSymmetry | readonly PartSymmetry[];
  /** Only positions count. */
  ignoreOrientation?: boolean;
  tolerance?: TypeTolerance;
}

/** What turns detections into roles and trajectories, before any heuristic sees them. */
export interface ObserveOptions {
  /** What it leaves open is fitted to the scene and its noise. */
  toleranceOf?: (scene: string) => Partial<Tolerance> | undefined;
  traitsOf?: (type: string) => TypeTraits | undefined;
  /** How many objects of a type a scene has. Without it, duplicates are told from objects by rule. */
  countOf?: (type: string, scene: string) => number | undefined;
  /** What a scene can do without, and what it allows. Without it, a known scene keeps its own. */
  rulesOf?: (scene: string) => SceneRules | undefined;
  /** `equal` by default. */
  beliefs?: BeliefKind;
  /** Detections that score less are left out. */
  minScore?: number;
  onWarning?: (message: string) => void;
}

export interface Observed {
  evidence: Evidence;
  /** Its trajectories, but for those of alternatives that were never shown. */
  seen: readonly Trajectory[];
  rules: SceneRules;
  alternatives: Alternatives;
  /** Among the evidence's roles. */
  choices: Choice[];
}

/** The checked steps of each scene. `scenes` are those that are known already, by name. */
export function demonstrationsOf(
  recordings: readonly Recording[],
  scenes: ReadonlyMap<string, Scene>,
  options: ObserveOptions,
): Demonstration[] {
  const { minScore = -Infinity, traitsOf } = options;
  if (Number.isNaN(minScore)) throw optionError('minScore', minScore, 'a number');
  // A known role that has no id matches any, so new ids must not make new roles of it.
  const ignoresIds = (type: string, scene: string): boolean =>
    traitsOf?.(type)?.ignoreIds ??
    scenes.get(scene)?.roles.some((role) => role.type === type && role.id === '') ??
    false;
  return gather(recordings, { minScore, ignoresIds });
}

/** A demonstration's roles, trajectories and tolerance. */
export function observe(
  recorded: Demonstration,
  known: Scene | undefined,
  options: ObserveOptions,
): Observed {
  const { traitsOf, beliefs = 'equal' } = options;
  const { scene: name } = recorded;
  const warn = (warning: string): void => options.onWarning?.(`Scene ${quote(name)}: ${warning}`);
  const shown = withoutTrackerIds(recorded, known, options, warn);
  const given = options.toleranceOf?.(name) ?? {};
  const fitted = fittedMetres(shown);
  const tolerance =
    known?.tolerance ??
    checkTolerance({
      metres: given.metres ?? fitted,
      radians: given.radians ?? defaultTolerance.radians,
    });
  const knownRole = (type: string): Role | undefined =>
    known?.roles.find((role) => role.type === type);
  const toleranceOf = (type: string): TypeTolerance | undefined => {
    const own = (knownRole(type) ?? traitsOf?.(type))?.tolerance;
    return own && checkTypeTolerance(own);
  };
  const ambiguityOf = (type: string): Ambiguity | undefined => {
    const role = knownRole(type);
    return role
      ? ambiguityFrom({ symmetry: role.symmetry ?? [], ignoreOrientation: role.unoriented })
      : ambiguityFrom(traitsOf?.(type));
  };
  const rules = options.rulesOf?.(name) ?? {};
  const alternatives = known ? alternativesIn(known) : checkAlternatives(rules.alternatives ?? []);
  if (known && alternatives.length < (rules.alternatives?.length ?? 0))
    warn('its alternatives stay as they were learnt. To add others, learn all recordings at once.');
  // Objects that may be absent come and go, so in a few snapshots none of them is a stray.
  const mayLack =
    shown.steps.length < fewestSteps ? [...(rules.optional ?? []), ...alternatives.flat()] : [];
  const shownOf = (type: string): number | undefined =>
    mayLack.includes(type)
      ? Math.max(
          ...shown.steps.map(
            (step) => step.filter((one) => one.type === type && one.id === '').length,
          ),
        ) || undefined
      : undefined;
  const { trajectories: seen, isStill } = trajectoriesOf(shown, {
    tolerance,
    reach: Math.max(
      tolerance.metres,
      given.metres === undefined ? 0 : Math.min(fitted, 2 * mostNoise * given.metres),
    ),
    needsOrientation: (type) => (toleranceOf(type)?.radians ?? given.radians) !== undefined,
    toleranceOf,
    ambiguityOf,
    countOf: (type) => options.countOf?.(type, name) ?? shownOf(type),
    warn,
  });
  const { trajectories, choices } = optionsAmong(seen, alternatives, tolerance.metres, ambiguityOf);
  const roles = trajectories.map((trajectory) =>
    roleOf(
      { ...trajectory, tolerance: toleranceOf(trajectory.type) },
      beliefOf(trajectory, beliefs),
    ),
  );
  const evidence = {
    roles,
    trajectories,
    stretches: stretchesOf(shown),
    cameras: shown.cameras,
    tolerance,
    given,
    isStill,
    areAlternatives: (a: Role, b: Role): boolean =>
      a.type !== b.type &&
      alternatives.some((types) => types.includes(a.type) && types.includes(b.type)),
    warn,
  };
  return { evidence, seen, rules, alternatives, choices };
}

/** Ids that are declared to count, or that a known role has, are kept. */
export function withoutTrackerIds(
  shown: Demonstration,
  known: Scene | undefined,
  { traitsOf }: ObserveOptions,
  warn: (message: string) => void,
): Demonstration {
  const tracked = [...trackedTypes(shown, defaultTolerance.metres)].filter(
    (type) =>
      traitsOf?.(type)?.ignoreIds === undefined && !known?.roles.some((role) => role.type === type),
  );
  if (tracked.length === 0) return shown;
  warn(
    `the ids of ${tracked.map(quote).join(', ')} are renewed as a tracker's are, so they are ignored.`,
  );
  const steps = shown.steps.map((step) =>
    step.map((detection) =>
      tracked.includes(detection.type) ? { ...detection, id: '' } : detection,
    ),
  );
  return { ...shown, steps };
}

/** Several axes have to meet in one point, which is the first `origin` among them. */
export function ambiguityFrom({ symmetry, ignoreOrientation }: TypeTraits = {}):
  Pick<Role, 'symmetry' | 'unoriented'> | undefined {
  if (ignoreOrientation) return { unoriented: true };
  if (!symmetry) return ignoreOrientation === false ? {} : undefined;
  if ('axis' in symmetry) return { symmetry };
  if (symmetry.length === 0) return {};
  const combined = combineSymmetries(symmetry);
  const { origin } = symmetry.find((one) => one.origin) ?? {};
  return combined ? { symmetry: { ...combined, ...(origin && { origin }) } } : { unoriented: true };
}
