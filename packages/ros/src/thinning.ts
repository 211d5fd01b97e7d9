/** Half the side of a usual costmap's cells, in metres. */
const voxel = 0.025;
/** Points come row by row, so those of one voxel come close together and a small table finds them. */
const tableBits = 12;

/** Leaves out points that share a voxel with one that is kept. Near a camera, most do. */
export function thinned(points: Float32Array): Float32Array {
  const kept = new Float32Array(points.length);
  const voxels = new Int32Array(1 << tableBits).fill(-1);
  let length = 0;
  for (let at = 0; at < points.length; at += 3) {
    const key =
      lineOf(points[at]) | (lineOf(points[at + 1]) << 10) | (lineOf(points[at + 2]) << 20);
    const slot = Math.imul(key, 0x9e3779b1) >>> (32 - tableBits);
    if (voxels[slot] === key) continue;
    voxels[slot] = key;
    for (let axis = 0; axis < 3; axis++) kept[length++] = points[at + axis];
  }
  return kept.subarray(0, length);
}

/** Lines repeat every 25.6 m. */
const lineOf = (metres: number): number => Math.floor(metres * (1 / voxel)) & 1023;
