import { sampleOf } from '@scenewise/ism-tree';
import type {
  Assembly,
  Checker,
  Noise,
  RoleCheck,
  Scene,
  TypeTolerance,
} from '@scenewise/ism-tree';
import type { NumberedRole, RecordedStep, Recording } from '@scenewise/plugin-api';

/** What learning decided of one part. */
export interface PartReport extends NumberedRole {
  tolerance: Required<TypeTolerance>;
  /** Of one measurement. It is absent where the steps were too few to show it. */
  noise?: Noise;
  /** What a check lets pass: any orientation, any that a symmetry makes alike, any id, or no object at all. */
  unchecked: ('orientation' | 'symmetric turns' | 'id' | 'presence')[];
}

/** A recorded step that fails the model's own check. */
export interface FailingStep {
  /** Among the steps of its scene, counted from 1. */
  step: number;
  faults: Pick<RoleCheck, 'role' | 'type' | 'id' | 'status'>[];
  extra: number[];
}

/** What learning decided of one scene, and how its own examples fare. */
export interface LearningReport {
  scene: string;
  parts: PartReport[];
  /** What a check lets pass of the whole scene. */
  unchecked: ('stance' | 'extra objects')[];
  /** For an assembly: its steps, by role. */
  assembly?: Assembly;
  /** The parts are then those of one unit. */
  repeats?: Scene['repeats'];
  /** Every snapshot is checked, and of the other steps an even sample. Of an assembly, the end of each run is. */
  examples: { checked: number; unsure: number; failing: FailingStep[] };
}

const sampledSteps = 100;

export function reportOn(
  scene: Scene,
  checker: Checker,
  recordings: readonly Recording[],
): LearningReport {
  const runs = recordings.map((recording) => recording.filter((step) => step.scene === scene.name));
  const steps = runs.flat();
  const ends = new Set(
    runs.flatMap((run) => run.filter((step, at) => endsRun(step, run.at(at + 1)))),
  );
  const objects = steps.flatMap((step) => step.objects);
  const typesWithIds = new Set(objects.filter(({ id }) => id).map(({ type }) => type));
  const members = new Map(
    scene.groups.flatMap((group) => group.members.map((one) => [one.role, one])),
  );
  const parts = scene.roles.map(
    ({ type, id, tolerance, symmetry, unoriented, optional }, role): PartReport => {
      const member = members.get(role);
      const noise = member ? member.noise : evenNoiseOf(scene);
      return {
        role,
        type,
        id,
        tolerance: { ...(member ?? scene).tolerance, ...tolerance },
        ...(noise && { noise }),
        unchecked: keysWith({
          orientation: unoriented,
          'symmetric turns': symmetry,
          id: id === '' && typesWithIds.has(type),
          presence: optional,
        }),
      };
    },
  );

  const sample = new Set(sampleOf(steps, sampledSteps));
  const examples: LearningReport['examples'] = { checked: 0, unsure: 0, failing: [] };
  for (const [at, step] of steps.entries()) {
    if (scene.assembly ? !ends.has(step) : !step.newDemonstration && !sample.has(step)) continue;
    const { verdict, roles, extra } = checker.check(step);
    examples.checked++;
    if (verdict === 'unsure') examples.unsure++;
    if (verdict !== 'fail') continue;
    const faults = roles
      .filter(({ status }) => !['ok', 'skipped', 'unsure', 'unseen'].includes(status))
      .map(({ role, type, id, status }) => ({ role, type, id, status }));
    examples.failing.push({ step: at + 1, faults, extra });
  }
  const unchecked = keysWith({ stance: !scene.up, 'extra objects': scene.allowExtra });
  return {
    scene: scene.name,
    parts,
    unchecked,
    examples,
    ...(scene.repeats && { repeats: scene.repeats }),
    ...(scene.assembly && { assembly: scene.assembly }),
  };
}

function endsRun({ time = NaN }: RecordedStep, next: RecordedStep | undefined): boolean {
  return !next || next.newDemonstration === true || (next.time ?? NaN) < time;
}

function evenNoiseOf({ noise, steps: samples }: Scene): Noise | undefined {
  if (!noise) return undefined;
  const { metres: m, radians: r } = noise;
  return { metres: [m, m, m], radians: [r, r, r], samples };
}

function keysWith<Key extends string>(values: Record<Key, unknown>): Key[] {
  return (Object.keys(values) as Key[]).filter((key) => values[key]);
}
