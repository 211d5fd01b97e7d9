export type Corner = [x: number, y: number];

/** Anticlockwise round a cell: the corner at which each side starts, and the way that it runs. */
const sides = [
  { x: 0, y: 0, dx: 1, dy: 0 },
  { x: 1, y: 0, dx: 0, dy: 1 },
  { x: 1, y: 1, dx: -1, dy: 0 },
  { x: 0, y: 1, dx: 0, dy: -1 },
];
/** Above the side of any map, so that a column and a row make one number. */
const stride = 4096;

/**
 * One anticlockwise polygon that covers exactly the given cells, each as its column and row. Holes
 * and separate parts are joined to it by cuts of no width.
 */
export function outlineOf(cells: readonly Corner[]): Corner[] {
  const [polygon, ...others] = loopsOf(cells).sort((a, b) => b.length - a.length);
  for (const loop of others) {
    const [start] = loop;
    const squared = ([x, y]: Corner): number => (x - start[0]) ** 2 + (y - start[1]) ** 2;
    let nearest = 0;
    polygon.forEach((corner, at) => {
      if (squared(corner) < squared(polygon[nearest])) nearest = at;
    });
    polygon.splice(nearest, 0, polygon[nearest], ...loop, start);
  }
  return polygon;
}

/** Walks along each border with the cells on its left, and notes where it turns. */
function loopsOf(cells: readonly Corner[]): Corner[][] {
  const [left, bottom] = cells[0];
  const keyOf = (x: number, y: number): number => (y - bottom) * stride + x - left;
  const members = new Set(cells.map(([x, y]) => keyOf(x, y)));
  const isBorder = (x: number, y: number, side: number): boolean =>
    !members.has(keyOf(x + sides[side].dy, y - sides[side].dx));
  const walked = new Set<number>();
  const loops: Corner[][] = [];
  for (const cell of cells) {
    for (let first = 0; first < 4; first++) {
      let [x, y, side] = [...cell, first];
      const loop: Corner[] = [];
      while (isBorder(x, y, side) && !walked.has(4 * keyOf(x, y) + side)) {
        walked.add(4 * keyOf(x, y) + side);
        const { dx, dy } = sides[side];
        const before = side;
        if (members.has(keyOf(x + dx + dy, y + dy - dx)))
          [x, y, side] = [x + dx + dy, y + dy - dx, (side + 3) % 4];
        else if (members.has(keyOf(x + dx, y + dy))) [x, y] = [x + dx, y + dy];
        else side = (side + 1) % 4;
        if (side !== before) loop.push([x + sides[side].x, y + sides[side].y]);
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}
