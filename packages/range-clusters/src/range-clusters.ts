import { Relief } from '@scenewise/plugin-api';
import type { GroundView, Segments } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { run } from './kernels.js';

export interface RangeClusterOptions {
  /** The paper's K. */
  clusters: number;
  iterations: number;
  /** k-means runs on one pixel of each tile of this side; the others join a cluster around them. */
  tile: number;
  /** Splits each cluster by relief, so that none holds both the ground and what stands on it. */
  split: boolean;
}

/** Section 4.1: groups pixels that are near each other in space, by density-seeded k-means. */
export function rangeClusters(
  { width, x, y, z, relief }: Pick<GroundView, 'width' | 'x' | 'y' | 'z' | 'relief'>,
  { clusters, iterations, tile, split }: RangeClusterOptions,
  ids: Int32Array = new Int32Array(relief.length),
): Segments {
  const count = run(
    'rangeClusters',
    x,
    y,
    z,
    relief,
    width,
    tile,
    clusters,
    iterations,
    split ? Relief.high : 1,
    written(ids),
  );
  return { count, ids };
}
