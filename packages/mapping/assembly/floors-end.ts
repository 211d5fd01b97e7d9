import { Bytes, Floats } from '@scenewise/simd/assembly';
import { Cover } from './enums';

/** Samples with no return that make a void. Mixed pixels and stereo shadows leave thinner gaps. */
const depth = 4;
const voidWidth = 3;
/** Samples between the floor and the void that may be unsure, as those on a rim are. */
const rimSamples = 2;

function coverAt(cover: Bytes, at: i32): i32 {
  return <u32>at < <u32>cover.length ? <i32>cover[at] : -1;
}

function isSilent(range: Floats, cover: Bytes, at: i32): bool {
  return coverAt(cover, at) == Cover.unseen && !(range[at] < Infinity);
}

/** The last floor sample before a void that starts at `first`, or -1 if none starts there. */
export function findFloorsEnd(
  range: Floats,
  cover: Bytes,
  width: i32,
  outwards: i32,
  first: i32,
): i32 {
  let end = first - outwards;
  for (let rim = 0; coverAt(cover, end) != Cover.floor; rim++, end -= outwards) {
    const isUnsure = coverAt(cover, end) == Cover.unseen || coverAt(cover, end) == Cover.speck;
    if (rim == rimSamples || !isUnsure || isSilent(range, cover, end)) return -1;
  }
  const last = first + (depth - 1) * outwards;
  const isUpright = abs(outwards) == width;
  if (!isUpright && end / width != last / width) return -1;
  for (let n = 1; n < depth; n++) if (!isSilent(range, cover, first + n * outwards)) return -1;
  // Beside a slanting edge the void lies all to one side, so any run through the last sample will do.
  for (let n = 1 - voidWidth, run = 0; n < voidWidth; n++) {
    run = isSilent(range, cover, last + n * (isUpright ? 1 : width)) ? run + 1 : 0;
    if (run == voidWidth) return end;
  }
  return -1;
}
