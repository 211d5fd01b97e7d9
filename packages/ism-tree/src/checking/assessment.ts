import {
  angleBetween,
  angleBetweenVectors,
  combined,
  distance,
  exact,
  rotate,
  spinToward,
  traceOf,
  unflatten,
} from '@scenewise/geometry';
import type { PoseMatrix } from '@scenewise/geometry';
import { Budget } from '@scenewise/ism';
import { looksFlipped } from '../cleaning/flips.js';
import { jointsIn } from '../conditions/joint-bounds.js';
import { withValues } from '../conditions/required-values.js';
import { deviationOf, evenly } from '../judge/noise.js';
import { conformityOf, guardBand, residualOf, totalCovariance } from '../judge/residual.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import { Solution } from '../judge/solution.js';
import { rootOf } from '../model/model.js';
import type { Finding } from './diagnosis.js';
import { GroupAssessment } from './group-assessment.js';
import type { Assessed } from './group-assessment.js';
import type { Reading } from './inspection.js';
import type { Context, Measured } from './measured.js';
import { rangeNoiseAmong } from './range-noise.js';
import { verdictOf, worstOf } from './verdict.js';
import type { Doubt, InstanceCheck, RoleCheck, Verdict } from './verdict.js';

/** A finding, once its uncertainty is taken into account. */
interface Judged extends Finding {
  readonly doubt?: Doubt;
  readonly covariance?: PoseMatrix;
  /** Whether its rigid group has found it wrong, whatever other constraints allow. */
  readonly isSettled?: boolean;
}

const concerns = ({ status, object }: Finding): boolean =>
  object !== undefined && status !== 'wrong-type';
const isRight = ({ conformity }: Assessed): boolean => conformity.every((one) => one === 'right');

/** The verdict on a reading: a part is right or wrong only by more than its uncertainty. */
export function assess(plan: ScenePlan, reading: Reading, context: Context): InstanceCheck {
  const { scene } = plan;
  const judged: Judged[] = [...reading.findings];
  const noise = assessGroups(plan, reading, context, judged);
  if (!plan.isRigid) assessLinks(plan, reading, noise, judged);
  const roles = judged.map((finding, role) =>
    roleCheckOf(plan, role, withGaps(plan, role, finding, context)),
  );
  const joints = plan.gauges.length > 0 && jointsIn(plan, judged, roles);
  for (const { role } of roles) {
    const { requires } = scene.roles[role];
    if (requires) roles[role] = withValues(roles[role], requires, context);
  }
  const stance = stanceOf(plan, reading, context, noise);
  const extra = [...reading.extra];
  const verdict = worstOf([
    ...roles.map(verdictOf),
    stance?.verdict ?? 'pass',
    extra.length > 0 && !scene.allowExtra ? 'fail' : 'pass',
  ]);
  return {
    verdict,
    pass: verdict === 'pass',
    extra,
    roles,
    ...(stance && { stance }),
    ...(joints && { joints }),
  };
}

function unsure(finding: Finding, { residual, covariance }: Assessed): Judged {
  return {
    ...finding,
    status: 'unsure',
    doubt: 'noise',
    covariance: totalCovariance(residual.expected, covariance),
  };
}

/** Gives the covariance of any role's measurement. */
function assessGroups(
  plan: ScenePlan,
  { members, findings }: Reading,
  context: Context,
  judged: Judged[],
): (role: number, object: Measured) => PoseMatrix {
  const isMember: boolean[] = [];
  for (const { role } of members) isMember[role] = true;
  const covariances: (PoseMatrix | undefined)[] = [];
  for (const group of plan.groups) {
    const shown = group.parts.flatMap((part) =>
      concerns(findings[part.role]) ? { part, object: findings[part.role].object as Measured } : [],
    );
    if (group.isFitted && !plan.scene.datum && !shown.some(({ object }) => object.covariance))
      continue;
    const noise = shown.every(({ part }) => isMember[part.role])
      ? undefined
      : rangeNoiseAmong(shown, group.lever, context.camera);
    const seen = noise
      ? shown.map(({ part, object }) => ({ part: { ...part, noise }, object }))
      : shown;
    const [own, others] = [true, false].map((holds) =>
      seen.filter(({ part }) => (isMember[part.role] ?? false) === holds),
    );
    if (own.length === 0) continue;
    const { parts, targetOf } = new GroupAssessment(
      plan.scene,
      group,
      own,
      others,
      context,
    ).assess();
    for (const part of group.parts) {
      const { role } = part;
      const [finding, assessed] = [findings[role], parts.get(role)];
      if (!assessed) {
        judged[role] = { ...finding, target: targetOf(part) ?? finding.target };
        continue;
      }
      covariances[role] = assessed.covariance;
      const [position, orientation] = assessed.conformity;
      const target = assessed.residual.expected.pose;
      // A part that the group holds may have been dropped for another constraint.
      if (!isMember[role] && !plan.isRigid && isRight(assessed)) continue;
      const object = finding.object as Measured;
      // One look cannot tell a flip from a tilt, unless the estimator is known not to flip.
      const mayBeFlip =
        (part.noise?.flips ?? !part.noise) &&
        !object.covariance &&
        looksFlipped(object, target, context.camera);
      const status =
        position === 'wrong'
          ? 'misplaced'
          : orientation === 'wrong' && !mayBeFlip
            ? 'turned'
            : 'ok';
      judged[role] =
        status === 'ok' && !isRight(assessed)
          ? unsure({ ...finding, target }, assessed)
          : { ...finding, target, status, isSettled: status !== 'ok' };
    }
  }
  // Votes were measured with the same noise, and the nearest of many is taken, so it counts twice.
  const { metres = 0, radians = 0 } = plan.scene.noise ?? {};
  return (role, { covariance }) =>
    covariances[role] ?? combined(covariance ?? exact, evenly(metres, radians), covariance ? 1 : 4);
}

/** The search has held the relations and distances to the measurements. This holds them to the noise as well. */
function assessLinks(
  plan: ScenePlan,
  { members, findings }: Reading,
  noiseOf: (role: number, object: Measured) => PoseMatrix,
  judged: Judged[],
): void {
  const objects = findings.map((finding, role) => {
    const { object } = finding;
    return object && concerns(finding)
      ? { ...object, covariance: noiseOf(role, object) }
      : undefined;
  });
  if (!objects.some((object) => object && traceOf(object.covariance.shift) > 0)) return;
  const solution = Solution.of(
    plan,
    new Budget(),
    members.map(({ role }) => ({ role, object: objects[role] as Measured })),
  );
  for (const group of plan.groups) group.enforce(solution);

  const isMember = (role: number): boolean => solution.match.assignments[role] !== undefined;
  const doubts = new Map<number, Assessed | undefined>();
  for (const constraint of plan.stages.slice(1).flat()) {
    const assessAt = (role: number): Assessed | undefined => {
      const own = isMember(role) || !objects[role] ? solution.measurementOf(role) : objects[role];
      const expected = own && constraint.expect(solution, role, own);
      if (!expected) return undefined;
      const [residual, covariance] = [
        residualOf(expected, own),
        own.covariance ?? solution.covarianceOf(role),
      ];
      return { residual, covariance, conformity: conformityOf(residual, covariance) };
    };
    const [first, second] = constraint.roles;
    const faulty = constraint.roles.filter((role) => objects[role] && !isMember(role));
    for (const role of faulty) {
      const assessed = assessAt(role);
      if (assessed?.conformity.includes('wrong')) doubts.set(role, undefined);
      else if (assessed && !isRight(assessed) && !doubts.has(role)) doubts.set(role, assessed);
    }
    if (faulty.length > 0) continue;
    // Either end may predict the other, unless it has limits of its own.
    const strict = constraint.roles.filter(
      (role) => plan.scene.roles[role].tolerance && !solution.fitted[role],
    );
    let doubt: [number, Assessed] | undefined;
    for (const role of strict.length > 0 ? strict : [second, first]) {
      const assessed = assessAt(role);
      if (assessed && !isRight(assessed)) doubt ??= [role, assessed];
      else if (assessed && strict.length === 0) doubt = undefined;
      if (assessed && !doubt && strict.length === 0) break;
    }
    if (doubt && judged[doubt[0]].status === 'ok') doubts.set(...doubt);
  }
  for (const [role, assessed] of doubts)
    if (assessed && !judged[role].isSettled) judged[role] = unsure(judged[role], assessed);
}

/** What was not measured has not passed, and what was not looked at is not missing. */
function withGaps({ scene }: ScenePlan, role: number, finding: Judged, { sees }: Context): Judged {
  const { status, target } = finding;
  const object: Measured | undefined = finding.object;
  if (status === 'missing' && target && !sees(target.position)) return { status: 'unseen', target };
  if (!object) return finding;
  if (object.isDoubtful) return { ...finding, status: 'unsure', doubt: 'presence' };
  if (status !== 'ok' && status !== 'unsure') return finding;
  const { id, unoriented } = scene.roles[role];
  const doubt =
    (object.type === '' && 'type') ||
    (object.id === '' && id !== '' && 'id') ||
    (!object.oriented && !unoriented && 'orientation');
  return doubt ? { object, target, status: 'unsure', doubt } : finding;
}

function roleCheckOf(
  { scene }: ScenePlan,
  role: number,
  { status, target, object, doubt, covariance }: Judged,
): RoleCheck {
  const { type, id, symmetry, unoriented } = scene.roles[role];
  if (!target) return { role, type, id, status };
  if (!object) return { role, type, id, status, target };
  const own = unflatten(object.pose);
  const isOriented = object.oriented && !unoriented;
  const { position } = target;
  const orientation =
    symmetry && isOriented
      ? spinToward(target.orientation, symmetry, own.orientation)
      : target.orientation;
  const off = {
    metres: distance(own.position, position),
    radians: isOriented ? angleBetween(own.orientation, orientation) : 0,
  };
  const check: RoleCheck = {
    role,
    type,
    id,
    status,
    index: object.index,
    target: { position, orientation },
    off,
  };
  if (doubt) check.doubt = doubt;
  if (doubt === 'noise' && covariance)
    check.uncertainty = {
      metres: deviationOf(covariance.shift),
      radians: isOriented ? deviationOf(covariance.turn) : 0,
    };
  return check;
}

function stanceOf(
  { scene, groupOf }: ScenePlan,
  { root, findings }: Reading,
  { up }: Context,
  noiseOf: (role: number, object: Measured) => PoseMatrix,
): InstanceCheck['stance'] {
  if (!up && !scene.up) return undefined;
  if (!up || !scene.up || !root) return { verdict: 'unsure' };
  const role = rootOf(scene);
  const object: Measured | undefined = findings[role].object;
  // A group's frame is known at least as well as the mean of its members' orientations.
  const count = groupOf[role]?.roles.filter((one) => findings[one].status === 'ok').length ?? 1;
  const deviation = object?.oriented
    ? deviationOf(noiseOf(role, object).turn) / Math.sqrt(Math.max(1, count))
    : 0;
  const radians = angleBetweenVectors(rotate(root.orientation, scene.up.direction), up);
  const room = scene.tolerance.radians + scene.up.radians - radians;
  const verdict: Verdict =
    room >= guardBand.right * deviation
      ? 'pass'
      : -room > guardBand.wrong * deviation
        ? 'fail'
        : 'unsure';
  return { verdict, radians };
}
