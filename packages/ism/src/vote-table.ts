import {
  composeInto,
  norm,
  relativeOrientationInto,
  relativePositionInto,
} from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import type { Residual, Tolerance } from '@scenewise/plugin-api';
import { Accumulator } from './accumulator.js';
import { inverseAt, spreadOf, stride, toRows } from './vote-rows.js';
import type { Spread } from './vote-rows.js';

/** Reading this many votes is as quick as finding their buckets. */
const shortList = 96;

/** A measured pose. Without `oriented`, only its position counts. */
export interface Measurement {
  pose: FlatPose;
  oriented: boolean;
}

/** How near a measurement must come to a vote. */
class Gate {
  /** Of the target, as the source predicts it. */
  ahead = 0.5;
  /** Of the source, as the target predicts it. */
  back = 0.5;
  /** The cosines of half the greatest angle: to a vote, and so to the central vote. */
  cosine = 0.5;
  centreCosine = 0.5;
}

/**
 * A relation laid out for recognition, from a source object to a target object.
 *
 * Verification (section IV-B) lets any object of an ISM predict the others. With `twoWay`, a vote
 * holds when the source predicts the target, or the target the source: that is the verification
 * of an ISM of these two objects alone.
 */
export class VoteTable {
  readonly count: number;
  readonly spread: Spread;
  /** The least and the greatest distance from source to target. */
  readonly nearest: number;
  readonly farthest: number;
  /** The vote that the last successful `verify` found. */
  vote = -1;

  readonly #rows: Float64Array;
  readonly #all: number[];
  readonly #tolerance: Tolerance;
  readonly #twoWay: boolean;
  readonly #exact = new Gate();
  readonly #blurred = new Gate();
  /** The last measured relation, as a row. */
  readonly #measured = new Float64Array(stride);
  #buckets: Accumulator<number>[] | undefined;

  constructor(sourceFromTarget: readonly Pose[], tolerance: Tolerance, twoWay: boolean) {
    const lengths = sourceFromTarget.map(({ position }) => norm(position));
    this.count = sourceFromTarget.length;
    this.spread = spreadOf(sourceFromTarget);
    this.nearest = lengths.reduce((a, b) => Math.min(a, b));
    this.farthest = lengths.reduce((a, b) => Math.max(a, b));
    this.#rows = toRows(sourceFromTarget);
    this.#all = sourceFromTarget.map((_, vote) => vote);
    this.#tolerance = tolerance;
    this.#twoWay = twoWay;
    this.#widen(this.#exact, 0, 0);
  }

  /** Casts one vote: writes where it expects the target. */
  cast(worldFromTarget: FlatPose, worldFromSource: Readonly<FlatPose>, vote: number): void {
    composeInto(worldFromTarget, worldFromSource, this.#rows, vote * stride);
  }

  /**
   * The misfit of the best vote that holds, or Infinity. The misfit adds up the squares of distance
   * and angle as shares of their tolerances, so it runs from 0 to 2.
   */
  verify(source: Readonly<FlatPose>, target: Measurement): number {
    const gate = this.#exact;
    if (!this.#measure(source, target, gate)) return Infinity;
    if (this.count <= shortList) return this.#scan(this.#all, target.oriented, gate, Infinity);
    const [ahead, back] = (this.#buckets ??= [0, inverseAt].map((at) => this.#bucketsOf(at)));
    const m = this.#measured;
    const misfit = this.#scan(ahead.near(m[0], m[1], m[2]), target.oriented, gate, Infinity);
    return this.#scan(back.near(m[7], m[8], m[9]), target.oriented, gate, misfit);
  }

  /** Sets how far the source of the next `mayHold` calls may be from the pose that they give. */
  blur(metres: number, radians: number): void {
    this.#widen(this.#blurred, metres, radians);
  }

  /** False only if `verify` fails for every source within the blur of this one. */
  mayHold(source: Readonly<FlatPose>, target: Measurement): boolean {
    const gate = this.#blurred;
    return (
      this.#measure(source, target, gate) &&
      this.#scan(this.#all, target.oriented, gate, Infinity) < Infinity
    );
  }

  /** How far the target lies from what `vote` predicts. */
  residual(source: Readonly<FlatPose>, target: Measurement, vote: number): Residual {
    this.#measure(source, target, this.#exact);
    const [row, m] = [vote * stride, this.#measured];
    const ahead = squaredGap(this.#rows, row, m[0], m[1], m[2]);
    if (!target.oriented) return { metres: Math.sqrt(ahead), radians: 0 };
    const back = this.#twoWay ? squaredGap(this.#rows, row + inverseAt, m[7], m[8], m[9]) : ahead;
    return {
      metres: Math.sqrt(Math.min(ahead, back)),
      radians: 2 * Math.acos(Math.min(1, cosineTo(this.#rows, row, m[3], m[4], m[5], m[6]))),
    };
  }

  #widen(gate: Gate, metres: number, radians: number): void {
    const turn = this.#tolerance.radians + radians;
    const halfCosine = (angle: number): number => (angle < Math.PI ? Math.cos(angle / 2) : 0);
    gate.back = this.#tolerance.metres + metres;
    gate.ahead = gate.back + Math.min(2, radians) * this.farthest;
    gate.cosine = halfCosine(turn);
    gate.centreCosine = halfCosine(turn + this.spread.radians);
  }

  /** Fills `#measured`, unless distance or orientation alone rule out every vote. */
  #measure(source: Readonly<FlatPose>, { pose, oriented }: Measurement, gate: Gate): boolean {
    const x = pose[0] - source[0], y = pose[1] - source[1], z = pose[2] - source[2]; // prettier-ignore
    const metres = Math.sqrt(x * x + y * y + z * z);
    if (metres > this.farthest + gate.back || metres < this.nearest - gate.back) return false;
    const m = this.#measured;
    relativeOrientationInto(m, 3, source, pose);
    const centre = this.spread.vote * stride;
    if (oriented && cosineTo(this.#rows, centre, m[3], m[4], m[5], m[6]) < gate.centreCosine)
      return false;
    relativePositionInto(m, 0, source, pose);
    relativePositionInto(m, inverseAt, pose, source);
    return true;
  }

  /** The least misfit among `votes` and `best`. Under a blur, any vote that holds will do. */
  #scan(votes: readonly number[], oriented: boolean, gate: Gate, best: number): number {
    const rows = this.#rows, m = this.#measured; // prettier-ignore
    const x = m[0], y = m[1], z = m[2], qx = m[3], qy = m[4], qz = m[5], qw = m[6]; // prettier-ignore
    const ahead = gate.ahead * gate.ahead;
    const back = this.#twoWay && oriented ? gate.back * gate.back : -1;
    const leastCosine = gate.cosine;
    for (let index = 0; index < votes.length; index++) {
      const row = votes[index] * stride;
      const cosine = oriented ? cosineTo(rows, row, qx, qy, qz, qw) : 1;
      if (cosine < leastCosine) continue;
      const gapAhead = squaredGap(rows, row, x, y, z);
      const gapBack = squaredGap(rows, row + inverseAt, m[7], m[8], m[9]);
      if (gapAhead > ahead && gapBack > back) continue;
      if (gate !== this.#exact) return 0;
      const gap = gapBack <= back && gapBack < gapAhead ? gapBack : gapAhead;
      const misfit = gap / ahead + Math.abs(1 - cosine) / (1 - leastCosine);
      if (misfit < best) {
        best = misfit;
        this.vote = votes[index];
      }
    }
    return best;
  }

  #bucketsOf(at: number): Accumulator<number> {
    const buckets = new Accumulator<number>(this.#tolerance.metres);
    for (const vote of this.#all) {
      const row = vote * stride + at;
      buckets.add(this.#rows[row], this.#rows[row + 1], this.#rows[row + 2], vote);
    }
    return buckets;
  }
}

/** The cosine of half the angle between a row's orientation and another. */
function cosineTo(
  rows: Float64Array,
  row: number,
  x: number,
  y: number,
  z: number,
  w: number,
): number {
  return Math.abs(rows[row + 3] * x + rows[row + 4] * y + rows[row + 5] * z + rows[row + 6] * w);
}

function squaredGap(rows: Float64Array, at: number, x: number, y: number, z: number): number {
  const dx = rows[at] - x, dy = rows[at + 1] - y, dz = rows[at + 2] - z; // prettier-ignore
  return dx * dx + dy * dy + dz * dz;
}
