import type { FrameGrid } from '@scenewise/plugin-api';
import { Absence } from './absence.js';
import type { Layout } from './layout.js';

/** A dead band that is deeper than this share of the image is something in the scene. */
const deepest = 0.1;
/** A border is ragged: it may be this many times as deep in places as it is along most of its side. */
const ragged = 1.5;

type Values = Float32Array | Uint16Array;

/** One side of the image. Its lines of pixels run inwards from it, one through each block. */
interface Side {
  /** Pixels across the image. */
  length: number;
  /** The pixel at which each line starts, and the step to its next. */
  starts: Int32Array;
  inwards: number;
  sampleAt(line: number, depth: number): number;
}

/**
 * Finds the bands along an image's sides in which the sensor gives nothing, as a Kinect's registered
 * depth has. The view ends there, so they hide no floor. In a stream, a band only ever shrinks.
 */
export function createBorderFinder(
  isStream: boolean,
): (values: Values, frame: FrameGrid, layout: Layout, absences: Uint8Array) => void {
  let known: { layout: Layout; sides: Side[]; depths: Int32Array[] } | undefined;
  return (values, frame, layout, absences) => {
    const isKnown = known?.layout === layout;
    if (known?.layout !== layout) {
      const sides = sidesOf(frame, layout);
      known = { layout, sides, depths: sides.map(({ starts }) => new Int32Array(starts.length)) };
    }
    for (const [n, side] of known.sides.entries()) {
      const depths = known.depths[n];
      if (!isStream || !isKnown) depths.fill(Math.ceil(ragged * deepest * side.length) + 1);
      if (2 * measureSide(side, values, depths) > depths.length) markSide(side, depths, absences);
    }
  };
}

/** Shortens each line's depth to its run of dead pixels, and counts the lines that have any. */
function measureSide(
  { length, starts, inwards }: Side,
  values: Values,
  depths: Int32Array,
): number {
  let count = 0;
  for (let line = 0; line < depths.length; line++) {
    const most = Math.min(depths[line], length);
    let depth = 0;
    // Zero or NaN. An infinite value is a statement about the scene.
    for (let at = starts[line]; depth < most && !values[at]; at += inwards) depth++;
    depths[line] = depth;
    if (depth > 0) count++;
  }
  return count;
}

function markSide(side: Side, depths: Int32Array, absences: Uint8Array): void {
  const usual = depths.toSorted()[depths.length >> 1];
  if (usual > deepest * side.length) return;
  for (let line = 0; line < depths.length; line++) {
    const end = depths[line] <= ragged * usual + 1 ? depths[line] : usual;
    for (let depth = 0; depth < end; depth++) absences[side.sampleAt(line, depth)] = Absence.border;
  }
}

function sidesOf({ width, height }: FrameGrid, layout: Layout): Side[] {
  const { stride } = layout;
  const middleOf = (line: number, size: number): number =>
    Math.min(line * stride + (stride >> 1), size - 1);
  const blockOf = (pixel: number): number => Math.floor(pixel / stride);
  return [false, true].flatMap((isFar): Side[] => {
    const from = (depth: number, size: number): number => (isFar ? size - 1 - depth : depth);
    return [
      {
        length: height,
        starts: new Int32Array(layout.width).map(
          (_, line) => from(0, height) * width + middleOf(line, width),
        ),
        inwards: isFar ? -width : width,
        sampleAt: (line, depth) => blockOf(from(depth, height)) * layout.width + line,
      },
      {
        length: width,
        starts: new Int32Array(layout.height).map(
          (_, line) => middleOf(line, height) * width + from(0, width),
        ),
        inwards: isFar ? -1 : 1,
        sampleAt: (line, depth) => line * layout.width + blockOf(from(depth, width)),
      },
    ];
  });
}
