import { computed } from '@preact/signals';
import { transformPoint } from '@scenewise/geometry';
import type { Obstacle, Scan, Vec3 } from '@scenewise/sdk';
import { Box3, BoxGeometry, ConeGeometry, Vector3 } from 'three';
import type { Object3D } from 'three';
import type { Analysis } from '../../worker/obstacles/analysis.js';
import { colours, labelKeys } from '../palette.js';
import { dots, floorGrid, outline, posed, sheet, solid, tag } from '../three/shapes.js';
import type { Layers } from '../three/viewport.js';
import { analysis, selected, shown } from './state.js';

/** Beyond these, the nearest, numbers would hide the picture. */
const numbered = 6;

/** Round the camera and most of the points; a few far ones would make the rest tiny. */
const bounds = computed(() => {
  const { points, levelFromCamera } = analysis.value ?? {};
  const box = new Box3().expandByPoint(new Vector3());
  if (!points || !levelFromCamera) return box.expandByScalar(1);
  const sample: Vec3[] = [[0, 0, 0]];
  for (const cloud of [points.ground, points.obstacles]) {
    for (let at = 0; at < cloud.length; at += 30)
      sample.push([cloud[at], cloud[at + 1], cloud[at + 2]]);
  }
  for (const point of sample.sort((a, b) => a[2] - b[2]).slice(0, 1 + 0.95 * sample.length))
    box.expandByPoint(new Vector3(...transformPoint(levelFromCamera, point)));
  return box.expandByScalar(0.05);
});
const span = computed(() => bounds.value.getSize(new Vector3()).length());

/** A camera sees a wedge, which leaves the corners of its bounds empty. */
const framed = computed(() =>
  bounds.value.clone().expandByVector(bounds.value.getSize(new Vector3()).multiplyScalar(-0.19)),
);

export const gridSpacing = computed(() => (span.value > 2.5 ? 1 : 0.1));

export const cloudLayers: Layers = (stage) => [
  () => stage.frame(framed.value, new Vector3(-1, -0.7, 0.6)),
  () =>
    stage.set(
      'floor',
      analysis.value?.ground ? [floorGrid(bounds.value, 0, gridSpacing.value)] : [],
    ),
  () => stage.set('cloud', analysis.value ? [drawCamera(analysis.value)] : []),
  () => stage.set('boxes', analysis.value?.boxes.map(drawBox) ?? []),
  () => {
    const scan = analysis.value?.scan;
    stage.set('free', scan && shown.free.value ? drawFreeSpace(scan) : []);
  },
];

/** Each beam as a wedge, out to where its floor was seen with nothing on it. */
function drawFreeSpace({ angleMin, angleIncrement, free }: Scan): Object3D[] {
  const lift = span.value / 300;
  const rims = Array.from(free, (metres, beam) =>
    [-0.5, 0.5].flatMap((side) => {
      const angle = angleMin + (beam + side) * angleIncrement;
      return [metres * Math.cos(angle), metres * Math.sin(angle), lift];
    }),
  );
  return [
    sheet(
      rims.flatMap((rim) => [0, 0, lift, ...rim]),
      colours.green,
      0.45,
    ),
  ];
}

/** The camera, with the points that it sees. */
function drawCamera({ points, levelFromCamera }: Analysis): Object3D {
  const side = span.value / 50;
  const lens = new ConeGeometry(side, 1.5 * side, 4).rotateY(Math.PI / 4).rotateX(-Math.PI / 2);
  const camera = solid(lens, colours.grey);
  [points?.ground, points?.obstacles, points?.drops].forEach((cloud, index) =>
    camera.add(dots(cloud ?? [], labelKeys[index + 1].colour, 2)),
  );
  return posed(camera, levelFromCamera);
}

function drawBox(box: Obstacle, index: number): Object3D {
  const chosen = selected.value === index;
  const edges = outline(box.size, colours.white, chosen ? 1 : 0.6);
  if (chosen) edges.add(solid(new BoxGeometry(...box.size), colours.white, 0.3));
  if (chosen || index < numbered)
    edges.add(tag(String(index + 1), [0, 0, box.size[2] / 2], chosen ? 'chosen' : ''));
  return posed(edges, box);
}
