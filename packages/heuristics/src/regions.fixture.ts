import { fromAxisAngle } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { Region } from '@scenewise/plugin-api';

export const context = { up: [0, 0, 1], tolerance: { metres: 0.02, radians: 0.3 } };

export function at(position: Vec3, radians = 0, axis: Vec3 = [0, 0, 1]): Pose {
  return { position, orientation: fromAxisAngle(axis, radians) };
}

export function covers(regions: readonly Region[], point: Vec3): boolean {
  return regions.some(({ min, max }) =>
    point.every((part, axis) => part >= min[axis] && part <= max[axis]),
  );
}
