import { all, allInts, below, both, filled, Ints, least } from '@scenewise/simd/assembly';
import { Points } from './points';

/** The top view has this many cells along each side. */
const cellsPerSide = 32;

/**
 * Section 4.1: counts the points on a top-view grid, and gives each cell seeds in proportion to
 * its count. So obstacles, which pile up in the top view, get the most, and no part is left without.
 */
export function densitySeeds(points: Points, count: i32): Points {
  const cells = topViewCells(points);
  const ranks = filled<i32>(cellsPerSide * cellsPerSide + 1, 0);
  for (let point = 0; point < points.count; point++) ranks[cells[point] + 1] += 1;
  for (let cell = 1; cell < ranks.length; cell++) ranks[cell] += ranks[cell - 1];
  const seeds = Points.zeros(min(count, points.count));
  for (let point = 0; point < points.count; point++) {
    seeds.copy((ranks[cells[point]] * seeds.count) / points.count, points, point);
    ranks[cells[point]] += 1;
  }
  return seeds;
}

function topViewCells(points: Points): Ints {
  let reach: f32 = 1e-6;
  for (let at = 0; at < points.count; at++)
    reach = max(reach, max(abs(points.x[at]), abs(points.y[at])));
  const perMetre = (<f32>cellsPerSide * 0.499) / reach;
  const cells = filled<i32>(points.count, 0);
  for (let at = 0; at < points.count; at++) {
    const row = <i32>(<f32>cellsPerSide / 2 + points.x[at] * perMetre);
    cells[at] = row * cellsPerSide + <i32>(<f32>cellsPerSide / 2 + points.y[at] * perMetre);
  }
  return cells;
}

/** Lloyd's k-means. Moves the centres in place, and returns each point's cluster. */
export function kMeans(points: Points, centres: Points, iterations: i32): Ints {
  const clusters = filled<i32>(points.count, 0);
  for (let iteration = 0; iteration < iterations; iteration++) {
    assignNearest(points, centres, clusters);
    moveCentres(points, centres, clusters);
  }
  return clusters;
}

/** Eight points at a step, which share the work of reading each centre. */
function assignNearest(points: Points, centres: Points, clusters: Ints): void {
  for (let at = 0; at < points.count; at += 8) {
    const x = points.x.lanes(at);
    const y = points.y.lanes(at);
    const z = points.z.lanes(at);
    const nextX = points.x.lanes(at + 4);
    const nextY = points.y.lanes(at + 4);
    const nextZ = points.z.lanes(at + 4);
    let nearest = allInts(0);
    let nextNearest = nearest;
    let shortest = all(Infinity);
    let nextShortest = shortest;
    for (let centre = 0, count = centres.count; centre < count; centre++) {
      const distances = centres.distances(centre, x, y, z);
      const nextDistances = centres.distances(centre, nextX, nextY, nextZ);
      // A later centre has a greater number, so a maximum does the choosing.
      nearest = i32x4.max_s(nearest, both(below(distances, shortest), allInts(centre)));
      nextNearest = i32x4.max_s(
        nextNearest,
        both(below(nextDistances, nextShortest), allInts(centre)),
      );
      shortest = least(shortest, distances);
      nextShortest = least(nextShortest, nextDistances);
    }
    clusters.setLanes(at, nearest);
    clusters.setLanes(at + 4, nextNearest);
  }
}

/** By a running mean, so that a cluster with no points keeps its centre. */
function moveCentres(points: Points, centres: Points, clusters: Ints): void {
  const counts = filled<f32>(centres.count, 0);
  for (let at = 0; at < points.count; at++) {
    const centre = clusters[at];
    counts[centre] += 1;
    const share = <f32>1 / counts[centre];
    centres.x[centre] += share * (points.x[at] - centres.x[centre]);
    centres.y[centre] += share * (points.y[at] - centres.y[centre]);
    centres.z[centre] += share * (points.z[at] - centres.z[centre]);
  }
}
