import { CellKind } from '../cells.js';
import type { Cells } from '../cells.js';
import { outlineOf } from './outline.js';
import type { Corner } from './outline.js';
import type { Tracker } from './tracker.js';

/** One thing in the map. Places are x and y in the fixed frame. */
export interface TrackedObstacle {
  /** It lasts while the thing is in the map. Things that grow together go on under the oldest id. */
  id: number;
  kind: 'obstacle' | 'drop' | 'edge';
  /** The middle of its cells, which for a bent wall lies outside them. */
  position: [x: number, y: number];
  /** Metres per second. Exactly zero until it has been seen to move. */
  velocity: [x: number, y: number];
  /** The outline of its cells, anticlockwise. It may be concave, and leaves out any floor within. */
  footprint: [x: number, y: number][];
  /** Metres from the floor to its highest point. 0 for a drop or an edge. */
  height: number;
  /** When any part of it was last seen. */
  seenAt: number;
}

const names = new Map<number, TrackedObstacle['kind']>([
  [CellKind.occupied, 'obstacle'],
  [CellKind.drop, 'drop'],
  [CellKind.edge, 'edge'],
]);

/** The things that move, each where it was last seen, and the groups of all other hazards. By id. */
export function listObstacles(cells: Cells, tracker: Tracker): TrackedObstacle[] {
  const { kinds, ids, hazards } = cells;
  const list: TrackedObstacle[] = [];
  for (const { id, last, velocity } of tracker.tracks) {
    const own = last.cells.filter((cell) => ids[cell] === id);
    if (id !== undefined && own.length > 0)
      list.push(describe(cells, own, id, 'obstacle', velocity));
  }
  const taken = new Set(list.map(({ id }) => id));
  const resting = hazards.filter((cell) => !taken.has(ids[cell]));
  for (const { id } of tracker.tracks) if (id !== undefined) taken.add(id);
  const groups = [...names].flatMap(([kind, name]) =>
    tracker.group(resting.filter((cell) => kinds[cell] === kind)).map((own) => ({ own, name })),
  );
  // Of a thing that has fallen apart, the largest piece keeps the id.
  for (const { own, name } of groups.sort((a, b) => b.own.length - a.own.length)) {
    const oldest = own.reduce(
      (least, cell) =>
        ids[cell] === 0 || taken.has(ids[cell]) ? least : Math.min(least, ids[cell]),
      Infinity,
    );
    const id = oldest < Infinity ? oldest : tracker.newId();
    taken.add(id);
    for (const cell of own) ids[cell] = id;
    list.push(describe(cells, own, id, name, [0, 0]));
  }
  return list.sort((a, b) => a.id - b.id);
}

function describe(
  { lattice, tops, seenAt }: Cells,
  own: readonly number[],
  id: number,
  kind: TrackedObstacle['kind'],
  [vx, vy]: readonly [number, number],
): TrackedObstacle {
  const { resolution } = lattice;
  const corners = own.map((cell): Corner => [lattice.columnOf(cell), lattice.rowOf(cell)]);
  const middle = (axis: number): number =>
    resolution * (0.5 + corners.reduce((sum, corner) => sum + corner[axis], 0) / own.length);
  const most = (values: Float32Array | Float64Array): number =>
    own.reduce((highest, cell) => Math.max(highest, values[cell]), -Infinity);
  return {
    id,
    kind,
    position: [middle(0), middle(1)],
    velocity: [vx, vy],
    footprint: outlineOf(corners).map(([x, y]) => [x * resolution, y * resolution]),
    height: kind === 'obstacle' ? most(tops) : 0,
    seenAt: most(seenAt),
  };
}
