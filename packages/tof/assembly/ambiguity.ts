import {
  above,
  all,
  below,
  both,
  choose,
  filled,
  Floats,
  mul,
  Output,
  padded,
  square,
  unfilled,
} from '@scenewise/simd/assembly';
import { removeIslands } from './islands';
import { removeNoisy } from './noisy-returns';

/** Shares of the frame's usual reflectance: amplitude times range squared, which is the surface's own. */
const tooDark: f32 = 0.02;
const dim: f32 = 0.45;
/** At its true range, no wrapped surface reflects more than this many times the usual. */
const brightest: f32 = 12;
/** At a wrap, range falls by the whole interval, to within this share of it. */
const wrapSlack: f32 = 0.05;
/** From this share of the interval on, a pixel may border on a wrap. */
const border: f32 = 0.85;
/** With fewer such pixels no wrap is in view, and what is dark is more likely a grazing face. */
const leastBorder = 30;
/** Then a flood from a dark pixel reaches only what is up to this many times as bright. */
const brighter: f32 = 3;

export function removeWrapped(
  range: Output<Floats>,
  noise: Floats,
  amplitude: Floats | null,
  width: i32,
  interval: f32,
  usualAmplitude: f32,
  usualReflectance: f32,
): void {
  const given = padded(range, 2 * width + 1);
  const bright = amplitude ? amplitude : filled<f32>(range.length, NaN);
  const seesWrap = countBeyond(range, border * interval) >= leastBorder;
  removeSurfaces(range, given, bright, width, interval, seesWrap, usualAmplitude, usualReflectance);
  removeNoisy(range, given, noise, width, interval);
  if (seesWrap) removeIslands(range, given, width);
}

/** Floods the surfaces that begin where range jumps by the interval, or that are too dark. */
function removeSurfaces(
  range: Floats,
  given: Floats,
  amplitude: Floats,
  width: i32,
  interval: f32,
  seesWrap: bool,
  usualAmplitude: f32,
  usualReflectance: f32,
): void {
  const queue = unfilled<i32>(2 * range.length + 4);
  // For each entry, the amplitude that its flood may reach. Were it measured from pixel to pixel,
  // one dark face would lead by degrees to the whole of a bright room.
  const ceilings = unfilled<f32>(queue.length);
  let queued = 0;
  for (let at = 0, count = range.length; at < count; at += 4) {
    const here = given.lanes(at);
    const dark = both(
      below(mul(amplitude.lanes(at), square(here)), all(tooDark * usualReflectance)),
      below(amplitude.lanes(at), all(usualAmplitude)),
    );
    range.setLanes(at, choose(dark, all(NaN), here));
    const starts = choose(
      dark,
      below(here, all(interval / (seesWrap ? 3 : 8))),
      above(here, all(border * interval)),
    );
    for (let lanes = i32x4.bitmask(starts); lanes != 0; lanes &= lanes - 1) {
      const start = at + ctz(lanes);
      ceilings[queued] = isNaN(range[start]) && !seesWrap ? brighter * amplitude[start] : Infinity;
      queue[queued++] = start;
    }
  }

  const slack = wrapSlack * interval;
  for (let next = 0; next < queued; next++) {
    const from = queue[next];
    const expected = isNaN(range[from]) ? given[from] : given[from] - interval;
    for (let side = 0; side < 4; side++) {
      const step = side < 2 ? 2 * side - 1 : (2 * side - 5) * width;
      // The pixel on an edge may be gone as mixed.
      const steps = isNaN(given[from + step]) ? 2 : 1;
      const to = from + steps * step;
      // Far ground recedes by more than the slack from one row to the next.
      const slope = abs(given[from] - given[from - step]);
      const allowed = slack + (slope < 3 * slack ? <f32>steps * slope : 0);
      if (!(abs(given[to] - expected) < allowed) || isNaN(range[to])) continue;
      if (side < 2 && to / width != from / width) continue;
      if (amplitude[to] > ceilings[next]) continue;
      if (!mayBeWrapped(given[to], amplitude[to] / usualReflectance, interval)) continue;
      range[to] = NaN;
      ceilings[queued] = ceilings[next];
      queue[queued++] = to;
    }
  }
}

/**
 * A real obstacle in front can have the same apparent range, but is far brighter. `brightness` is
 * amplitude over the usual reflectance; with none, only what reads as near may be wrapped.
 */
function mayBeWrapped(range: f32, brightness: f32, interval: f32): bool {
  if (brightness * (range + interval) * (range + interval) > brightest) return false;
  return range <= interval / 4 || (range < interval / 2 && brightness * range * range < dim);
}

function countBeyond(range: Floats, metres: f32): i32 {
  const length = range.length;
  range.setLanes(length, all(NaN));
  let count = 0;
  for (let at = 0; at < length; at += 4)
    count += popcnt(i32x4.bitmask(above(range.lanes(at), all(metres))));
  return count;
}
