import {
  add,
  conjugate,
  cross,
  dot,
  fromAxisAngle,
  multiply,
  norm,
  normalize,
  normalizeRotation,
} from '@scenewise/geometry';
import { rotate, scale, subtract, twistAbout } from '@scenewise/geometry';
import type { Pose, Quat, Vec3 } from '@scenewise/geometry';
import { errorOf } from './mechanism.js';
import type { Kind, Mechanism } from './mechanism.js';

const powerIterations = 12;

/** The mechanism of a kind that fits all of the samples best. */
export const fitKind: Record<Kind, (samples: readonly Pose[]) => Mechanism> = {
  rigid(samples) {
    const rest = meanPose(samples);
    return { kind: 'rigid', rest, axis: [0, 0, 1], origin: rest.position };
  },

  prismatic(samples) {
    const rest = meanPose(samples);
    const axis = mainDirection(samples.map((sample) => errorOf(sample, rest).shift));
    return { kind: 'prismatic', rest, axis, origin: rest.position };
  },

  revolute(samples) {
    // Turns about one axis have their vector parts along it, however far they go.
    const back = conjugate(meanPose(samples).orientation);
    const turns = samples.map(({ orientation }) => multiply(orientation, back));
    const axis = mainDirection(turns.map(([x, y, z]) => [x, y, z]));
    const undo = turns.map((turn) => fromAxisAngle(axis, -twistAbout(axis, turn)));
    const origin = centreOf(samples, undo, axis);
    const rest = meanPose(
      samples.map(({ position, orientation }, index) => ({
        position: add(origin, rotate(undo[index], subtract(position, origin))),
        orientation: multiply(undo[index], orientation),
      })),
    );
    return { kind: 'revolute', rest, axis, origin };
  },
};

function mean(vectors: readonly Vec3[]): Vec3 {
  return scale(vectors.reduce(add), 1 / vectors.length);
}

function meanPose(samples: readonly Pose[]): Pose {
  const sum: Quat = [0, 0, 0, 0];
  for (const { orientation: q } of samples) {
    const sign = sum[0] * q[0] + sum[1] * q[1] + sum[2] * q[2] + sum[3] * q[3] < 0 ? -1 : 1;
    for (let part = 0; part < 4; part++) sum[part] += sign * q[part];
  }
  return {
    position: mean(samples.map(({ position }) => position)),
    orientation: normalizeRotation(sum),
  };
}

/** The principal axis of vectors about zero, by power iteration from the longest. */
function mainDirection(vectors: readonly Vec3[]): Vec3 {
  const longest = vectors.reduce((best, vector) => (norm(vector) > norm(best) ? vector : best));
  if (norm(longest) < 1e-12) return [0, 0, 1];
  const scatter = [0, 1, 2].map((row) => mean(vectors.map((vector) => scale(vector, vector[row]))));
  let direction = normalize(longest);
  for (let round = 0; round < powerIterations; round++) {
    direction = normalize([
      dot(scatter[0], direction),
      dot(scatter[1], direction),
      dot(scatter[2], direction),
    ]);
  }
  return direction;
}

/**
 * The point about which the samples turn, level with them. Across the axis, each position is
 * `centre + turn(arm)`, which is a linear regression in the complex plane.
 */
function centreOf(samples: readonly Pose[], undo: readonly Quat[], axis: Vec3): Vec3 {
  const middle = mean(samples.map(({ position }) => position));
  // Each turn as cos + i sin, where multiplying by i is a cross product with the axis.
  const angles = undo.map((turn) => -twistAbout(axis, turn));
  const [cosine, sine] = mean(angles.map((angle) => [Math.cos(angle), Math.sin(angle), 0]));
  const times = (real: number, imaginary: number, vector: Vec3): Vec3 =>
    add(
      scale(subtract(vector, scale(axis, dot(axis, vector))), real),
      scale(cross(axis, vector), imaginary),
    );
  const covariance = mean(
    samples.map(({ position }, index) =>
      times(
        Math.cos(angles[index]) - cosine,
        sine - Math.sin(angles[index]),
        subtract(position, middle),
      ),
    ),
  );
  const arm = scale(covariance, 1 / Math.max(1e-9, 1 - cosine * cosine - sine * sine));
  return subtract(middle, times(cosine, sine, arm));
}
