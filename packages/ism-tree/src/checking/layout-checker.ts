import { normalize, unflatten } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import type { Observation } from '@scenewise/plugin-api';
import { LiveProgress } from '../assembly/live-progress.js';
import { withProgress } from '../assembly/progress.js';
import type { MemoryOptions } from '../assembly/step-memory.js';
import { withoutDuplicates } from '../cleaning/duplicates.js';
import { atOrigins, Centres } from '../conditions/centres.js';
import { ScenePlan } from '../judge/scene-plan.js';
import type { Scene } from '../model/model.js';
import { budgetFor, checkSetting, intakeOf, stamped } from '../search/intake.js';
import type { SearchOptions } from '../search/intake.js';
import { countOf, numbered } from '../units/counting.js';
import { adviceOn } from './advice.js';
import { assess } from './assessment.js';
import { Inspector } from './inspection.js';
import type { Reading } from './inspection.js';
import { fewestLooks, LookWindow } from './look-window.js';
import { follow, merge, presenceOf } from './looks.js';
import type { Sighted } from './looks.js';
import { isInView } from './measured.js';
import type { Context } from './measured.js';
import { verdictOf, worstOf } from './verdict.js';
import type { Check, Doubt, InstanceCheck, RoleCheck } from './verdict.js';

export interface CheckerOptions extends SearchOptions, MemoryOptions {
  /** The scene to check against. A model of one scene needs no name. */
  scene?: string;
  /** The up direction of observations that give none. By default, the one that the scene was learnt with. */
  up?: Vec3;
}

/** Checks a stream that does not say where one kit ends and the next begins. */
export interface LiveChecker {
  /** The verdict on the kits in this look, from it and the looks at the same kits before it. */
  add(observation: Observation): Check;
}

/** What passes with each look of a stream that has no times. */
const unstampedSeconds = 0.1;

/** Checks arrangements against one layout: a scene, or one of its variants. */
export class LayoutChecker {
  readonly #plan: ScenePlan;
  readonly #inspector: Inspector;
  readonly #options: CheckerOptions;
  readonly #centres: Centres | undefined;
  /** Whether parts of one type have to be told apart by more than their poses. */
  readonly #hasRequirements: boolean;

  constructor(scene: Scene, options: CheckerOptions) {
    this.#centres = Centres.of(scene);
    this.#hasRequirements = scene.roles.some((role) => role.requires);
    this.#plan = new ScenePlan(scene);
    this.#inspector = new Inspector(this.#plan, options.onWarning);
    this.#options = { ...options };
  }

  check(looks: readonly Observation[]): Check {
    const start = performance.now();
    const inspections = looks.map((observation, look) =>
      this.#inspect(observation, look, looks.length > 1),
    );
    const incomplete = inspections.some((one) => one.incomplete);
    if (looks.length === 1) {
      const [{ view, objects }] = looks;
      const checks = inspections[0].instances.map((own) => {
        const context = {
          up: own[0].up,
          camera: view?.pose.position,
          sees: (point: Vec3) => isInView(view, point),
          reportsOf: (index: number) => [objects[index]],
        };
        return this.#bestOf(
          own.map(({ reading }) => reading),
          context,
        );
      });
      return this.#answer(checks, incomplete, looks[0], start);
    }
    const tracks: Sighted[][] = [];
    const shown = inspections.filter(({ instances }) => instances[0][0].reading.members.length > 0);
    for (const { instances } of shown.length > 0 ? shown : inspections.slice(-1))
      follow(this.#plan, tracks, instances);
    // False detections may happen to form a small instance in a look or two.
    const isReal = (track: Sighted[], at: number): boolean =>
      at === 0 ||
      presenceOf(track.length, looks.length) !== 'no' ||
      track.some(({ reading }) => 2 * reading.members.length > reading.findings.length);
    const checks = tracks.filter(isReal).map((track) => this.#checkTrack(track, 1));
    return {
      ...this.#answer(checks, incomplete, looks[looks.length - 1], start),
      looks: looks.length,
    };
  }

  live(): LiveChecker {
    const window = new LookWindow(this.#plan);
    const progress = this.#plan.scene.assembly && new LiveProgress(this.#plan, this.#options);
    let look = 0;
    return {
      add: (observation) => {
        const start = performance.now();
        const { instances, incomplete } = this.#inspect(observation, look++, true);
        const time = observation.time || look * unstampedSeconds;
        const assembly = progress?.whileHidden(instances, time);
        if (assembly) {
          const check = {
            ...unsettled(this.#checkTrack(instances[0], 1), 'presence'),
            look: undefined,
            assembly,
          };
          return { ...this.#answer([check], incomplete, observation, start, false), looks: 1 };
        }
        const windows = window.add(instances);
        const checks = windows.map(({ track, before, mayHaveChanged }) => {
          const own = { ...this.#checkTrack(track, fewestLooks), look: undefined };
          const check = progress?.of(own, track, before, time) ?? own;
          return track.length < fewestLooks
            ? unsettled(check, 'presence')
            : doubting(check, mayHaveChanged);
        });
        const looks = Math.min(...windows.map(({ track }) => track.length));
        const isSettled = looks >= fewestLooks;
        return { ...this.#answer(checks, incomplete, observation, start, isSettled), looks };
      },
    };
  }

  advise(check: Check, looks: readonly Observation[]): string[] {
    return adviceOn(this.#plan, check, looks);
  }

  #inspect(
    observation: Observation,
    look: number,
    isOneOfSeveral: boolean,
  ): { instances: Sighted[][]; incomplete: boolean } {
    const { scene } = this.#plan;
    checkSetting(observation);
    const { inputs, budget: limit } = intakeOf(observation, this.#options);
    const given = observation.up ?? this.#options.up ?? scene.up?.world;
    const up = given && normalize(given);
    const isThorough = isOneOfSeveral || up !== undefined || this.#hasRequirements;
    const { instances, incomplete } = this.#inspector.inspect(
      withoutDuplicates(this.#centres?.of(inputs) ?? inputs, scene),
      observation.objects,
      { limit, up, isThorough },
    );
    return {
      instances: instances.map((own) => own.map((reading) => ({ reading, observation, up, look }))),
      incomplete,
    };
  }

  /** The looks are merged into one observation, which is checked as any other is. */
  #checkTrack(track: readonly Sighted[], fewest: number): InstanceCheck {
    const { objects, context, hasExtra } = merge(this.#plan, track, fewest);
    const { reading: last, look } = track[track.length - 1];
    const limit = budgetFor(objects.length, this.#options);
    const { instances } = this.#inspector.inspect(objects, this.#plan.scene.roles, {
      limit,
      up: context.up,
      isThorough: context.up !== undefined || this.#hasRequirements,
      isOne: true,
    });
    const check = this.#bestOf(instances[0], { ...context, isLive: fewest > 1 });
    const roles = check.roles.map(({ index: role, ...own }): RoleCheck => {
      const fused = objects.find(({ index }) => index === role);
      const index = fused && last.findings[fused.index].object?.index;
      return fused
        ? { ...own, ...(index !== undefined && { index }), measured: unflatten(fused.pose) }
        : own;
    });
    const isStrict = !this.#plan.scene.allowExtra;
    const verdict = worstOf([
      check.verdict,
      isStrict ? ({ yes: 'fail', maybe: 'unsure', no: 'pass' } as const)[hasExtra] : 'pass',
    ]);
    const extra = hasExtra === 'no' ? [] : [...last.extra];
    return {
      ...check,
      verdict,
      pass: verdict === 'pass',
      roles,
      extra,
      look,
      ...(hasExtra !== 'no' &&
        (hasExtra === 'maybe' || extra.length === 0) && { mayHaveExtra: true }),
    };
  }

  /**
   * The reading with the fewest faults, and then the shortest way to mend them. Between two anchors'
   * roles that explain as much, the earlier is the reference, and so the one that stands right.
   */
  #bestOf(readings: readonly Reading[], context: Context): InstanceCheck {
    const { radians } = this.#plan.scene.tolerance;
    let best:
      { check: InstanceCheck; anchor: number | undefined; faults: number; way: number } | undefined;
    for (const reading of readings) {
      const check = withProgress(this.#plan, assess(this.#plan, reading, context));
      if (check.pass || readings.length === 1) return check;
      let [faults, way] = [
        check.extra.length +
          (check.stance?.verdict === 'fail' ? check.roles.length : 0) +
          (check.assembly?.early.length ?? 0) / check.roles.length,
        0,
      ];
      for (const { status, off } of check.roles) {
        // An object that has to be both moved and turned counts twice.
        faults +=
          Number(verdictOf({ status }) !== 'pass') +
          Number(status === 'misplaced' && (off?.radians ?? 0) > radians);
        way += (off?.metres ?? 0) + (status === 'missing' ? 1e-3 : 0);
      }
      const lead =
        best && (best.faults - faults || (best.anchor === reading.anchor ? best.way - way : 0));
      if (lead === undefined || lead > 1e-9) best = { check, anchor: reading.anchor, faults, way };
    }
    return (best as { check: InstanceCheck }).check;
  }

  #answer(
    found: InstanceCheck[],
    incomplete: boolean,
    observation: Observation,
    start: number,
    isSettled = true,
  ): Check {
    const { scene } = this.#plan;
    let checks = incomplete ? found.map((check) => unsettled(check, 'budget')) : found;
    if (this.#centres) checks = checks.map((check) => atOrigins(scene, check));
    if (scene.repeats) checks = numbered(checks, scene.tolerance.metres);
    const verdict = worstOf(checks.map((check) => check.verdict));
    const worst = checks.find((check) => check.verdict === verdict) as InstanceCheck;
    const answer: Check = { scene: scene.name, ...worst, incomplete, milliseconds: 0 };
    if (checks.length > 1 || scene.repeats) answer.instances = checks;
    if (scene.repeats) {
      answer.count = countOf(scene.repeats, checks, {
        isSettled: isSettled && !incomplete,
        seesAll: !observation.view,
      });
      answer.verdict = worstOf([verdict, answer.count.verdict]);
      answer.pass = answer.verdict === 'pass';
    }
    return stamped(answer, observation, start);
  }
}

/** A search that was cut short may have missed a better match, or a further instance. A look or two may lack a part by chance. */
function unsettled(check: InstanceCheck, doubt: Doubt): InstanceCheck {
  const roles = check.roles.map((role): RoleCheck =>
    verdictOf(role) === 'fail' ? { ...role, status: 'unsure', doubt } : role,
  );
  return { ...check, verdict: 'unsure', pass: false, roles, extra: [] };
}

/** A pass is withheld while the latest looks may be of another kit. */
function doubting(check: InstanceCheck, changed: readonly number[]): InstanceCheck {
  if (!check.pass || changed.length === 0) return check;
  const roles = check.roles.map((one): RoleCheck =>
    changed.includes(one.role) ? { ...one, status: 'unsure', doubt: 'presence' } : one,
  );
  return {
    ...check,
    verdict: 'unsure',
    pass: false,
    roles,
    ...(changed.includes(roles.length) && { mayHaveExtra: true }),
  };
}
