export type Corner = [x: number, y: number];

/** Anticlockwise round a cell: the corner at which each side starts, and the way that it runs. */
const sides = [
  { x: 0, y: 0, dx: 1, dy: 0 },
  { x: 1, y: 0, dx: 0, dy: 1 },
  { x: 1, y: 1, dx: -1, dy: 0 },
  { x: 0, y: 1, dx: 0, dy: -1 },
];
/** A cell's bits: one for each side that has been walked, and this one if it is a member. */
const member = 16;

/**
 * One anticlockwise polygon that covers exactly the given cells, each as its column and row. Holes
 * and separate parts are joined to it by cuts of no width.
 */
export function outlineOf(cells: readonly Corner[]): Corner[] {
  const [polygon, ...others] = loopsOf(cells).sort((a, b) => b.length - a.length);
  for (const loop of others) {
    const [start] = loop;
    let [nearest, least] = [0, Infinity];
    for (let at = 0; at < polygon.length; at++) {
      const squared = (polygon[at][0] - start[0]) ** 2 + (polygon[at][1] - start[1]) ** 2;
      if (squared < least) [nearest, least] = [at, squared];
    }
    polygon.splice(nearest, 0, polygon[nearest], ...loop, start);
  }
  return polygon;
}

/** Walks along each border with the cells on its left, and notes where it turns. */
function loopsOf(cells: readonly Corner[]): Corner[][] {
  const { bits, stride, placeOf } = imageOf(cells);
  const ahead = sides.map(({ dx, dy }) => dy * stride + dx);
  const isOpen = (at: number, side: number): boolean =>
    bits[at + ahead[(side + 3) % 4]] === 0 && (bits[at] & (1 << side)) === 0;
  const loops: Corner[][] = [];
  for (const cell of cells) {
    const start = placeOf(cell);
    for (let first = 0; first < 4; first++) {
      if (!isOpen(start, first)) continue;
      const loop: Corner[] = [];
      for (let at = start, side = first; isOpen(at, side);) {
        bits[at] |= 1 << side;
        const before = side;
        const right = (side + 3) % 4;
        if (bits[at + ahead[side] + ahead[right]]) {
          at += ahead[side] + ahead[right];
          side = right;
        } else if (bits[at + ahead[side]]) at += ahead[side];
        else side = (side + 1) % 4;
        if (side === before) continue;
        const x = cell[0] + (at % stride) - (start % stride);
        const y = cell[1] + Math.floor(at / stride) - Math.floor(start / stride);
        loop.push([x + sides[side].x, y + sides[side].y]);
      }
      loops.push(loop);
    }
  }
  return loops;
}

/** The cells in an image with an empty margin. */
function imageOf(cells: readonly Corner[]): {
  bits: Uint8Array;
  stride: number;
  placeOf: (cell: Corner) => number;
} {
  let [[left, bottom], [right, top]] = [cells[0], cells[0]];
  for (const cell of cells) {
    left = Math.min(left, cell[0]);
    right = Math.max(right, cell[0]);
    bottom = Math.min(bottom, cell[1]);
    top = Math.max(top, cell[1]);
  }
  const stride = right - left + 3;
  const placeOf = (cell: Corner): number => (cell[1] - bottom + 1) * stride + cell[0] - left + 1;
  const bits = new Uint8Array(stride * (top - bottom + 3));
  for (const cell of cells) bits[placeOf(cell)] = member;
  return { bits, stride, placeOf };
}
