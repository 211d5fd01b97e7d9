import {
  add,
  conjugate,
  distance,
  multiply,
  rotate,
  scale,
  spinToward,
  subtract,
  toRotationVector,
  unflatten,
} from '@scenewise/geometry';
import type { Pose, Symmetry } from '@scenewise/geometry';
import type { ObjectLabel, RatedMember } from '@scenewise/plugin-api';
import type { Assignment } from './match.js';

/** The pose that a member's residual is measured from, in the like orientation that is nearest. */
export function expectedPose({ object, residual, expect }: Assignment, symmetry?: Symmetry): Pose {
  const own = unflatten(object.pose);
  if (!expect || (object.oriented && residual.metres + residual.radians === 0)) return own;
  const { position, orientation } = expect();
  // Where the member predicted its neighbour, the residual is the shorter way.
  const share = Math.min(1, residual.metres / (distance(position, own.position) || 1));
  return {
    position: add(own.position, scale(subtract(position, own.position), share)),
    orientation:
      symmetry && object.oriented
        ? spinToward(orientation, symmetry, own.orientation)
        : orientation,
  };
}

/** What a rater is told of a member. */
export function ratedMember(
  assignment: Assignment,
  roles: readonly (ObjectLabel & { symmetry?: Symmetry })[],
): RatedMember {
  const labelOf = (role: number): RatedMember['role'] => ({
    role,
    type: roles[role].type,
    id: roles[role].id,
  });
  const expected = expectedPose(assignment, roles[assignment.role].symmetry);
  const [own, back] = [unflatten(assignment.object.pose), conjugate(expected.orientation)];
  return {
    role: labelOf(assignment.role),
    against: assignment.against?.().map(labelOf) ?? [],
    expected,
    shift: rotate(back, subtract(own.position, expected.position)),
    turn: assignment.object.oriented
      ? toRotationVector(multiply(back, own.orientation))
      : [0, 0, 0],
  };
}
