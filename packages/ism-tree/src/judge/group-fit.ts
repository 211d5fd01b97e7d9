import {
  add,
  addOuter,
  alongAxes,
  axesOf,
  bilinear,
  compose,
  conjugate,
  dot,
  eigenvaluesOf,
  exact,
  flipsOf,
  fromRotationVector,
  inverseOf,
  isotropic,
  multiply,
  norm,
  NormalEquations,
  productOf,
  projected,
  RigidFit,
  rotate,
  rowsOf,
  scale,
  subtract,
  sumOf,
  unflatten,
} from '@scenewise/geometry';
import type { Pose, PoseMatrix, Symmetry, SymmetricMatrix, Twist, Vec3 } from '@scenewise/geometry';
import type { Measurement } from '@scenewise/ism';
import type { Limits } from '../model/tolerances.js';
import { errorOf, residualOf } from './residual.js';
import type { Residual } from './residual.js';

/** A role in a rigid group: its pose in the group's frame. */
export interface Part extends Pose {
  readonly role: number;
  readonly symmetry?: Symmetry | undefined;
}

/** A measurement of a part. */
export interface Sighting<Of extends Part = Part> {
  readonly part: Of;
  readonly object: Measurement;
}

/** How much a sighting counts, in the observation's frame, given the pose that is expected of it. */
export type Weigh<Seen> = (sighting: Seen, expected: Pose) => PoseMatrix;

/** One sighting in the linear problem. */
export interface Term {
  readonly arm: Vec3;
  readonly information: PoseMatrix;
  readonly error: Twist;
}

/** A step of under so many radians is taken as linear, and is the last. */
const linearRadians = 0.02;
/** Leaving a sighting out is linear too, unless that errs by more than this share of its tolerance. */
const bendShare = 1 / 30;
const [mostRounds, mostRadians] = [6, 0.5];
/** Parts are taken to scatter by this share of their tolerances, which weighs them against their noise. */
export const scatterShare = 1 / 4;

/** Weighs a part by its play and its noise: the looser or noisier, the less it holds the frame. */
export function byTolerance(
  { part, object: { covariance } }: Sighting<Part & { play: Limits }>,
  expected: Pose,
): PoseMatrix {
  const { metres, radians } = part.play;
  return {
    shift: weightsOf(metres, expected, covariance?.shift),
    turn: weightsOf(radians, expected, covariance?.turn),
  };
}

function weightsOf(
  limits: Readonly<Vec3>,
  { orientation }: Pose,
  noise?: Readonly<SymmetricMatrix>,
): SymmetricMatrix {
  if (limits[0] === limits[1] && limits[1] === limits[2] && !noise)
    return isotropic(1 / (scatterShare * limits[0]) ** 2);
  const variances = limits.map((limit) => (scatterShare * limit) ** 2) as Vec3;
  return inverseOf(sumOf(alongAxes(axesOf(orientation), variances), noise ?? exact.shift));
}

/** No orientation, or an axis about which a part may spin, is no information. */
export function observable(weights: PoseMatrix, { part, object }: Sighting, at: Pose): PoseMatrix {
  if (!object.oriented) return { shift: weights.shift, turn: exact.turn };
  if (part.symmetry?.fold !== 'continuous') return weights;
  const axis = rotate(at.orientation, part.symmetry.axis);
  const turn = weights.turn.slice() as SymmetricMatrix;
  addOuter(turn, productOf(turn, axis), -1 / bilinear(turn, axis, axis));
  return { shift: weights.shift, turn };
}

export function squareOf({ information, error }: Term): number {
  return (
    bilinear(information.shift, error.shift, error.shift) +
    bilinear(information.turn, error.turn, error.turn)
  );
}

/** The frame of a rigid group, fitted to sightings of its parts by weighted least squares. */
export class GroupFit<Seen extends Sighting = Sighting> {
  readonly pose: Pose;
  /** The weighted sum of squared errors. */
  readonly cost: number = 0;
  /** By sighting. */
  readonly terms: Term[] = [];
  readonly equations = new NormalEquations();
  /** The pose that the terms are linear about, and the point that their arms start from. */
  readonly #near: Pose;
  readonly #centre: Vec3;
  readonly #width: number = 0;
  readonly #squares: number = 0;
  readonly #weigh: Weigh<Seen>;
  #noise: { of: (sighting: Seen) => PoseMatrix; terms: Term[]; sum: NormalEquations } | undefined;

  /** What the sightings leave open stays as it is in `near`. */
  constructor(
    readonly sightings: readonly Seen[],
    weigh: Weigh<Seen>,
    near: Pose,
  ) {
    this.#weigh = weigh;
    const { pose } = sightings[0].object;
    this.#centre = [pose[0], pose[1], pose[2]];
    for (let round = 1; ; round++) {
      let cost = 0;
      for (let at = 0; at < sightings.length; at++) {
        const sighting = sightings[at];
        const expected = compose(near, sighting.part);
        const arm = subtract(expected.position, this.#centre);
        this.#width = Math.max(this.#width, norm(arm));
        const information = observable(weigh(sighting, expected), sighting, expected);
        const error = errorOf(expected, sighting.object, sighting.part.symmetry);
        this.equations.add(arm, information, error);
        cost += squareOf((this.terms[at] = { arm, information, error }));
      }
      const step = this.equations.solve();
      this.#near = near;
      this.#squares = cost;
      this.cost = cost - step.gain;
      near = this.pose = this.#moved(step);
      if (norm(step.turn) < linearRadians || round === mostRounds) break;
      this.equations = new NormalEquations();
    }
  }

  /** From a first guess that needs none. `up` is a direction in the group's frame, and as it is seen. */
  static of<Seen extends Sighting>(
    sightings: readonly Seen[],
    weigh: Weigh<Seen>,
    lever: number,
    up?: readonly [Vec3, Vec3],
  ): GroupFit<Seen> & { isFirm: boolean } {
    const { guesses, isFirm } = guessFrames(sightings, lever, up);
    let best = new GroupFit(sightings, weigh, guesses[0]);
    for (let at = 1; at < guesses.length; at++) {
      const next = new GroupFit(sightings, weigh, guesses[at]);
      if (next.cost < best.cost) best = next;
    }
    return Object.assign(best, { isFirm });
  }

  /**
   * A sighting against the pose that all others give its part. `at` is its place among the fit's own,
   * or -1. `costWithout` is what is left of the fit's cost without it.
   */
  leftOut(
    sighting: Seen & Sighting<Part & { limits: Limits }>,
    at: number,
    noiseOf: (sighting: Seen) => PoseMatrix,
  ): Residual & { costWithout: number } {
    let { equations, pose: frame, cost } = this as GroupFit<Seen>;
    if (at >= 0 && this.sightings.length > 1) {
      const term = this.terms[at];
      equations = new NormalEquations(equations).add(term.arm, term.information, term.error, -1);
      const step = equations.solve();
      const bend = (dot(step.turn, step.turn) / 2) * this.#width;
      if (
        bend > bendShare * Math.min(...sighting.part.limits.metres) ||
        norm(step.turn) > 10 * linearRadians
      ) {
        const others = new GroupFit(this.sightings.toSpliced(at, 1), this.#weigh, this.pose);
        return others.leftOut(sighting, -1, noiseOf);
      }
      frame = this.#moved(step);
      cost = this.#squares - squareOf(term) - step.gain;
    }
    const { part, object } = sighting;
    const pose = compose(frame, part);
    const covariance = (): PoseMatrix => {
      const { terms, sum } = this.#noiseBy(noiseOf);
      const noise = new NormalEquations(sum);
      if (at >= 0) noise.add(terms[at].arm, terms[at].information, terms[at].error, -1);
      return equations.covarianceAt(subtract(pose.position, this.#centre), noise);
    };
    const { expected, shift, turn, shifted, turned } = residualOf(
      { pose, limits: part.limits, symmetry: part.symmetry, covariance },
      object,
    );
    return { expected, shift, turn, shifted, turned, costWithout: cost };
  }

  /** Of a pose that the frame carries. */
  covarianceAt(position: Vec3, noiseOf: (sighting: Seen) => PoseMatrix): PoseMatrix {
    return this.equations.covarianceAt(
      subtract(position, this.#centre),
      this.#noiseBy(noiseOf).sum,
    );
  }

  #noiseBy(of: (sighting: Seen) => PoseMatrix): { terms: Term[]; sum: NormalEquations } {
    if (this.#noise?.of === of) return this.#noise;
    const sum = new NormalEquations();
    const terms = this.terms.map(({ arm, information: weights, error }, at) => {
      const { shift, turn } = of(this.sightings[at]);
      const information = {
        shift: projected(shift, rowsOf(weights.shift)),
        turn: projected(turn, rowsOf(weights.turn)),
      };
      sum.add(arm, information, error);
      return { arm, information, error };
    });
    this.#noise = { of, terms, sum };
    return this.#noise;
  }

  #moved({ shift, turn }: Twist): Pose {
    // Far from where it was taken, the linear problem gives only a direction.
    const share = Math.min(1, mostRadians / norm(turn));
    const rotation = fromRotationVector(scale(turn, share));
    const arm = rotate(rotation, subtract(this.#near.position, this.#centre));
    return {
      position: add(add(this.#centre, scale(shift, share)), arm),
      orientation: multiply(rotation, this.#near.orientation),
    };
  }
}

/**
 * The frames that the sightings suggest in closed form, an orientation pulling as a point at `lever`
 * metres does. They are firm if they fix every rotation, as two positions or one round object do not.
 */
export function guessFrames(
  sightings: readonly Sighting[],
  lever: number,
  up?: readonly [Vec3, Vec3],
): { guesses: Pose[]; isFirm: boolean } {
  const weight = lever * lever;
  const fit = new RigidFit(sightings[0].object.pose);
  let isFirm = false;
  let flipping: Sighting | undefined;
  for (const sighting of sightings) {
    const { part, object } = sighting;
    fit.addPoint(part.position, object.pose);
    if (!object.oriented) continue;
    const { orientation } = unflatten(object.pose);
    const { symmetry } = part;
    if (!symmetry) fit.addRotation(multiply(orientation, conjugate(part.orientation)), weight);
    else if (symmetry.flips) flipping ??= sighting;
    else
      fit.addDirection(
        rotate(part.orientation, symmetry.axis),
        rotate(orientation, symmetry.axis),
        weight,
      );
    isFirm ||= !symmetry;
  }
  isFirm ||= eigenvaluesOf(fit.inertia())[2] >= weight / 4;
  if (up && !isFirm) fit.addDirection(...up, weight / 100);
  const symmetry = flipping?.part.symmetry;
  if (isFirm || !flipping || !symmetry) return { guesses: [fit.solve().pose], isFirm };
  const axis = rotate(flipping.part.orientation, symmetry.axis);
  const guesses = flipsOf(unflatten(flipping.object.pose).orientation, symmetry).map((flipped) => {
    const guided = fit.clone();
    guided.addDirection(axis, rotate(flipped, symmetry.axis), weight);
    return guided.solve().pose;
  });
  return { guesses, isFirm };
}
