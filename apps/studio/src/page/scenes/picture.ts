import { computed, untracked } from '@preact/signals';
import { describeLabel } from '@scenewise/plugin-api';
import type { Vec3 } from '@scenewise/sdk';
import { Box3, BoxGeometry, Color, ConeGeometry, CylinderGeometry, InstancedMesh } from 'three';
import { Matrix4, MeshLambertMaterial, SRGBColorSpace, Vector3 } from 'three';
import type { Object3D } from 'three';
import type { Mode, Piece } from '../../documents/scenes.js';
import type { Elevation } from '../../worker/scenes/accumulator.js';
import type { Verdict } from '../../worker/scenes/verdict.js';
import { colours, onScale } from '../palette.js';
import { percent } from '../text.js';
import { dots, floorGrid, outline, posed, segments, solid, tag } from '../three/shapes.js';
import type { Layers } from '../three/viewport.js';
import { drawRegions, drawTarget, drawDistances, drawView, targetOf } from './check-picture.js';
import { enableDragging } from './dragging.js';
import { standingOf, standings } from './standing.js';
import { mode, pieces, recorded, scene, selected, shown, steps, verdict } from './state.js';

/** The share of places at each end of an axis that may be a detector's blunders. */
const outlying = 0.02;

/** The places that the picture is framed round: the trajectories, or else an observation's objects. */
const places = computed(() => {
  if (steps.value?.trajectories.length) return steps.value.trajectories;
  const objects = recorded.value ?? [];
  return new Float32Array(
    objects.length > 0 ? objects.flatMap(({ position }) => position) : [0, 0, 0],
  );
});

/** With room to drag objects away. */
const bounds = computed(() => {
  const ends = places.value;
  const axes = [0, 1, 2].map((axis) => ends.filter((_, at) => at % 3 === axis).sort());
  const corner = (share: number): Vector3 =>
    new Vector3(...axes.map((values) => values[Math.floor(share * values.length)]));
  return new Box3(corner(outlying), corner(1 - outlying)).expandByScalar(0.15);
});
const span = computed(() => bounds.value.getSize(new Vector3()).length());
/** The edge of an object that has no size of its own. */
const edge = computed(() => span.value / 36);
const floor = computed(() => bounds.value.min.z);

/** In a check, each object that is wrong or in doubt, and each place at which one is wanted. */
function faultyPlaces(): Vec3[] {
  if (mode.value !== 'Check') return [];
  const faulty = pieces.value.filter((_, index) => standingOf(index).fault);
  const targets = (verdict.value?.roles ?? []).flatMap((role) => targetOf(role) ?? []);
  return [...faulty, ...targets].map(({ position }) => position);
}

/** What the camera is to show. */
function framed(): Box3 {
  const box = bounds.value.clone().expandByScalar(-0.04);
  const room = new Vector3().setScalar(0.2);
  for (const place of faultyPlaces())
    box.union(new Box3().setFromCenterAndSize(new Vector3(...place), room));
  return box;
}

/** What must be in sight at a new step: its faults, or else a part of it. */
function wanted(): Vec3[] {
  const faults = faultyPlaces();
  return faults.length > 0 ? faults : [bounds.value.getCenter(new Vector3()).toArray()];
}

export const gridSpacing = computed(() => 10 ** Math.round(Math.log10(span.value / 15)));

type Drawing = (found: Verdict) => Object3D[];

export const sceneLayers: Layers = (stage) => {
  enableDragging(stage);
  const layer = (name: keyof typeof shown, only: Mode | undefined, draw: Drawing) => () => {
    const isShown = shown[name].value && (only ?? mode.value) === mode.value;
    stage.set(name, isShown && verdict.value ? draw(verdict.value) : []);
  };
  return [
    // Only other steps turn the camera back, and no drag moves it.
    () => {
      if (steps.value) untracked(() => stage.frame(framed, new Vector3(0.15, -1, 0.95)));
    },
    () => {
      if ([recorded, mode, scene].every(({ value }) => value))
        untracked(() => stage.reveal(wanted()));
    },
    () => stage.set('floor', [floorGrid(bounds.value, floor.value, gridSpacing.value)]),
    () => stage.set('trajectories', shown.trajectories.value ? drawTrajectories() : []),
    () => stage.set('objects', [...pieces.value.keys()].flatMap(drawPiece)),
    layer('votes', 'Recognition', drawVotes),
    layer('accumulator', 'Recognition', ({ elevation }) => [drawElevation(elevation)]),
    layer('predictions', 'Recognition', drawPredictions),
    layer('regions', undefined, ({ relations }) => drawRegions(relations)),
    layer('distances', undefined, ({ relations }) => drawDistances(relations)),
    () => {
      const { roles = [], view } = (mode.value === 'Check' && verdict.value) || {};
      const middle = bounds.value.getCenter(new Vector3()).toArray();
      stage.set('targets', [
        ...roles.flatMap((role) => drawTarget(role, edge.value)),
        ...(view ? [drawView(view, middle)] : []),
      ]);
    },
  ];
};

function drawTrajectories(): Object3D[] {
  const ends = steps.value?.trajectories ?? [];
  return [segments(ends, colours.white, 0.6), dots(ends, colours.white, 2)];
}

function drawPiece(index: number): Object3D[] {
  const piece = pieces.value[index];
  const { position, size = cube() } = piece;
  const { standing, fault, place } = standingOf(index);
  const { sign, colour } = standings[standing];
  const text = `${sign} ${nameOf(piece)}${fault ? `${place}: ${fault}` : ''}`;
  // A large object, such as a tray or a crate, must not hide those on it or in it.
  const opacity = piece.hidden || Math.max(...size) > span.value / 4 ? 0.25 : 1;
  const body = solid(new BoxGeometry(...size), colour, opacity);
  // The tip points along the object's own x axis.
  const tip = new ConeGeometry(edge.value / 3, edge.value * 0.7).rotateZ(-Math.PI / 2);
  if (piece.orientation)
    body.add(solid(tip.translate(size[0] / 2 + edge.value * 0.35, 0, 0), colour, opacity));
  const chosen = selected.value === index;
  if (chosen) body.add(outline(size.map((side) => 1.35 * side) as Vec3, colours.white));
  const [x, y, z] = position;
  return [
    posed(body, piece),
    segments([x, y, z, x, y, floor.value], colour, 0.5),
    tag(text, [x, y, z + size[2]], `${standing} ${chosen ? 'chosen' : ''}`),
  ];
}

function drawVotes({ ballots }: Verdict): Object3D[] {
  return ballots.flatMap(({ from, to }) => {
    const ends = to.flatMap((end) => [...from, ...end]);
    const opacity = Math.min(1, Math.max(0.1, 2.5 / Math.sqrt(to.length)));
    return [segments(ends, colours.green, opacity), dots(to.flat(), colours.green, 4)];
  });
}

function drawElevation({ edge: side, columns }: Elevation): Object3D {
  const column = new CylinderGeometry(0.33 * side, 0.33 * side, 1);
  column.translate(0, 0.5, 0).rotateX(Math.PI / 2);
  const mesh = new InstancedMesh(column, new MeshLambertMaterial(), columns.length);
  columns.forEach(({ x, y, value }, index) => {
    const height = 0.1 * value ** 2;
    mesh.setMatrixAt(index, new Matrix4().makeScale(1, 1, height).setPosition(x, y, floor.value));
    const [red, green, blue] = onScale(value).map((byte) => byte / 255);
    mesh.setColorAt(index, new Color().setRGB(red, green, blue, SRGBColorSpace));
  });
  const peak = columns.toSorted((a, b) => b.value - a.value).at(0);
  if (peak) mesh.add(tag(`peak ${percent(peak.value)}`, [peak.x, peak.y, floor.value], 'below'));
  return mesh;
}

function drawPredictions({ instance }: Verdict): Object3D[] {
  return (instance?.missing ?? []).flatMap(({ poses = [], ...role }) =>
    poses.map((pose, rank) => {
      const strength = Math.max(0.25, pose.weight / poses[0].weight);
      const size = cube().map((side) => 1.1 * side) as Vec3;
      const ghost = outline(size, colours.purple, strength);
      ghost.add(solid(new BoxGeometry(...size), colours.purple, 0.5 * strength));
      const text = `? ${describeLabel(role)} ${percent(pose.weight)}`;
      if (rank === 0) ghost.add(tag(text, [0, 0, 0], 'predicted below'));
      return posed(ghost, pose);
    }),
  );
}

/** Long ids would hide the picture, so one is shown only where it tells objects apart. */
function nameOf({ type, label }: Piece): string {
  return type && pieces.value.filter((other) => other.type === type).length === 1 ? type : label;
}

function cube(): Vec3 {
  return [edge.value, edge.value, edge.value];
}
