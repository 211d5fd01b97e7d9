import { alongAxes, compose, dot, exact, isotropic, norm, quantile } from '@scenewise/geometry';
import type { Axes, PoseMatrix, Vec3 } from '@scenewise/geometry';
import type { Member } from '../judge/group-constraint.js';
import { GroupFit } from '../judge/group-fit.js';
import { rayTo, sightAxes } from '../judge/noise.js';
import { errorOf } from '../judge/residual.js';
import type { Noise } from '../model/model.js';

/** It takes so many parts to show a shape, and errors that are so many times as long as they are wide. */
const [fewestParts, leastRatio] = [6, 3];

/**
 * The noise of a camera that nothing has measured, if one look shows it: most parts are off along the line
 * of sight, by enough to matter, and hardly across it. No fault would arrange them so.
 */
export function rangeNoiseAmong(
  all: readonly Member[],
  metres: number,
  camera?: Vec3,
): Noise | undefined {
  if (all.length < fewestParts || all.some(({ part, object }) => part.noise ?? object.covariance))
    return undefined;
  const axesAt = ({ object }: Member): Axes => sightAxes(rayTo(object.pose, camera));
  const weigh = (one: Member): PoseMatrix => ({
    shift: alongAxes(axesAt(one), [1, 1, 1 / (2 * leastRatio) ** 2]),
    turn: isotropic(metres ** 2 / 10),
  });
  // One part that is wrong would tilt the frame, and so seem to be the noise of all.
  const fit = GroupFit.of(all, weigh, metres);
  const costs = all.map((one, at) => fit.leftOut(one, at, () => exact).costWithout);
  const seen = all.toSpliced(costs.indexOf(Math.min(...costs)), 1);
  const { pose } = GroupFit.of(seen, weigh, metres);
  const errors = seen.map((one) => {
    const { shift, turn } = errorOf(compose(pose, one.part), one.object, one.part.symmetry);
    const [x, y, z] = axesAt(one).map((axis) => dot(axis, shift));
    return [Math.hypot(x, y), Math.abs(z), norm(turn)];
  });
  // The medians of two, one and three deviations together. The frame has taken up some of those across.
  const [across, along, turn] = [1.18 * Math.sqrt(1 - 2.5 / seen.length), 0.674, 1.54].map(
    (usual, at) =>
      quantile(
        errors.map((error) => error[at]),
        1 / 2,
      ) / usual,
  );
  if (along < Math.max(leastRatio * across, metres / 4)) return undefined;
  return {
    metres: [across, across, along],
    radians: [turn, turn, turn],
    samples: seen.length,
    range: Math.max(...all.map(({ object }) => norm(rayTo(object.pose, camera)))),
    flips: true,
  };
}
