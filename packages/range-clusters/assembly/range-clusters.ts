import {
  add,
  all,
  allInts,
  below,
  Bytes,
  choose,
  dot,
  either,
  filled,
  Floats,
  Ints,
  is,
  least,
  Output,
} from '@scenewise/simd/assembly';
import { densitySeeds, kMeans } from './k-means';
import { splitByRelief } from './members';
import { Points } from './points';

/**
 * Clusters the pixels whose relief is not 0, and returns the number of clusters. With more than one of
 * `kinds` of relief, it splits each cluster by them.
 */
export function rangeClusters(
  x: Floats,
  y: Floats,
  z: Floats,
  relief: Bytes,
  width: i32,
  tile: i32,
  count: i32,
  iterations: i32,
  kinds: i32,
  ids: Output<Ints>,
): i32 {
  const pixels = Points.of(x, y, z);
  const height = relief.length / width;
  const columns = (width + tile - 1) / tile;
  const tiles = filled<i32>(columns * ((height + tile - 1) / tile), -1);
  const samples = Points.zeros(tiles.length);
  samples.count = 0;
  for (let at = 0; at < tiles.length; at++) {
    const pixel = firstKnown(relief, width, (at % columns) * tile, (at / columns) * tile, tile);
    if (pixel < 0) continue;
    samples.copy(samples.count, pixels, pixel);
    tiles[at] = samples.count++;
  }
  const centres = densitySeeds(samples, count);
  const clusters = kMeans(samples, centres, iterations);
  for (let at = 0; at < tiles.length; at++) if (tiles[at] >= 0) tiles[at] = clusters[tiles[at]];
  joinClusters(pixels, relief, width, tile, tiles, centres, ids);
  if (kinds > 1) splitByRelief(ids, relief, kinds);
  return centres.count * kinds;
}

function firstKnown(relief: Bytes, width: i32, left: i32, top: i32, tile: i32): i32 {
  for (let row = top; row < top + tile && row * width < relief.length; row++) {
    for (let column = left; column < min(left + tile, width); column++) {
      if (relief[row * width + column] != 0) return row * width + column;
    }
  }
  return -1;
}

/** Gives each pixel the nearest of the clusters at its tile's four corners. */
function joinClusters(
  pixels: Points,
  relief: Bytes,
  width: i32,
  tile: i32,
  tiles: Ints,
  centres: Points,
  ids: Ints,
): void {
  const height = relief.length / width;
  const columns = (width + tile - 1) / tile;
  const toRight = filled<f32>(4, 0);
  const toUnder = filled<f32>(4, 0);
  const toDiagonal = filled<f32>(4, 0);
  for (let index = 0; index < tiles.length; index++) {
    const left = (index % columns) * tile;
    const top = (index / columns) * tile;
    const across = left + tile < width ? 1 : 0;
    const down = top + tile < height ? columns : 0;
    // A tile with no cluster has no known pixel, so any centre does for it.
    const own = max(tiles[index], 0);
    const right = clusterOr(own, tiles[index + across]);
    const under = clusterOr(own, tiles[index + down]);
    const diagonal = clusterOr(own, tiles[index + across + down]);
    centres.bisector(own, right, toRight);
    centres.bisector(own, under, toUnder);
    centres.bisector(own, diagonal, toDiagonal);
    for (let row = top, bottom = min(top + tile, height); row < bottom; row++) {
      const end = row * width + min(left + tile, width);
      let at = row * width + left;
      do {
        const x = pixels.x.lanes(at);
        const y = pixels.y.lanes(at);
        const z = pixels.z.lanes(at);
        const rightExcess = excess(toRight, x, y, z);
        const underExcess = excess(toUnder, x, y, z);
        const diagonalExcess = excess(toDiagonal, x, y, z);
        const upper = choose(below(rightExcess, all(0)), allInts(right), allInts(own));
        const lower = choose(below(diagonalExcess, underExcess), allInts(diagonal), allInts(under));
        const isLower = below(least(underExcess, diagonalExcess), least(all(0), rightExcess));
        const nearest = choose(isLower, lower, upper);
        ids.setLanesBefore(end, at, either(nearest, is(relief.lanes(at), 0)));
      } while ((at += 4) < end);
    }
  }
}

function clusterOr(otherwise: i32, cluster: i32): i32 {
  return cluster < 0 ? otherwise : cluster;
}

/** How much farther four points are from a bisector's second centre than from its first. */
function excess(bisector: Floats, x: v128, y: v128, z: v128): v128 {
  return add(dot(bisector[0], bisector[1], bisector[2], x, y, z), all(bisector[3]));
}
