import {
  add,
  compose,
  invert,
  norm,
  subtract,
  toRadians,
  transformPoint,
} from '@scenewise/geometry';
import type { Box, Pose, Vec3 } from '@scenewise/geometry';
import type { ObservedObject } from '@scenewise/plugin-api';
import { entryOfSlab, exitOfSlab } from '../depth/cast-shape.js';
import { seenFromBox } from '../depth/view.js';
import type { Shape, World } from '../depth/world.js';
import type { Random } from '../random.js';

/** The localiser's view in radians, as of a 640x480 camera with an ordinary lens. */
export const localiserView = { horizontal: toRadians(60), vertical: toRadians(47) };

/** An object must be 40 pixels across, at a focal length of 554. */
const rangePerSize = 554 / 40;
const maxRange = 4.5;
const missRate = 0.1;
/** Points on an object, in shares of its size, of which three must be in sight. */
const probes: Vec3[] = [
  [0, 0, 0],
  [0.4, 0, 0.3],
  [-0.4, 0, 0.3],
  [0, 0.4, 0.3],
  [0, -0.4, 0.3],
];

/** Metres up to which the localiser knows an object, by the mean of its two longest sides. */
export function sightRange(size: Readonly<Vec3>): number {
  const [, middle, longest] = size.toSorted((a, b) => a - b);
  return Math.min(maxRange, (rangePerSize * (middle + longest)) / 2);
}

/**
 * One image's worth of a 6-DoF object localiser: the types and noisy world poses of the objects that
 * are in view, near enough and not hidden. It cannot tell two objects of one type apart.
 */
export function sightObjects(
  objects: readonly (Box & { type: string })[],
  world: World,
  worldFromCamera: Pose,
  random: Random,
): (ObservedObject & Pose)[] {
  const cameraFromWorld = invert(worldFromCamera);
  return objects.flatMap((object) => {
    const [x, y, z] = transformPoint(cameraFromWorld, object.position);
    const range = norm([x, y, z]);
    const isInView =
      Math.abs(Math.atan2(x, z)) < localiserView.horizontal / 2 &&
      Math.abs(Math.atan2(y, z)) < localiserView.vertical / 2;
    if (!isInView || range > sightRange(object.size)) return [];
    if (isHidden(object, world, worldFromCamera.position) || random.uniform() < missRate) return [];
    const noise = random.noise(0.005 + 0.007 * range, toRadians(1 + range));
    return [{ type: object.type, ...compose(object, noise) }];
  });
}

function isHidden(object: Box, { shapes }: World, eye: Vec3): boolean {
  const inSight = probes.filter((shares) => {
    const probe = shares.map((share, axis) => share * object.size[axis]) as Vec3;
    const ray = subtract(transformPoint(object, probe), eye);
    return !shapes.some((shape) => blocks(shape, eye, ray));
  });
  return inSight.length < 3;
}

/** Whether the ray is through the shape's box before its end. The object's own shape holds the end. */
function blocks({ position, size, yaw }: Shape, eye: Vec3, ray: Vec3): boolean {
  const viewpoint = { origin: eye, right: ray, down: ray, ahead: ray };
  const { origin, ahead } = seenFromBox(viewpoint, add(position, [0, 0, size[2] / 2]), size, yaw);
  const exit = Math.min(...origin.map((start, axis) => exitOfSlab(start, ahead[axis])));
  const entry = Math.max(...origin.map((start, axis) => entryOfSlab(start, ahead[axis])));
  return entry > 0 && entry < exit && exit < 1;
}
