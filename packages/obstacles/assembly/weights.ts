// The sensor model: what each ray is worth.
import {
  above,
  add,
  all,
  below,
  both,
  Bytes,
  choose,
  div,
  dot,
  either,
  Floats,
  gap,
  is,
  Lasting,
  least,
  most,
  mul,
  Output,
  padded,
  square,
  sub,
  times,
  unfilled,
  unless,
} from '@scenewise/simd/assembly';
import { Absence } from './enums';
import { findFloorsEnd } from './floors-end';
import { Evidence } from './values';

/** A ray is not known to have passed the last share of its range. */
const rangeSlack: f32 = 0.02;
/** A ray that meets the floor shows that nothing stands on it, until it would be these metres under it. */
const underFloor: f32 = 0.15;
/** Range that grows by these metres from one sample to the next, plus this share, is no plain surface. */
const stepMetres: f32 = 0.02;
const stepShare: f32 = 0.015;
/** With no ground in view every return is an obstacle: under these metres, that may be the floor. */
const ungroundedLeast: f32 = 0.03;

/**
 * Gives each sample the metres along its ray at which its evidence lies, a weight from 0 to 1, and the
 * metres that its ray is known to have passed. Doubt becomes an edge where the floor ends in a void
 * within `edgeReach`. `outwards` leads to the sample that looks farther out.
 */
export function weighEvidence(
  rayX: Lasting<Floats>,
  rayY: Lasting<Floats>,
  rayZ: Lasting<Floats>,
  givenRange: Floats,
  givenElevation: Floats,
  labels: Bytes,
  absences: Bytes,
  width: i32,
  outwards: i32,
  normal: Floats,
  cameraHeight: f32,
  hasGround: bool,
  edgeReach: f32,
  evidence: Output<Bytes>,
  places: Output<Floats>,
  weights: Output<Floats>,
  passes: Output<Floats>,
): void {
  const count = evidence.length;
  const range = padded(givenRange, 2 * width);
  const elevation = padded(givenElevation, 2 * width);
  const silent = unfilled<u8>(count);
  const floorShare = cameraHeight > 0 ? <f32>1 + underFloor / cameraHeight : <f32>1;
  let at = 0;
  do {
    const kind = evidence.lanes(at);
    const own = range.lanes(at);
    const hasReturn = above(own, all(0));
    const isFloor = is(kind, Evidence.floor);
    const isHit = is(kind, Evidence.hit);
    // A sample that could not be told casts doubt on its own place, or on the floor that it should show.
    const isDoubt = both(
      is(kind, Evidence.doubt),
      i32x4.le_s(labels.lanes(at), i32x4.splat(Evidence.floor)),
    );
    const slant = dot(
      normal[0],
      normal[1],
      normal[2],
      rayX.lanes(at),
      rayY.lanes(at),
      rayZ.lanes(at),
    );
    const toFloor = div(all(-cameraHeight), slant);
    const place = choose(
      unless(both(isDoubt, above(toFloor, all(0))), below(own, toFloor)),
      toFloor,
      own,
    );
    const isUnsure = is(absences.lanes(at), Absence.unsure);
    places.setLanes(at, place);
    silent.setLanes(at, i32x4.neg(unless(isDoubt, either(hasReturn, isUnsure))));

    const counts = hasGround
      ? either(either(isFloor, isHit), either(is(kind, Evidence.drop), unless(isDoubt, isUnsure)))
      : both(isHit, above(elevation.lanes(at), all(ungroundedLeast)));
    let weight = all(1);
    if (v128.any_true(isHit))
      weight = choose(isHit, inline.always(plainness(range, elevation, at, width)), weight);
    weights.setLanes(at, both(both(counts, above(place, all(0))), weight));

    const isGround = is(labels.lanes(at), Evidence.floor);
    const passed = mul(own, choose(isGround, all(floorShare), all(1 - rangeSlack)));
    const unseen = choose(is(absences.lanes(at), Absence.border), all(-1), all(Infinity));
    // A floor sample that is doubted has something else in its block.
    const isWhole = unless(hasReturn, both(isDoubt, isGround));
    passes.setLanes(
      at,
      choose(unless(is(kind, Evidence.none), hasReturn), unseen, both(isWhole, passed)),
    );
  } while ((at += 4) < count);
  if (hasGround) markEdges(silent, width, outwards, edgeReach, evidence, places, weights);
}

/**
 * 1 on a plain surface, and less the more a sample trails behind a neighbour. Cameras blend the two
 * sides of an outline, and a map would keep each such point, as a comet's tail behind each thing. A
 * blend slides along the line of sight, whereas a table's top is level.
 */
function plainness(range: Floats, elevation: Floats, at: i32, width: i32): v128 {
  const own = range.lanes(at);
  let behind = all(0);
  // A blend is often two samples wide, or its worst sample has been removed.
  for (let far = 1; far <= 2; far++) {
    let trail = most(
      most(all(0), sub(own, range.lanes(at - far))),
      sub(own, range.lanes(at + far)),
    );
    for (let other = at - far * width; other <= at + far * width; other += 2 * far * width) {
      const isLevel = below(
        gap(elevation.lanes(at), elevation.lanes(other)),
        times(0.004 * <f32>far, own),
      );
      trail = most(trail, unless(sub(own, range.lanes(other)), isLevel));
    }
    behind = most(behind, times(<f32>1 / <f32>far, trail));
  }
  const usual = add(all(stepMetres), times(stepShare, own));
  return square(square(square(least(div(usual, behind), all(1)))));
}

function markEdges(
  silent: Bytes,
  width: i32,
  outwards: i32,
  reach: f32,
  evidence: Bytes,
  places: Floats,
  weights: Floats,
): void {
  const count = evidence.length;
  for (let first = 0; first < count; first += 16) {
    const isSilent = i8x16.ne(v128.load(silent.address(first)), i8x16.splat(0));
    for (let lanes = i8x16.bitmask(isSilent); lanes != 0; lanes &= lanes - 1) {
      const at = first + ctz(lanes);
      const end = at < count ? findFloorsEnd(silent, evidence, width, outwards, at) : -1;
      if (end < 0 || places[end] > reach) continue;
      evidence[at] = <u8>Evidence.edge;
      places[at] = places[end];
      weights[at] = 1;
    }
  }
}
