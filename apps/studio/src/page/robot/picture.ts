import { fromAxisAngle } from '@scenewise/geometry';
import type { Point, SceneReport, Snapshot } from '@scenewise/robot';
import type { OccupancyGrid, Vec3 } from '@scenewise/sdk';
import { Box3, ConeGeometry, CylinderGeometry, DataTexture, Mesh, MeshBasicMaterial } from 'three';
import { PlaneGeometry, SphereGeometry, SRGBColorSpace, Vector3 } from 'three';
import type { Object3D } from 'three';
import type { Setup } from '../../worker/robot/api.js';
import { bytesOf, colours } from '../palette.js';
import { outline, posed, ribbon, solid, tag } from '../three/shapes.js';
import type { Layers } from '../three/viewport.js';
import { cellColours, verdicts } from './keys.js';
import { setup, shown, snapshot } from './state.js';

const up: Vec3 = [0, 0, 1];
/** Walls are drawn no higher, so that they hide nothing. */
const highestShape = 1;
/** Smaller shapes, such as legs and cups, would only clutter the flat. */
const leastShape = 0.3;

export const robotLayers: Layers = (stage) => {
  const layer = (name: string, draw: (now: Snapshot, run: Setup) => Object3D[]) => () =>
    stage.set(name, snapshot.value && setup.value ? draw(snapshot.value, setup.value) : []);
  return [
    () => {
      const size = new Vector3(...(setup.value?.flat.size ?? [1, 1]), 0);
      const bounds = new Box3().setFromCenterAndSize(new Vector3(), size).expandByScalar(0.3);
      stage.frame(bounds, new Vector3(0, -0.55, 1));
    },
    () => stage.set('truth', shown.truth.value && setup.value ? drawFlat(setup.value) : []),
    layer('grid', ({ grid }) => (grid ? [drawGrid(grid)] : [])),
    layer('walker', ({ walker }) => (shown.truth.value ? drawWalker(walker) : [])),
    layer('robot', drawRobot),
    layer('scenes', ({ scenes }) => scenes.flatMap(drawScene)),
  ];
};

function box([x, y, z]: Vec3, size: Vec3, yaw = 0): Object3D {
  return posed(outline(size, colours.white, 0.35), {
    position: [x, y, z + size[2] / 2],
    orientation: fromAxisAngle(up, yaw),
  });
}

function drawWalker(parts: Snapshot['walker']): Object3D[] {
  if (parts.length === 0) return [];
  const [x, y] = parts[0].position;
  return [
    ...parts.map(({ position, size, yaw }) => box(position, size, yaw)),
    tag('person', [x, y, 0], 'hidden'),
  ];
}

function drawFlat({ flat: { world } }: Setup): Object3D[] {
  return [
    ...world.shapes
      .filter(({ size: [length, width] }) => Math.max(length, width) >= leastShape)
      .map(({ position, size: [length, width, height], yaw }) =>
        box(position, [length, width, Math.min(height, highestShape)], yaw),
      ),
    ...(world.drops ?? []).flatMap(({ position, size, yaw }) => [
      box([...position, 0], [...size, 0.01], yaw),
      tag('stairs down', [...position, 0], 'hidden'),
    ]),
  ];
}

function drawGrid({ cells, width, height, resolution, origin }: OccupancyGrid): Object3D {
  const [free, occupied] = [cellColours.free, cellColours.occupied].map(({ colour }) => [
    ...bytesOf(colour),
    255,
  ]);
  const bytes = new Uint8Array(4 * cells.length);
  cells.forEach((cell, at) => {
    if (cell >= 0) bytes.set(cell === 0 ? free : occupied, 4 * at);
  });
  const map = new DataTexture(bytes, width, height);
  Object.assign(map, { colorSpace: SRGBColorSpace, needsUpdate: true });
  const [x, y] = [width * resolution, height * resolution];
  const sheet = new Mesh(new PlaneGeometry(x, y), new MeshBasicMaterial({ map, alphaTest: 0.5 }));
  return posed(sheet, { position: [origin[0] + x / 2, origin[1] + y / 2, -0.02] });
}

function drawRobot({ place, trail, path }: Snapshot, { chassis: { radius } }: Setup): Object3D[] {
  const line = (points: Point[]): number[] => points.flatMap(({ x, y }) => [x, y, 0.02]);
  const body = solid(new CylinderGeometry(radius, radius, 0.3).rotateX(Math.PI / 2), colours.white);
  const nose = new ConeGeometry(0.6 * radius, radius).rotateZ(-Math.PI / 2);
  body.add(solid(nose.translate(1.4 * radius, 0, 0), colours.white));
  return [
    posed(body, { position: [place.x, place.y, 0.15], orientation: fromAxisAngle(up, place.yaw) }),
    ribbon(line([...trail, place]), colours.white, 2),
    ribbon(line([place, ...path]), colours.yellow, 4),
  ];
}

function drawScene({
  scene,
  verdict,
  inPlace,
  outOfPlace,
  missing,
  extra,
}: SceneReport): Object3D[] {
  if (inPlace.length === 0) return [];
  const ball = (position: Vec3, colour: string, radius: number): Object3D =>
    posed(solid(new SphereGeometry(radius, 12, 8), colour), { position });
  const { sign, style } = verdicts[verdict];
  const expected = shown.predictions.value
    ? [...missing, ...outOfPlace].flatMap((object) => object.expected.slice(0, 3))
    : [];
  const [x, y, z] = inPlace.map(({ position }) => position).reduce((a, b) => (a[1] > b[1] ? a : b));
  return [
    ...inPlace.map(({ position }) => ball(position, colours.sky, 0.09)),
    ...[...outOfPlace, ...extra].map(({ position }) => ball(position, colours.orange, 0.13)),
    ...expected.map((pose) => posed(outline([0.2, 0.2, 0.2], colours.purple), pose)),
    tag(`${sign} ${scene}`, [x, y + 0.2, z + 0.3], style),
  ];
}
