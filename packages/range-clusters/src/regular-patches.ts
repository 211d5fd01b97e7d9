import { Relief } from '@scenewise/plugin-api';
import type { GroundView, Segments } from '@scenewise/plugin-api';

/** The paper's baseline: squares of `side` pixels, whatever they show. */
export function regularPatches(
  { width, height, relief }: Pick<GroundView, 'width' | 'height' | 'relief'>,
  side: number,
): Segments {
  const { none } = Relief;
  const columns = Math.ceil(width / side);
  const ids = new Int32Array(width * height);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at++) {
      const patch = Math.floor(row / side) * columns + Math.floor(column / side);
      ids[at] = relief[at] === none ? -1 : patch;
    }
  }
  return { count: columns * Math.ceil(height / side), ids };
}
