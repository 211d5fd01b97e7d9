import { Label } from '@scenewise/plugin-api';
import type { HardCall } from '@scenewise/plugin-api';

/** A call counts only if the truth is clear: this share of it is a hazard, or next to none is. */
const [hazardShare, noneShare] = [0.25, 0.02];

/** Undefined where it is not clear, as for a piece from the middle of a larger hazard. */
export function truthOf(
  { kind, pixels }: HardCall,
  labelAt: (at: number) => number,
  width: number,
): boolean | undefined {
  const hazard = kind === 'bump' ? Label.obstacle : Label.drop;
  const share = pixels.filter((at) => labelAt(at) === hazard).length / pixels.length;
  if (share <= noneShare) return false;
  // Below the image lies the ground that the robot stands on.
  const isFloor = (label = Label.ground as number): boolean => label === Label.ground;
  const rim = pixels.filter((at) => [3 * width, 3, -3].some((step) => isFloor(labelAt(at + step))));
  return (share >= hazardShare && rim.length >= Math.sqrt(pixels.length)) || undefined;
}
