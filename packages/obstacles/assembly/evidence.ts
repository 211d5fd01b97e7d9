import {
  above,
  all,
  both,
  Bytes,
  choose,
  filled,
  Floats,
  Output,
  unless,
} from '@scenewise/simd/assembly';
import { Absence, Label } from './enums';
import { Evidence } from './values';

/** Fewer samples of doubt than this, in a square of nine, are a speck. */
const leastDoubts: i8 = 3;

/** Gives each sample its `Evidence`, from its own label and from the `mask` of its block. */
export function sortEvidence(
  labels: Bytes,
  absences: Bytes,
  z: Floats,
  maxHeight: f32,
  mask: Bytes | null,
  frameWidth: i32,
  stride: i32,
  evidence: Output<Bytes>,
): void {
  const count = labels.length;
  const width = (frameWidth + stride - 1) / stride;
  for (let at = 0; at < count; at += 4) {
    const label = labels.lanes(at);
    const isTooHigh = both(
      i32x4.eq(label, i32x4.splat(Label.obstacle)),
      above(z.lanes(at), all(maxHeight)),
    );
    evidence.setLanes(at, unless(label, isTooHigh));
  }
  if (mask) {
    const hazards = countAround(evidence, width, Evidence.hit, Evidence.drop);
    doubtBrokenFloor(mask, frameWidth, stride, hazards, evidence);
  }
  explainDoubt(evidence, absences, Absence.border, Evidence.none);
  const doubts = countAround(evidence, width, Evidence.doubt, Evidence.doubt);
  for (let at = 0; at < count; at += 16) {
    const own = v128.load(evidence.address(at));
    const isSpeck = both(
      i8x16.eq(own, i8x16.splat(<i8>Evidence.doubt)),
      i8x16.lt_s(v128.load(doubts.address(at)), i8x16.splat(leastDoubts)),
    );
    v128.store(evidence.address(at), choose(isSpeck, i8x16.splat(<i8>Evidence.none), own));
  }
  explainDoubt(evidence, absences, Absence.ignored, Evidence.ignored);
}

/** Doubt that has this `cause` becomes the `result`. */
function explainDoubt(evidence: Bytes, absences: Bytes, cause: Absence, result: Evidence): void {
  for (let at = 0, count = evidence.length; at < count; at += 16) {
    const own = v128.load(evidence.address(at));
    const isExplained = both(
      i8x16.eq(own, i8x16.splat(<i8>Evidence.doubt)),
      i8x16.eq(v128.load(absences.address(at)), i8x16.splat(<i8>cause)),
    );
    v128.store(evidence.address(at), choose(isExplained, i8x16.splat(<i8>result), own));
  }
}

/**
 * A floor sample is doubted if its block holds a line's worth of other pixels, such as a thin black leg.
 * Beside a hazard, they are that hazard's edge.
 */
function doubtBrokenFloor(
  mask: Bytes,
  width: i32,
  stride: i32,
  hazards: Bytes,
  evidence: Bytes,
): void {
  const columns = (width + stride - 1) / stride;
  const others = filled<u8>(width + stride, 0);
  for (let top = 0, first = 0, height = mask.length / width; top < height; top += stride) {
    const end = min(top + stride, height) * width;
    for (let column = 0; column < width; column += 16) {
      let sums = i8x16.splat(0);
      for (let at = top * width + column; at < end; at += width)
        sums = i8x16.sub(
          sums,
          i8x16.ne(v128.load(mask.address(at)), i8x16.splat(<i8>Label.ground)),
        );
      v128.store(others.address(column), sums);
    }
    for (let group = 0; group < columns; group += 16) {
      const isOpenFloor = both(
        i8x16.eq(v128.load(evidence.address(first + group)), i8x16.splat(<i8>Evidence.floor)),
        i8x16.eq(v128.load(hazards.address(first + group)), i8x16.splat(0)),
      );
      for (let lanes = i8x16.bitmask(isOpenFloor); lanes != 0; lanes &= lanes - 1) {
        const sample = group + ctz(lanes);
        const left = sample * stride;
        // Nearly every block is all floor.
        if (sample >= columns || (stride <= 8 && load<u64>(others.address(left)) == 0)) continue;
        let sum = 0;
        for (let column = left; column < min(left + stride, width); column++) sum += others[column];
        if (sum >= stride) evidence[first + sample] = <u8>Evidence.doubt;
      }
    }
    first += columns;
  }
}

/** For each sample, how many of the nine around it are of either kind. */
function countAround(evidence: Bytes, width: i32, kind: Evidence, other: Evidence): Bytes {
  const count = evidence.length;
  const margin = width + 1;
  const matches = filled<u8>(count + 2 * margin + 16, 0);
  for (let at = 0; at < count; at += 16) {
    const own = v128.load(evidence.address(at));
    const isWanted = v128.or(
      i8x16.eq(own, i8x16.splat(<i8>kind)),
      i8x16.eq(own, i8x16.splat(<i8>other)),
    );
    v128.store(matches.address(margin + at), isWanted);
  }
  v128.store(matches.address(margin + count), i8x16.splat(0));
  const counts = filled<u8>(count, 0);
  for (let at = 0; at < count; at += 16) {
    let sums = i8x16.splat(0);
    for (let row = at; row <= at + 2 * width; row += width) {
      for (let next = row; next < row + 3; next++)
        sums = i8x16.sub(sums, v128.load(matches.address(next)));
    }
    v128.store(counts.address(at), sums);
  }
  return counts;
}
