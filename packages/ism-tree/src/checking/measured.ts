import { invert, transformPoint } from '@scenewise/geometry';
import type { PoseMatrix, Vec3 } from '@scenewise/geometry';
import type { InputObject } from '@scenewise/ism';
import type { ObservedObject, Tolerance, View } from '@scenewise/plugin-api';

/** An object of one look, or what several looks say of one. */
export interface Measured extends InputObject {
  /** Of looks that were all taken from one place: how much they scatter. */
  readonly scatter?: PoseMatrix | undefined;
  /** Of several looks: the standard deviations of one, in its best direction. */
  readonly finest?: Tolerance | undefined;
  /** Whether too few of the looks show it to be sure that it is there. */
  readonly isDoubtful?: boolean;
}

/** How the objects were seen. */
export interface Context {
  readonly up: Vec3 | undefined;
  readonly camera: Vec3 | undefined;
  /** Whether a place was looked at. */
  readonly sees: (point: Vec3) => boolean;
  /** An object as each look reported it, by its index. */
  readonly reportsOf: (index: number) => readonly ObservedObject[];
  /** Whether the latest look may be of another kit. */
  readonly isLive?: boolean;
}

/** Without a view, every place counts as seen. */
export function isInView(view: View | undefined, point: Vec3): boolean {
  if (!view) return true;
  const [x, y, z] = transformPoint(invert(view.pose), point);
  return (
    Math.abs(Math.atan2(x, z)) <= view.fov[0] / 2 && Math.abs(Math.atan2(y, z)) <= view.fov[1] / 2
  );
}
