import {
  above,
  add,
  all,
  below,
  both,
  Bytes,
  div,
  dotLanes,
  either,
  filled,
  Floats,
  Ints,
  is,
  least,
  magnitude,
  most,
  mul,
  Lasting,
  Output,
  square,
  sub,
  times,
  unfilled,
  unless,
} from '@scenewise/simd/assembly';
import { Evidence } from './values';

// A hit and a drop differ only in their lowest bit, so one comparison finds both.

/** Adding this rounds a float to a whole number, which then stands in its lowest bits. */
const roundingOffset: f32 = 8388608;

/**
 * Sorts the samples' rays into beams, with straight ahead in the middle. A ray's pitch is the sine of
 * its angle above the horizon. Each beam gets:
 * - in `stops`, the least pitch at which it shows a hazard or doubt, or Infinity;
 * - in `hazards`, the least squared distance of a hazard, or Infinity.
 *
 * The samples on the outline of the floor, and of what is ignored, are listed in `places`, with their
 * `ownBeams`, `ownPitches`, and the `reaches` of further beams that they span to each side. The result
 * is their number. `axes` holds the level frame's. A beam is `beamPixels` wide at the horizon.
 */
export function castBeams(
  rayX: Lasting<Floats>,
  rayY: Lasting<Floats>,
  rayZ: Lasting<Floats>,
  axes: Floats,
  x: Floats,
  y: Floats,
  evidence: Bytes,
  width: i32,
  increment: f32,
  beamPixels: f32,
  stops: Output<Floats>,
  hazards: Output<Floats>,
  places: Output<Ints>,
  ownBeams: Output<Ints>,
  ownPitches: Output<Floats>,
  reaches: Output<Ints>,
): i32 {
  for (let beam = 0; beam < stops.length; beam++) stops[beam] = hazards[beam] = Infinity;
  const count = evidence.length;
  const beams = unfilled<i32>(width);
  const pitches = unfilled<f32>(width);
  const squares = unfilled<f32>(width);
  const outlines = outlinesOf(evidence, width);
  let listed = 0;

  const forwardX = all(axes[0]), forwardY = all(axes[1]), forwardZ = all(axes[2]); // prettier-ignore
  const leftX = all(axes[3]), leftY = all(axes[4]), leftZ = all(axes[5]); // prettier-ignore
  const upX = all(axes[6]), upY = all(axes[7]), upZ = all(axes[8]); // prettier-ignore
  const halfTurnRight = all(-Mathf.PI);
  const rounder = all(roundingOffset);
  const perRadian = all(1 / increment);
  const ownBeam = all(roundingOffset + <f32>(stops.length / 2));
  // Each column remembers its last beam, so that only the few pixels which change a beam are looked at.
  const lastBeams = filled<i32>(width, -1);
  const lastStops = filled<f32>(width, 0);
  const lastHazards = filled<f32>(width, 0);
  const news = unfilled<i32>(width);
  for (let start = count - width; start >= 0; start -= width) {
    let groups = 0;
    for (let column = 0, at = start; column < width; column += 4, at += 4) {
      if (load<u32>(outlines.address(at)) == 0) continue;
      const right = rayX.lanes(at);
      const down = rayY.lanes(at);
      const ahead = rayZ.lanes(at);
      const forward = dotLanes(forwardX, forwardY, forwardZ, right, down, ahead);
      const left = dotLanes(leftX, leftY, leftZ, right, down, ahead);
      const bearing = most(halfTurnRight, inline.always(arctangent(left, forward)));
      const beam = i32x4.sub(add(mul(perRadian, bearing), ownBeam), rounder);
      const pitch = dotLanes(upX, upY, upZ, right, down, ahead);
      const squared = add(square(x.lanes(at)), square(y.lanes(at)));
      const isKnown = unless(
        both(
          is(v128.or(evidence.lanes(at), i32x4.splat(1)), Evidence.drop),
          i32x4.eq(beam, lastBeams.lanes(column)),
        ),
        either(below(pitch, lastStops.lanes(column)), below(squared, lastHazards.lanes(column))),
      );
      const isIdle = either(isKnown, is(outlines.lanes(at), 0));
      const lanes = i32x4.bitmask(unless(above(ahead, all(0)), isIdle));
      beams.setLanes(column, beam);
      pitches.setLanes(column, pitch);
      squares.setLanes(column, squared);
      // Listed with no branch, which would be mispredicted after all that arithmetic.
      news[groups] = (column << 4) | lanes;
      groups += <i32>(lanes != 0);
    }
    for (let group = 0; group < groups; group++) {
      for (let lanes = news[group] & 15; lanes != 0; lanes &= lanes - 1) {
        const column = (news[group] >> 4) + ctz(lanes);
        if (column >= width) break;
        const kind = <i32>evidence[start + column];
        const beam = beams[column];
        const reach = inline.always(reachOf(pitches[column], beamPixels));
        if (kind == Evidence.floor || kind == Evidence.ignored) {
          places[listed] = start + column;
          ownBeams[listed] = beam;
          ownPitches[listed] = pitches[column];
          reaches[listed++] = reach;
        } else if (kind != Evidence.none) {
          const distance = (kind | 1) == Evidence.drop ? squares[column] : <f32>Infinity;
          inline.always(lower(beam, reach, pitches[column], distance, stops, hazards));
          lastBeams[column] = beam;
          lastStops[column] = stops[beam];
          lastHazards[column] = hazards[beam];
        }
      }
    }
  }
  return listed;
}

/** Not 0 for each hazard, and on the outline of any other evidence: its inside can stop no beam. */
function outlinesOf(evidence: Bytes, width: i32): Bytes {
  const count = evidence.length;
  const outlines = filled<u8>(count, 1);
  for (let at = width + 1; at + width + 17 <= count; at += 16) {
    const own = v128.load(evidence.address(at));
    let differs = i8x16.eq(v128.or(own, i8x16.splat(1)), i8x16.splat(<i8>Evidence.drop));
    for (let row = at - width - 1; row < at + width; row += width) {
      differs = either(differs, v128.xor(own, v128.load(evidence.address(row))));
      differs = either(differs, v128.xor(own, v128.load(evidence.address(row), 1)));
      differs = either(differs, v128.xor(own, v128.load(evidence.address(row), 2)));
    }
    v128.store(outlines.address(at), differs);
  }
  for (let start = 0; start < count; start += width)
    outlines[start] = outlines[start + width - 1] = 1;
  return outlines;
}

/** The further beams to each side that a pixel spans. Bearings crowd together under the camera. */
function reachOf(pitch: f32, beamPixels: f32): i32 {
  const width = beamPixels * beamPixels * (<f32>1 - pitch * pitch);
  return width >= 1 ? 0 : <i32>(0.5 + 0.5 / Mathf.sqrt(max<f32>(width, 1e-6)));
}

function lower(
  own: i32,
  reach: i32,
  pitch: f32,
  squared: f32,
  stops: Floats,
  hazards: Floats,
): void {
  for (
    let beam = max(own - reach, 0), last = min(own + reach, stops.length - 1);
    beam <= last;
    beam++
  ) {
    stops[beam] = f32x4.extract_lane(least(all(stops[beam]), all(pitch)), 0);
    hazards[beam] = f32x4.extract_lane(least(all(hazards[beam]), all(squared)), 0);
  }
}

/** atan2, by a polynomial that is good to 0.0003 radians: a twentieth of a beam. */
function arctangent(y: v128, x: v128): v128 {
  // The tangent of the angle from the diagonal of the first quadrant.
  const ratio = div(sub(magnitude(y), magnitude(x)), add(magnitude(y), magnitude(x)));
  const squared = square(ratio);
  const series = add(
    mul(add(times(-0.0464965, squared), all(0.1593142)), squared),
    all(-0.3276228),
  );
  const fromSide = sub(add(ratio, mul(series, mul(squared, ratio))), all(Mathf.PI / 4));
  return withSignOf(y, add(all(Mathf.PI / 2), withSignOf(x, fromSide)));
}

/** Negates the `values` where `signs` is negative. */
function withSignOf(signs: v128, values: v128): v128 {
  return v128.xor(values, i32x4.shl(i32x4.shr_u(signs, 31), 31));
}
