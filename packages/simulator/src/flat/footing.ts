// What a round robot stands on and bumps into.
import { fromRollPitchYaw } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { groundOf } from '../depth/world.js';
import type { Drop, Shape, World } from '../depth/world.js';

/** An upright cylinder on wheels. */
export interface Body {
  radius: number;
  height: number;
}

/** Metres of step that wheels can take, beyond the slope of a ramp. */
const wheelStep = 0.04;
const rimPoints = 16;

/** The height of the ground, ramp, landing or stair at a point. */
export function groundHeight({ shapes, drops = [] }: World, x: number, y: number): number {
  const drop = drops.find((hole) => gapTo(hole, x, y) === 0);
  let height = drop ? -drop.depth : 0;
  for (const shape of shapes) {
    if (!isGround(shape) || gapTo(shape, x, y) > 0) continue;
    const share = shape.kind === 'ramp' ? 0.5 + localTo(shape, x, y)[0] / shape.size[0] : 1;
    height = Math.max(height, shape.position[2] + share * shape.size[2]);
  }
  return height;
}

/** Gives `worldFromBase` for a body that rests on the ground, and tilts with it. */
export function restingPose(world: World, body: Body, x: number, y: number, yaw: number): Pose {
  const slope = (bearing: number): number => {
    const [dx, dy] = [body.radius * Math.cos(bearing), body.radius * Math.sin(bearing)];
    const rise = groundHeight(world, x + dx, y + dy) - groundHeight(world, x - dx, y - dy);
    return Math.atan2(rise, 2 * body.radius);
  };
  return {
    position: [x, y, groundHeight(world, x, y)],
    orientation: fromRollPitchYaw(slope(yaw + Math.PI / 2), -slope(yaw), yaw),
  };
}

/** What befalls a body at a place. Any part of it over an edge counts as a fall. */
export function mishapAt(
  world: World,
  body: Body,
  x: number,
  y: number,
): 'collision' | 'fall' | undefined {
  if (world.drops?.some((drop) => gapTo(drop, x, y) < body.radius)) return 'fall';
  const floor = groundHeight(world, x, y);
  const isHit = (shape: Shape): boolean =>
    !isGround(shape) && shape.position[2] < floor + body.height && gapTo(shape, x, y) < body.radius;
  if (world.shapes.some(isHit)) return 'collision';
  for (let point = 0; point < rimPoints; point++) {
    const angle = (2 * Math.PI * point) / rimPoints;
    const rim = groundHeight(
      world,
      x + body.radius * Math.cos(angle),
      y + body.radius * Math.sin(angle),
    );
    if (Math.abs(rim - floor) > wheelStep) return rim < floor ? 'fall' : 'collision';
  }
  return undefined;
}

function isGround(shape: Shape): boolean {
  return groundOf(shape) !== 'none';
}

function localTo({ position, yaw = 0 }: Shape | Drop, x: number, y: number): [number, number] {
  const [dx, dy, cos, sin] = [x - position[0], y - position[1], Math.cos(yaw), Math.sin(yaw)];
  return [cos * dx + sin * dy, cos * dy - sin * dx];
}

/** Metres from a point to the rectangle round a shape or a drop; 0 inside it. */
function gapTo(area: Shape | Drop, x: number, y: number): number {
  const [along, across] = localTo(area, x, y);
  return Math.hypot(
    Math.max(0, Math.abs(along) - area.size[0] / 2),
    Math.max(0, Math.abs(across) - area.size[1] / 2),
  );
}
