import { quote, ScenewiseError } from '@scenewise/errors';
import { rotate } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import { castShape, exitOfSlab, shapeKinds } from './cast-shape.js';
import { seenFromBox } from './view.js';
import type { View, Viewpoint } from './view.js';
import { defaultReflectance } from './world.js';
import type { Drop, World } from './world.js';

/** Fills the view with the nearest surface along each ray. */
export function castWorld(view: View, world: World, worldFromCamera: Pose): void {
  const viewpoint = viewpointOf(worldFromCamera, 1);
  const reflectance = world.reflectance ?? defaultReflectance;
  view.clear();
  castGround(view, viewpoint, reflectance * (1 - (world.gloss ?? 0)));
  for (const drop of world.drops ?? []) castDrop(view, viewpoint, drop, reflectance);
  world.shapes.forEach((shape, index) => castShape(view, viewpoint, shape, index));
  if (world.drops?.length) labelSunken(view, viewpoint);
}

/** A wall that goes on below the ground is part of the drop there. */
function labelSunken(
  { rays, depths, labels }: View,
  { origin, right, down, ahead }: Viewpoint,
): void {
  for (let pixel = 0; pixel < depths.length; pixel++) {
    const rise = rays[2 * pixel] * right[2] + rays[2 * pixel + 1] * down[2] + ahead[2];
    if (labels[pixel] === Label.obstacle && origin[2] + rise * depths[pixel] < 0)
      labels[pixel] = Label.drop;
  }
}

/** Fills the view with what each ray would meet if the ground were a mirror. */
export function castMirrorImage(view: View, world: World, worldFromCamera: Pose): void {
  const viewpoint = viewpointOf(worldFromCamera, -1);
  view.clear();
  world.shapes.forEach((shape, index) => castShape(view, viewpoint, shape, index));
}

export function checkWorld({ shapes, drops = [] }: World): void {
  const isSolid = (position: number[], size: number[]): boolean =>
    position.every(Number.isFinite) && size.every((side) => side > 0 && side < Infinity);
  const fault =
    shapes.find(
      ({ kind, position, size }) => !shapeKinds.includes(kind) || !isSolid(position, size),
    ) ?? drops.find(({ position, size, depth }) => !isSolid(position, [...size, depth]));
  if (!fault) return;
  throw new ScenewiseError(
    'invalid-input',
    `${quote(fault)} needs a finite position and sizes above 0. Kinds are ${shapeKinds.join(', ')}.`,
  );
}

function viewpointOf({ position, orientation }: Pose, up: 1 | -1): Viewpoint {
  const flip = ([x, y, z]: Vec3): Vec3 => [x, y, up * z];
  return {
    origin: flip(position),
    right: flip(rotate(orientation, [1, 0, 0])),
    down: flip(rotate(orientation, [0, 1, 0])),
    ahead: flip(rotate(orientation, [0, 0, 1])),
  };
}

function castGround(view: View, { origin, right, down, ahead }: Viewpoint, matte: number): void {
  const { rays, depths, lengths } = view;
  for (let pixel = 0; pixel < depths.length; pixel++) {
    const fall = -(rays[2 * pixel] * right[2] + rays[2 * pixel + 1] * down[2] + ahead[2]);
    if (!(fall > 0 && origin[2] > 0)) continue;
    depths[pixel] = origin[2] / fall;
    view.shades[pixel] = (matte * fall) / lengths[pixel];
    view.labels[pixel] = Label.ground;
  }
}

/** Rays that meet the ground inside the opening go on until they leave the air above the steps. */
function castDrop(view: View, viewpoint: Viewpoint, drop: Drop, reflectance: number): void {
  const { depth, steps = 1 } = drop;
  const size: Vec3 = [...drop.size, depth];
  const local = seenFromBox(viewpoint, [...drop.position, -depth / 2], size, drop.yaw);
  const [firstColumn, endColumn, firstRow, endRow] = view.windowOnCube(local);
  const { origin, right, down, ahead } = local;
  const [ox, oy, oz] = origin;
  const { rays, depths, width } = view;

  for (let row = firstRow; row < endRow; row++) {
    for (let pixel = row * width + firstColumn; pixel < row * width + endColumn; pixel++) {
      if (view.labels[pixel] !== Label.ground) continue;
      const dx = rays[2 * pixel] * right[0] + rays[2 * pixel + 1] * down[0] + ahead[0];
      const dy = rays[2 * pixel] * right[1] + rays[2 * pixel + 1] * down[1] + ahead[1];
      const dz = rays[2 * pixel] * right[2] + rays[2 * pixel + 1] * down[2] + ahead[2];
      if (Math.abs(oy + depths[pixel] * dy) > 1 || ox + depths[pixel] * dx > 1) continue;
      const sideWall = exitOfSlab(oy, dy);
      for (let step = 0; step < steps; step++) {
        const start = (2 * step) / steps - 1;
        if (ox + depths[pixel] * dx < start) break;
        const endWall = dx < 0 ? (start - ox) / dx : exitOfSlab(ox, dx);
        const tread = (1 - (2 * (step + 1)) / steps - oz) / dz;
        const exit = Math.min(sideWall, endWall, tread);
        const facing =
          exit === tread ? dz * size[2] : exit === endWall ? dx * size[0] : dy * size[1];
        depths[pixel] = exit;
        view.shades[pixel] = (reflectance * Math.abs(facing)) / (2 * view.lengths[pixel]);
        view.labels[pixel] = Label.drop;
      }
    }
  }
}
