import { Bytes, Counts, Floats, Lasting, Output } from '@scenewise/simd/assembly';
import { newBand } from './band';
import { Label } from './enums';
import { measureRow } from './pixel-heights';

/**
 * Gives each valid pixel of the frame the label of the sample nearest to it in height, of the four
 * around it. One that is too far from that sample to be ground is an obstacle if it is higher.
 * The frame is taken in bands, each of which lies between two rows of samples. Its values are
 * either `counts` or `floats`.
 */
export function settlePixels(
  counts: Counts | null,
  floats: Floats | null,
  x: Lasting<Floats>,
  y: Lasting<Floats>,
  isPerPixel: bool,
  isRadial: bool,
  width: i32,
  geometry: Floats,
  labels: Bytes,
  heights: Floats,
  tolerance: Floats,
  strayTolerances: f32,
  stride: i32,
  mask: Output<Bytes>,
): void {
  const height = mask.length / width;
  const columns = (width + stride - 1) / stride;
  const rows = labels.length / columns;
  const band = newBand(width, stride);
  for (let row = -1; row < rows; row++) {
    const top = max(row * stride + stride / 2, 0);
    const bottom = min((row + 1) * stride + stride / 2, height);
    for (let side = 0; side < 2; side++) {
      const from = min(max(row + side, 0), rows - 1) * columns;
      band.takeSamples(side, labels, heights, tolerance, strayTolerances, from);
    }
    for (let line = top; line < bottom; line++)
      measureRow(
        counts,
        floats,
        x,
        y,
        isPerPixel,
        isRadial,
        width,
        geometry,
        line,
        band.rises,
        (line - top) * width,
      );
    band.label(bottom - top, mask, top * width);
  }
}

export function countUnknown(mask: Bytes): i32 {
  const length = mask.length;
  v128.store(mask.address(length), i8x16.splat(<i8>Label.ground));
  let count = 0;
  for (let at = 0; at < length; at += 16) {
    const unknown = i8x16.eq(v128.load(mask.address(at)), i8x16.splat(<i8>Label.unknown));
    count += popcnt(i8x16.bitmask(unknown));
  }
  return count;
}
