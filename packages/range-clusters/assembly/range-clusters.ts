import {
  all,
  allInts,
  below,
  Bytes,
  choose,
  either,
  filled,
  Floats,
  Ints,
  is,
  least,
} from '@scenewise/simd/assembly';
import { densitySeeds, kMeans } from './k-means';
import { Points } from './points';

/** Clusters the pixels whose relief is not 0, and returns the number of clusters. */
export function rangeClusters(
  x: Floats,
  y: Floats,
  z: Floats,
  relief: Bytes,
  width: i32,
  tile: i32,
  count: i32,
  iterations: i32,
  ids: Ints,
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
  return centres.count;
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
  const around = filled<i32>(4, 0);
  for (let index = 0; index < tiles.length; index++) {
    const left = (index % columns) * tile;
    const top = (index / columns) * tile;
    let count = 0;
    for (let corner = 0; corner < 4; corner++) {
      const across = left + tile < width ? corner & 1 : 0;
      const cluster = tiles[index + across + (top + tile < height ? corner >> 1 : 0) * columns];
      let known = cluster < 0;
      for (let n = 0; n < count; n++) known = known || around[n] == cluster;
      if (!known) around[count++] = cluster;
    }
    for (let row = top, bottom = min(top + tile, height); row < bottom; row++) {
      const end = row * width + min(left + tile, width);
      for (let at = row * width + left; at < end; at += 4) {
        const x = pixels.x.lanes(at);
        const y = pixels.y.lanes(at);
        const z = pixels.z.lanes(at);
        let nearest = allInts(-1);
        let shortest = all(Infinity);
        for (let n = 0; n < count; n++) {
          const distances = centres.distances(around[n], x, y, z);
          nearest = choose(below(distances, shortest), allInts(around[n]), nearest);
          shortest = least(shortest, distances);
        }
        ids.setLanesBefore(end, at, either(nearest, is(relief.lanes(at), 0)));
      }
    }
  }
}
