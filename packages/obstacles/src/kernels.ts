import { loadKernels } from '@scenewise/simd';
import type { Output } from '@scenewise/simd';
import { wasm } from '#wasm';

type Floats = Float32Array;
type Bytes = Uint8Array;
type Axes<Values> = [x: Values, y: Values, z: Values];

/** The per-pixel loops, which are in ../assembly. */
export const run = loadKernels<{
  placePoints: [
    ...rays: Axes<Floats>,
    range: Floats,
    noise: Floats,
    axes: Floats,
    cameraHeight: number,
    warp: number,
    minHeight: number,
    width: number,
    side: number,
    levels: Floats | undefined,
    ...points: Axes<Output<Floats>>,
    tolerance: Output<Floats>,
    elevation: Output<Floats> | undefined,
    relief: Output<Bytes> | undefined,
  ];
  gradeRelief: [
    x: Floats,
    y: Floats,
    elevation: Floats,
    tolerance: Floats,
    width: number,
    relief: Output<Bytes>,
  ];
  findSunken: [elevation: Floats, relief: Bytes, pixels: Output<Int32Array> | undefined];
  countUnknown: [mask: Bytes];
  findStrayId: [ids: Int32Array, segments: number];
  labelPixels: [ids: Int32Array, verdicts: Bytes, labels: Output<Bytes>];
  connectRegions: [
    labels: Bytes,
    range: Floats,
    noise: Floats,
    z: Floats,
    width: number,
    join: number,
    maxHeight: number,
    ids: Output<Int32Array>,
  ];
  measureBearings: [
    ...rays: Axes<Floats>,
    width: number,
    axes: Floats,
    increment: number,
    bearings: Output<Floats>,
  ];
  measureExtents: [
    ids: Int32Array,
    ...points: Axes<Floats>,
    range: Floats,
    width: number,
    blends: number,
    turns: Floats,
    bounds: Output<Floats>,
  ];
  settlePixels: [
    ...directions: Axes<Floats>,
    values: Floats,
    scale: number,
    width: number,
    plane: Floats,
    labels: Bytes,
    heights: Floats,
    tolerance: Floats,
    stride: number,
    mask: Output<Bytes>,
  ];
}>(wasm);
