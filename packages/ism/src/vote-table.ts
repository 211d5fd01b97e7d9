import { composeInto, relativeOrientationInto, relativePositionInto } from '@scenewise/geometry';
import type { FlatPose, Symmetry } from '@scenewise/geometry';
import type { Residual, Tolerance } from '@scenewise/plugin-api';
import { Accumulator } from './accumulator.js';
import { Gate } from './gate.js';
import { scanSpins } from './spins.js';
import { cosineTo, inverseAt, spreadOf, stride, toRows } from './vote-rows.js';
import type { Spread } from './vote-rows.js';

/** Reading this many votes is as quick as finding their buckets. */
const shortList = 96;

/** A measured pose. Without `oriented`, only its position counts. */
export interface Measurement {
  pose: FlatPose;
  oriented: boolean;
}

export interface VoteTableOptions {
  tolerance: Tolerance;
  /**
   * Whether a vote also holds when the target predicts the source. Verification (section IV-B)
   * lets any object of an ISM predict the others, so this is the verification of an ISM of two.
   */
  twoWay?: boolean;
  /** The target's. */
  symmetry?: Symmetry;
}

/** A relation laid out for recognition, from a source object to a target object. */
export class VoteTable {
  readonly count: number;
  readonly tolerance: Tolerance;
  readonly spread: Spread;
  /** The least and the greatest distance from source to target. */
  readonly nearest: number;
  readonly farthest: number;

  readonly #rows: Float64Array;
  readonly #all: number[];
  readonly #symmetry: Symmetry | undefined;
  readonly #exact: Gate;
  readonly #blurred: Gate;
  /** The last measured relation, as a row. */
  readonly #measured = new Float64Array(stride);
  #buckets: Accumulator<number>[] | undefined;

  constructor(
    sourceFromTarget: readonly FlatPose[],
    { tolerance, twoWay = false, symmetry }: VoteTableOptions,
  ) {
    const lengths = sourceFromTarget.map((pose) => Math.hypot(pose[0], pose[1], pose[2]));
    this.count = sourceFromTarget.length;
    this.nearest = lengths.reduce((a, b) => Math.min(a, b));
    this.farthest = lengths.reduce((a, b) => Math.max(a, b));
    this.#rows = toRows(sourceFromTarget);
    this.spread = spreadOf(this.#rows);
    this.#all = sourceFromTarget.map((_, vote) => vote);
    this.tolerance = tolerance;
    this.#symmetry = symmetry;
    this.#exact = new Gate(this.#rows, twoWay, true);
    this.#blurred = new Gate(this.#rows, twoWay, false);
    this.#widen(this.#exact, 0, 0);
  }

  /** Casts one vote: writes where it expects the target. */
  cast(worldFromTarget: FlatPose, worldFromSource: Readonly<FlatPose>, vote: number): void {
    composeInto(worldFromTarget, worldFromSource, this.#rows, vote * stride);
  }

  /** The vote that the last successful `verify` found. */
  get vote(): number {
    return this.#exact.vote;
  }

  /**
   * The misfit of the best vote that holds, or Infinity. The misfit adds up the squares of distance
   * and angle as shares of their tolerances, so it runs from 0 to 2.
   */
  verify(source: Readonly<FlatPose>, target: Measurement): number {
    const gate = this.#exact;
    if (!this.#measure(source, target, gate)) return Infinity;
    if (this.count <= shortList || this.#symmetry) return this.#scan(gate, target);
    const [ahead, back] = (this.#buckets ??= [0, inverseAt].map((at) => this.#bucketsOf(at)));
    const m = this.#measured;
    const misfit = gate.scan(ahead.near(m[0], m[1], m[2]), m, target.oriented, Infinity);
    return gate.scan(back.near(m[7], m[8], m[9]), m, target.oriented, misfit);
  }

  /** Sets how far the source of the next `mayHold` calls may be from the pose that they give. */
  blur(metres: number, radians: number): void {
    this.#widen(this.#blurred, metres, radians);
  }

  /** False only if `verify` fails for every source within the blur of this one. */
  mayHold(source: Readonly<FlatPose>, target: Measurement): boolean {
    return (
      this.#measure(source, target, this.#blurred) && this.#scan(this.#blurred, target) < Infinity
    );
  }

  /** How far the target lies from what `vote`, which holds, predicts. */
  residual(source: Readonly<FlatPose>, target: Measurement, vote: number): Residual {
    const gate = this.#exact;
    this.#measure(source, target, gate);
    this.#scan(gate, target, [vote]);
    return {
      metres: Math.sqrt(gate.squaredGap),
      radians: 2 * Math.acos(Math.min(1, gate.bestCosine)),
    };
  }

  #widen(gate: Gate, metres: number, radians: number): void {
    const back = this.tolerance.metres + metres;
    const ahead = back + Math.min(2, radians) * this.farthest;
    // A symmetric target may stand at any angle to the central vote.
    gate.set(
      ahead,
      back,
      this.tolerance.radians + radians,
      this.#symmetry ? Math.PI : this.spread.radians,
    );
  }

  #scan(gate: Gate, { oriented }: Measurement, votes = this.#all): number {
    if (this.#symmetry && oriented) return scanSpins(gate, votes, this.#measured, this.#symmetry);
    return gate.scan(votes, this.#measured, oriented, Infinity);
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

  #bucketsOf(at: number): Accumulator<number> {
    const buckets = new Accumulator<number>(this.tolerance.metres);
    for (const vote of this.#all) {
      const row = vote * stride + at;
      buckets.add(this.#rows[row], this.#rows[row + 1], this.#rows[row + 2], vote);
    }
    return buckets;
  }
}
