import {
  blankPose,
  composeInto,
  flatDistance,
  flatten,
  spinToward,
  unflatten,
  relativeOrientationInto,
  relativePositionInto,
} from '@scenewise/geometry';
import type { FlatPose, PoseMatrix, Symmetry } from '@scenewise/geometry';
import type { Residual, Tolerance } from '@scenewise/plugin-api';
import { Accumulator } from './accumulator.js';
import type { Budget } from './budget.js';
import { halfCosine, scan, voteWork } from './gate.js';
import type { Fit, Gate } from './gate.js';
import { fewTurnsOf, scanSpins, scanTurns } from './spins.js';
import { cosineTo, inverseAt, spreadOf, stride, toRows } from './vote-rows.js';
import type { Spread } from './vote-rows.js';

/** Reading this many votes is as quick as finding their buckets. */
const shortList = 96;

/** A measured pose. Without `oriented`, only its position counts. */
export interface Measurement {
  pose: FlatPose;
  oriented: boolean;
  covariance?: PoseMatrix | undefined;
}

/** How freely a relation places its target: at any of `count` poses, all within `spread` of one. */
export interface Freedom {
  readonly count: number;
  readonly spread: Residual;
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

/** The measured relation as a row. It holds nothing from one call to the next. */
const measured = new Float64Array(stride);

/** A relation laid out for recognition, from a source object to a target object. No call changes its answers. */
export class VoteTable {
  readonly count: number;
  readonly tolerance: Tolerance;
  readonly spread: Spread;
  /** The least and the greatest distance from source to target. */
  readonly nearest: number = Infinity;
  readonly farthest: number = -Infinity;
  /** The gate for a source whose pose is exact. */
  readonly gate: Gate;

  readonly #rows: Float64Array;
  readonly #all: number[];
  readonly #symmetry: Symmetry | undefined;
  /** Of a target that has only a few like orientations: the turns between them. */
  readonly #turns: Float64Array | undefined;
  readonly #twoWay: boolean;
  /** Of a long table: its votes by where they put the target, and by where they put the source. */
  #buckets: Accumulator<number>[] | undefined;

  constructor(
    sourceFromTarget: readonly FlatPose[],
    { tolerance, twoWay = false, symmetry }: VoteTableOptions,
  ) {
    this.count = sourceFromTarget.length;
    for (const [x, y, z] of sourceFromTarget) {
      this.nearest = Math.min(this.nearest, Math.hypot(x, y, z));
      this.farthest = Math.max(this.farthest, Math.hypot(x, y, z));
    }
    this.#rows = toRows(sourceFromTarget);
    this.spread = spreadOf(this.#rows);
    this.#all = sourceFromTarget.map((_, vote) => vote);
    this.tolerance = tolerance;
    this.#symmetry = symmetry;
    this.#turns = symmetry && fewTurnsOf(symmetry);
    this.#twoWay = twoWay;
    this.gate = this.blurredGate(0, 0);
  }

  get freedom(): Freedom {
    return this;
  }

  /** Casts one vote: writes where it expects the target. */
  cast(worldFromTarget: FlatPose, worldFromSource: Readonly<FlatPose>, vote: number): void {
    composeInto(worldFromTarget, worldFromSource, this.#rows, vote * stride);
  }

  /** Where one vote expects the target. */
  voted(worldFromSource: Readonly<FlatPose>, vote: number): FlatPose {
    const pose = blankPose();
    this.cast(pose, worldFromSource, vote);
    return pose;
  }

  /** The target's own pose; where that leaves something open, the rest comes from the vote. */
  place(source: FlatPose, target: Measurement, vote: number, symmetry?: Symmetry): FlatPose {
    if (target.oriented && !symmetry) return target.pose;
    const voted = unflatten(this.voted(source, vote)).orientation;
    const { position, orientation } = unflatten(target.pose);
    const spun = target.oriented && symmetry && spinToward(orientation, symmetry, voted);
    return flatten({ position, orientation: spun || voted });
  }

  /** A gate that passes whatever holds for any source this near to the given one. It does not rank. */
  blurredGate(metres: number, radians: number): Gate {
    const back = this.tolerance.metres + metres;
    const turn = this.tolerance.radians + radians;
    return {
      ahead: back + Math.min(2, radians) * this.farthest,
      back,
      cosine: halfCosine(turn),
      // A symmetric target may stand at any angle to the central vote.
      centreCosine: this.#symmetry ? 0 : halfCosine(turn + this.spread.radians),
      twoWay: this.#twoWay,
      ranks: metres + radians === 0,
    };
  }

  /** Whether any vote has the distance of these two, give or take `slack` metres. */
  reaches(source: Readonly<FlatPose>, target: Readonly<FlatPose>, slack: number): boolean {
    const metres = flatDistance(source, target);
    return metres <= this.farthest + slack && metres >= this.nearest - slack;
  }

  /** The vote that best predicts the target, if any holds. */
  verify(
    source: Readonly<FlatPose>,
    { pose, oriented }: Measurement,
    budget: Budget,
    gate = this.gate,
  ): Fit | undefined {
    budget.spend(1);
    if (!this.reaches(source, pose, gate.back)) return undefined;
    const m = measured, rows = this.#rows; // prettier-ignore
    relativeOrientationInto(m, 3, source, pose);
    const centre = this.spread.vote * stride;
    if (oriented && cosineTo(rows, centre, m[3], m[4], m[5], m[6]) < gate.centreCosine)
      return undefined;
    relativePositionInto(m, 0, source, pose);
    relativePositionInto(m, inverseAt, pose, source);

    if (this.#turns && oriented) return scanTurns(gate, rows, this.#all, m, this.#turns, budget);
    if (this.#symmetry && oriented) return scanSpins(gate, rows, m, this.#symmetry, budget);
    if (this.count <= shortList || this.#symmetry || !gate.ranks) {
      budget.spend(this.count * voteWork);
      return scan(gate, rows, this.#all, m, oriented);
    }
    this.#buckets ??= [0, inverseAt].map((at) => this.#bucketsOf(at));
    const ahead = this.#buckets[0].near(m[0], m[1], m[2]);
    const back = this.#buckets[1].near(m[7], m[8], m[9]);
    budget.spend(2 + (ahead.length + back.length) * voteWork);
    return scan(gate, rows, back, m, oriented, scan(gate, rows, ahead, m, oriented));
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
