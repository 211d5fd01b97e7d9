import { add, scale, subtract } from '@scenewise/geometry';
import type { RoleCheck, Vec3 } from '@scenewise/sdk';
import { BoxGeometry, Group } from 'three';
import type { Object3D } from 'three';
import type { Relations } from '../../worker/scenes/relations.js';
import { colours } from '../palette.js';
import { arrow, outline, posed, segments, solid, tag } from '../three/shapes.js';
import { pieces, scene } from './state.js';

/** With more, the ties' texts or the regions' boxes would hide the picture. */
const mostTaggedTies = 3;
const mostBoxes = 200;

const between = (a: Vec3, b: Vec3): Vec3 => scale(add(a, b), 0.5);

/** A faulty role's right pose, with its x axis, and an arrow from the object that should go there. */
export function drawTarget({ role, status, index, target }: RoleCheck, edge: number): Object3D[] {
  if (!target || status === 'ok' || status === 'unsure' || status === 'skipped') return [];
  const piece = pieces.value.at(index ?? Infinity);
  const isItsOwn = status === 'misplaced' || status === 'turned';
  const own = isItsOwn ? piece?.size : undefined;
  const size = scale(own ?? [edge, edge, edge], 1.15);
  const ghost = outline(size, colours.purple);
  if (status === 'turned')
    ghost.add(arrow([0, 0, 0], [size[0] / 2 + 1.5 * edge, 0, 0], colours.purple, 0.7 * edge));
  if (!isItsOwn) {
    const text = `${scene.value?.roles[role] ?? ''} belongs here`;
    ghost.add(tag(text, [0, 0, 0], 'predicted below'));
  }
  const way = piece && status === 'misplaced' ? [piece.position] : [];
  return [
    posed(ghost, target),
    ...way.map((from) => arrow(from, target.position, colours.purple, edge)),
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
