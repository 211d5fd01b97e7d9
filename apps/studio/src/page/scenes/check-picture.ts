import { add, conjugate, cross, fromAxisAngle, invert, multiply, norm } from '@scenewise/geometry';
import { normalize, rotate, scale, subtract, toDegrees } from '@scenewise/geometry';
import { toRotationVector, transformPoint } from '@scenewise/geometry';
import { describeLabel } from '@scenewise/plugin-api';
import type { Quat, RoleCheck, Vec3, View } from '@scenewise/sdk';
import { BoxGeometry, Group } from 'three';
import type { Object3D } from 'three';
import type { Relations } from '../../worker/scenes/relations.js';
import type { ShownRole } from '../../worker/scenes/verdict.js';
import { colours } from '../palette.js';
import { arrow, outline, posed, ribbon, segments, solid, tag } from '../three/shapes.js';
import { standingOfRole, standings } from './standing.js';
import { pieces } from './state.js';

/** With more, the distances' texts or the regions' boxes would hide the picture. */
const mostTaggedDistances = 3;
const mostBoxes = 200;
/** Radians. A wider view has no rim that could be drawn. */
const widestView = 3;

const between = (a: Vec3, b: Vec3): Vec3 => scale(add(a, b), 0.5);

/** Where the object of a role that is wrong, or was not looked for, should be. */
export function targetOf({ status, target, index }: RoleCheck): RoleCheck['target'] {
  const isInPlace = status === 'ok' || (status === 'unsure' && index !== undefined);
  return isInPlace || status === 'skipped' ? undefined : target;
}

/** Such a role's right pose, and an arrow that moves or turns the object into it. */
export function drawTarget(check: ShownRole, edge: number): Object3D[] {
  const [{ status, index, measured }, target] = [check, targetOf(check)];
  if (!target) return [];
  const piece = pieces.value.at(index ?? Infinity);
  const isItsOwn = status === 'misplaced' || status === 'turned';
  const size = scale((isItsOwn && piece?.size) || [edge, edge, edge], 1.15);
  const { standing, fault = '' } = standingOfRole(check);
  if (standing === 'later') return [posed(outline(size, standings.later.colour, 0.5), target)];
  const isOpen = standing === 'unsure';
  const ghost = posed(outline(size, isOpen ? standings.unsure.colour : colours.purple), target);
  const name = describeLabel(check);
  if (isOpen) return [ghost.add(tag(`? ${name}: ${fault}`, [0, 0, 0], 'unsure'))];
  if (standing === 'next') ghost.add(solid(new BoxGeometry(...size), colours.purple, 0.4));
  const own = isItsOwn ? (measured ?? piece) : undefined;
  const text = standing === 'next' ? `next: ${name}` : `${name} belongs here`;
  if (!own) return [ghost.add(tag(text, [0, 0, 0], 'predicted below'))];
  if (status === 'misplaced')
    return [ghost, arrow(own.position, target.position, colours.purple, edge)];
  const turn = own.orientation && multiply(target.orientation, conjugate(own.orientation));
  return [ghost, ...(turn ? drawTurn(own.position, turn, Math.max(...size) / 2 + edge, edge) : [])];
}

/** The edges of a camera's view, as far out as `middle`. */
export function drawView({ pose, fov }: View, middle: Vec3): Object3D {
  const depth = Math.abs(transformPoint(invert(pose), middle)[2]);
  const [x, y] = fov.map((angle) => depth * Math.tan(Math.min(angle, widestView) / 2));
  const corners = [-1, 1].flatMap((side) => [-side, side].map((end) => [side * x, end * y, depth]));
  const rays = corners.flatMap((corner) => [0, 0, 0, ...corner]);
  const rim = [...corners, corners[0]].flat();
  return posed(
    new Group().add(segments(rays, colours.green, 0.4), ribbon(rim, colours.green, 2)),
    pose,
  );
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

export function drawDistances({ distances }: Relations): Object3D[] {
  const ranged = distances.filter(({ ranges }) => ranges);
  const tags = ranged.map(({ ends, ranges = [] }) => {
    const text = ranges.map((range) => range.map((metres) => metres.toFixed(2)).join('–'));
    return tag(`${text.join(' or ')} m`, between(...ends), 'outside');
  });
  return [
    segments(
      distances.flatMap(({ ends }) => ends.flat()),
      colours.yellow,
      0.6,
    ),
    ...(tags.length <= mostTaggedDistances ? tags : []),
  ];
}
