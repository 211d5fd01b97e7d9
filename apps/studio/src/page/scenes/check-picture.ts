import {
  add,
  conjugate,
  cross,
  fromAxisAngle,
  multiply,
  norm,
  normalize,
} from '@scenewise/geometry';
import { rotate, scale, subtract, toDegrees, toRotationVector } from '@scenewise/geometry';
import type { Quat, RoleCheck, Vec3 } from '@scenewise/sdk';
import { BoxGeometry, Group } from 'three';
import type { Object3D } from 'three';
import type { Relations } from '../../worker/scenes/relations.js';
import { colours } from '../palette.js';
import { arrow, outline, posed, ribbon, segments, solid, tag } from '../three/shapes.js';
import { pieces, scene } from './state.js';

/** With more, the ties' texts or the regions' boxes would hide the picture. */
const mostTaggedTies = 3;
const mostBoxes = 200;

const between = (a: Vec3, b: Vec3): Vec3 => scale(add(a, b), 0.5);

/** Where a faulty role's object should be. */
export function targetOf({ status, target }: RoleCheck): RoleCheck['target'] {
  return ['misplaced', 'turned', 'missing', 'wrong-type'].includes(status) ? target : undefined;
}

/** A faulty role's right pose, and an arrow that moves or turns the object into it. */
export function drawTarget(check: RoleCheck, edge: number): Object3D[] {
  const [{ role, status, index }, target] = [check, targetOf(check)];
  if (!target) return [];
  const piece = pieces.value.at(index ?? Infinity);
  const isItsOwn = status === 'misplaced' || status === 'turned';
  const own = isItsOwn ? piece?.size : undefined;
  const size = scale(own ?? [edge, edge, edge], 1.15);
  const ghost = outline(size, colours.purple);
  if (!isItsOwn) {
    const text = `${scene.value?.roles[role] ?? ''} belongs here`;
    ghost.add(tag(text, [0, 0, 0], 'predicted below'));
  }
  const way = piece && status === 'misplaced' ? [piece.position] : [];
  return [
    posed(ghost, target),
    ...way.map((from) => arrow(from, target.position, colours.purple, edge)),
    ...(status === 'turned' && piece?.orientation && target.orientation
      ? drawTurn(
          piece.position,
          multiply(target.orientation, conjugate(piece.orientation)),
          Math.max(...size) / 2 + edge,
          edge,
        )
      : []),
  ];
}

/** An arrow round the axis of a turn, through its whole angle. The object's own axes may not show a flip. */
function drawTurn(centre: Vec3, turn: Quat, radius: number, edge: number): Object3D[] {
  const vector = toRotationVector(turn);
  const [radians, axis] = [norm(vector), normalize(vector)];
  const across = normalize(cross(axis, Math.abs(axis[2]) < 0.9 ? [0, 0, 1] : [0, 1, 0]));
  // The arc's middle lies on top, or towards the viewer.
  const spoke = scale(cross(across, axis), Math.abs(axis[2]) < 0.9 ? radius : -radius);
  const at = (share: number): Vec3 =>
    add(centre, rotate(fromAxisAngle(axis, (share - 0.5) * radians), spoke));
  const head = Math.min(0.5, (0.7 * edge) / (radius * radians));
  const arc = Array.from({ length: 17 }, (_, step) => at(((1 - head) * step) / 16));
  return [
    ribbon(arc.flat(), colours.purple, 3),
    arrow(at(1 - head), at(1), colours.purple, 0.7 * edge),
    tag(`turn ${toDegrees(radians).toFixed(0)}°`, centre, 'predicted below'),
  ];
}

export function drawRegions({ regions }: Relations): Object3D[] {
  return regions.map(({ pose, boxes }) => {
    const stride = Math.ceil(boxes.length / mostBoxes);
    const drawn = boxes
      .filter((_, index) => index % stride === 0)
      .map(({ min, max }) => {
        const size = subtract(max, min);
        const box = outline(size, colours.yellow, boxes.length > 8 ? 0.25 : 0.8);
        box.add(solid(new BoxGeometry(...size), colours.yellow, 0.06));
        return posed(box, { position: between(min, max) });
      });
    return posed(new Group().add(...drawn), pose);
  });
}

export function drawTies({ ties }: Relations): Object3D[] {
  const ranged = ties.filter(({ ranges }) => ranges);
  const tags = ranged.map(({ ends, ranges = [] }) => {
    const text = ranges.map((range) => range.map((metres) => metres.toFixed(2)).join('–'));
    return tag(`${text.join(' or ')} m`, between(...ends), 'outside');
  });
  return [
    segments(
      ties.flatMap(({ ends }) => ends.flat()),
      colours.yellow,
      0.6,
    ),
    ...(tags.length <= mostTaggedTies ? tags : []),
  ];
}
