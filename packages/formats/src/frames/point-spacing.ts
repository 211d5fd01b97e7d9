import type { Camera } from '@scenewise/geometry';

/** So many probes among the very nearest points look for their neighbours, among so many more. */
const [probes, probed, defaultMinRange] = [31, 300, 2000];
/** A cloud whose near points lie fewer pixels apart than this is as dense as its camera. */
const sparse = 1.5;

/**
 * The metres between neighbouring points near the camera, where thinning to voxels leaves the widest
 * gaps in the image. 0 for a cloud that leaves none. The points are in the optical frame.
 */
export function nearSpacing(points: Float32Array, { fx }: Camera): number {
  const near = nearestPoints(points);
  if (near.length < 2) return 0;
  const gaps = Array.from({ length: probes }, (_, n) => {
    const at = near[Math.floor((n * Math.min(near.length, probed)) / probes)];
    let least = Infinity;
    for (const other of near) {
      const x = points[other] - points[at];
      const y = points[other + 1] - points[at + 1];
      const z = points[other + 2] - points[at + 2];
      const squared = x * x + y * y + z * z;
      if (squared > 0 && squared < least) least = squared;
    }
    return { metres: Math.sqrt(least), depth: points[at + 2] };
  }).sort((a, b) => a.metres - b.metres);
  // A voxel's point may lie anywhere in it, so the larger gaps tell its size.
  const { metres, depth } = gaps[Math.floor(0.75 * probes)];
  return metres < Infinity && metres * Math.abs(fx) > sparse * depth ? metres : 0;
}

/** Where up to `defaultMinRange` of the nearest points start in the array, the nearest first. */
function nearestPoints(points: Float32Array): number[] {
  const step = Math.ceil(points.length / 3 / defaultMinRange);
  const depths: number[] = [];
  for (let at = 2; at < points.length; at += 3 * step) if (points[at] > 0) depths.push(points[at]);
  const limit = new Float32Array(depths).sort().at(defaultMinRange / step) ?? Infinity;
  const near: number[] = [];
  for (let at = 0; at < points.length; at += 3)
    if (points[at + 2] > 0 && points[at + 2] <= limit) near.push(at);
  return near.sort((a, b) => points[a + 2] - points[b + 2]).slice(0, defaultMinRange);
}
