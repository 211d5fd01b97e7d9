import {
  above,
  all,
  allInts,
  both,
  Bytes,
  choose,
  filled,
  Floats,
  is,
  Output,
  unless,
} from '@scenewise/simd/assembly';
import { Label } from './enums';
import { Cover } from './values';

/** Fewer unseen samples than this, in a square of nine, are a speck. */
const leastUnseen: i8 = 3;

/** Gives each sample its `Cover`, from its own label and from the `mask` of its block. */
export function surveyFloor(
  labels: Bytes,
  z: Floats,
  maxHeight: f32,
  mask: Bytes | null,
  frameWidth: i32,
  stride: i32,
  cover: Output<Bytes>,
): void {
  const count = labels.length;
  const width = (frameWidth + stride - 1) / stride;
  for (let at = 0; at < count; at += 4) {
    const label = labels.lanes(at);
    const isHazard = unless(
      i32x4.ge_s(label, allInts(Label.obstacle)),
      above(z.lanes(at), all(maxHeight)),
    );
    const floor = both(is(label, Label.ground), allInts(Cover.floor));
    cover.setLanes(at, choose(isHazard, allInts(Cover.hazard), floor));
  }
  if (mask)
    doubtBrokenFloor(mask, frameWidth, stride, countAround(cover, width, Cover.hazard), cover);

  const unseen = countAround(cover, width, Cover.unseen);
  for (let at = 0; at < count; at += 16) {
    const own = v128.load(cover.address(at));
    const isSpeck = both(
      i8x16.eq(own, i8x16.splat(<i8>Cover.unseen)),
      i8x16.lt_s(v128.load(unseen.address(at)), i8x16.splat(leastUnseen)),
    );
    v128.store(cover.address(at), choose(isSpeck, i8x16.splat(<i8>Cover.speck), own));
  }
}

/**
 * A floor sample is unseen if its block holds a line's worth of other pixels, such as a thin black leg.
 * Beside a hazard, they are that hazard's edge.
 */
function doubtBrokenFloor(
  mask: Bytes,
  width: i32,
  stride: i32,
  hazards: Bytes,
  cover: Bytes,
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
        i8x16.eq(v128.load(cover.address(first + group)), i8x16.splat(<i8>Cover.floor)),
        i8x16.eq(v128.load(hazards.address(first + group)), i8x16.splat(0)),
      );
      for (let lanes = i8x16.bitmask(isOpenFloor); lanes != 0; lanes &= lanes - 1) {
        const sample = group + ctz(lanes);
        const left = sample * stride;
        // Nearly every block is all floor.
        if (sample >= columns || (stride <= 8 && load<u64>(others.address(left)) == 0)) continue;
        let sum = 0;
        for (let column = left; column < min(left + stride, width); column++) sum += others[column];
        if (sum >= stride) cover[first + sample] = <u8>Cover.unseen;
      }
    }
    first += columns;
  }
}

/** For each sample, how many of the nine around it have the given cover. */
function countAround(cover: Bytes, width: i32, wanted: Cover): Bytes {
  const count = cover.length;
  const margin = width + 1;
  const matches = filled<u8>(count + 2 * margin + 16, 0);
  for (let at = 0; at < count; at += 16) {
    const isWanted = i8x16.eq(v128.load(cover.address(at)), i8x16.splat(<i8>wanted));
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
