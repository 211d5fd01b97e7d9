import { Bytes } from '@scenewise/simd/assembly';
import { Evidence } from './values';

/** Samples with no return that make a void. Mixed pixels and stereo shadows leave thinner gaps. */
const depth = 4;
const voidWidth = 3;
/** Samples between the floor and the void that may be unsure, as those on a rim are. */
const rimSamples = 2;

/** 0 outside the image. */
function valueAt(values: Bytes, at: i32): i32 {
  return <u32>at < <u32>values.length ? <i32>values[at] : 0;
}

/** The last floor sample before a void that starts at `first`, or -1 if none starts there. `silent` is not 0 where there is no return. */
export function findFloorsEnd(
  silent: Bytes,
  evidence: Bytes,
  width: i32,
  outwards: i32,
  first: i32,
): i32 {
  let end = first - outwards;
  for (let rim = 0; valueAt(evidence, end) != Evidence.floor; rim++, end -= outwards) {
    const isUnsure =
      valueAt(evidence, end) == Evidence.doubt || valueAt(evidence, end) == Evidence.none;
    if (rim == rimSamples || !isUnsure || valueAt(silent, end)) return -1;
  }
  const last = first + (depth - 1) * outwards;
  const isUpright = abs(outwards) == width;
  if (!isUpright && end / width != last / width) return -1;
  for (let n = 1; n < depth; n++) if (!valueAt(silent, first + n * outwards)) return -1;
  // Beside a slanting edge the void lies all to one side, so any run through the last sample will do.
  for (let n = 1 - voidWidth, run = 0; n < voidWidth; n++) {
    run = valueAt(silent, last + n * (isUpright ? 1 : width)) ? run + 1 : 0;
    if (run == voidWidth) return end;
  }
  return -1;
}
