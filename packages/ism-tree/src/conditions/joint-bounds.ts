import { angleBetween, compose, distance, invert, relative, unflatten } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Tolerance } from '@scenewise/plugin-api';
import type { Finding } from '../checking/diagnosis.js';
import type { RoleCheck } from '../checking/verdict.js';
import { deviationOf } from '../judge/noise.js';
import { guardBand } from '../judge/residual.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import type { JointGauge, JointState } from './joint-gauge.js';
import { decided } from './required-values.js';

/** One end of a joint, as it was measured. */
interface End {
  pose: Pose;
  isOriented: boolean;
  noise: Tolerance;
}

/** Reads each joint, and holds it to its bounds. A role whose bound is broken, or in doubt, is changed in `roles`. */
export function jointsIn(
  plan: ScenePlan,
  findings: readonly Finding[],
  roles: RoleCheck[],
): JointState[] {
  return plan.gauges.flatMap((gauge) => {
    const reading = readingOf(plan, gauge, findings);
    const state = reading && gauge.stateAt(reading.value);
    for (const { role, range } of gauge.bounds) {
      const check = roles[role];
      if (check.index === undefined || check.status === 'wrong-type') continue;
      const room = state && Math.min(state.value - range[0], range[1] - state.value);
      if (reading && room !== undefined && -room > guardBand.wrong * reading.deviation) {
        const status = gauge.joint.kind === 'revolute' ? 'turned' : 'misplaced';
        const motion = motionOf(plan, gauge, role, reading, (range[0] + range[1]) / 2);
        roles[role] = decided({ ...check, ...aimOf(findings[role], motion) }, status, ['joint']);
      } else if (
        check.status === 'ok' &&
        !(reading && (room ?? 0) >= guardBand.right * reading.deviation)
      )
        roles[role] = {
          ...check,
          status: 'unsure',
          doubt: reading ? 'noise' : 'value',
          unmet: ['joint'],
        };
    }
    return state ?? [];
  });
}

interface Reading {
  value: number;
  deviation: number;
  /** The pose of the end that it was read from. */
  from: Pose;
}

/** Undefined if an end is not seen, or has left the joint's path. */
function readingOf(
  plan: ScenePlan,
  gauge: JointGauge,
  findings: readonly Finding[],
): Reading | undefined {
  const endOf = (role: number): End | undefined => {
    const { object, target, status } = findings[role];
    const noise = object?.covariance
      ? {
          metres: deviationOf(object.covariance.shift),
          radians: deviationOf(object.covariance.turn),
        }
      : (gauge.joint.noise ?? { metres: 0, radians: 0 });
    // Its rigid group stands in for a part that is hidden, or has no orientation.
    const isFitted = plan.groupOf[role]?.roles.some(
      (one) => one !== role && findings[one].status === 'ok',
    );
    if (isFitted && target && (object?.oriented !== true || status === 'wrong-type'))
      return {
        pose: target,
        isOriented: !plan.scene.roles[role].unoriented || role === gauge.ends[0],
        noise,
      };
    return object && status !== 'wrong-type'
      ? { pose: unflatten(object.pose), isOriented: object.oriented, noise }
      : undefined;
  };
  const [from, to] = gauge.ends.map(endOf);
  if (!from?.isOriented || !to) return undefined;
  const seen = relative(from.pose, to.pose);
  const value = gauge.read(seen, to.isOriented);
  const { object } = findings[gauge.ends[1]];
  const mayHaveLeft = object && gauge.ends.some((end) => findings[end].status !== 'ok');
  if (
    mayHaveLeft &&
    gauge.readOnPath(from.pose, object, plan.limitsOf(gauge.ends[1])) === undefined
  )
    return undefined;
  return {
    value,
    deviation: gauge.deviationOf(seen, to.isOriented, [from.noise, to.noise]),
    from: from.pose,
  };
}

/** What moves a role's side of the joint to a value, in the observation's frame. */
function motionOf(
  { groupOf }: ScenePlan,
  gauge: JointGauge,
  role: number,
  { from, value }: Reading,
  wanted: number,
): Pose {
  const [now, then] = [value, wanted].map((one) => compose(from, gauge.poseAt(one)));
  const motion = compose(then, invert(now));
  const [still] = gauge.ends;
  return role === still || groupOf[still]?.roles.includes(role) ? invert(motion) : motion;
}

function aimOf({ object }: Finding, motion: Pose): Pick<RoleCheck, 'target' | 'off'> {
  if (!object) return {};
  const own = unflatten(object.pose);
  const target = compose(motion, own);
  const radians = object.oriented ? angleBetween(own.orientation, target.orientation) : 0;
  return { target, off: { metres: distance(own.position, target.position), radians } };
}
