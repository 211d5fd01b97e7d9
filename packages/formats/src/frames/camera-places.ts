import { conjugate, fromAxisAngle, identity, multiply, rotate } from '@scenewise/geometry';
import type { Pose, Quat } from '@scenewise/geometry';
import { axesByName, orientationOf } from './axes.js';

/** Where a camera with this mount stands in a cloud that is in the base's frame, or is levelled. */
export function placesOfMount(baseFromCamera: Pose): Pose[] {
  const { orientation } = baseFromCamera;
  const [x, y] = rotate(orientation, [1, 0, 0]);
  // The image's x axis points right, a quarter turn from the heading.
  const heading = Math.atan2(y, x) + Math.PI / 2;
  const bodyFromCamera = multiply(fromAxisAngle([0, 0, 1], -heading), orientation);
  const opticalFromCamera = multiply(conjugate(orientationOf(axesByName.body)), bodyFromCamera);
  const levelled = Object.values(axesByName).map((axes) =>
    multiply(orientationOf(axes), opticalFromCamera),
  );
  return [baseFromCamera, ...[orientation, ...levelled].map(turned)];
}

export function turned(orientation: Quat): Pose {
  return { ...identity(), orientation };
}
