import {
  add,
  addOuter,
  alongAxes,
  bilinear,
  combined,
  compose,
  conjugate,
  dot,
  exact,
  flatten,
  fromRotationVector,
  inverseOf,
  isotropic,
  multiply,
  norm,
  productOf,
  quantile,
  relative,
  rotate,
  rotated,
  scale,
  subtract,
  sumOf,
  traceOf,
  unflatten,
  zeroMatrix,
} from '@scenewise/geometry';
import type {
  Axes,
  Pose,
  PoseMatrix,
  Symmetry,
  SymmetricMatrix,
  Twist,
  Vec3,
} from '@scenewise/geometry';
import type { Measurement } from '@scenewise/ism';
import { consensusOf, isFlip, mirrored } from '../cleaning/flips.js';
import type { Readings } from '../cleaning/flips.js';
import type { Noise } from '../model/model.js';
import { sampleOf } from '../statistics.js';
import { GroupFit, observable } from './group-fit.js';
import type { Part } from './group-fit.js';
import { doubtOf, rayTo, sightAxes } from './noise.js';
import { errorOf } from './residual.js';

/** One view of parts that do not move against each other. */
export interface Look {
  /** A first guess at the frame that they share, in the look's own. */
  readonly frame: Pose;
  readonly camera?: Vec3 | undefined;
  /** By part. */
  readonly objects: readonly (Measurement | undefined)[];
}

/** Where a part is expected in the shared frame, and by how many metres right ones scatter about that. */
export interface Nominal {
  readonly pose: Pose;
  readonly metres: number;
}

/** What all looks say of one part, in the frame that they share. */
export interface Fused {
  readonly pose: Pose;
  readonly oriented: boolean;
  readonly covariance: PoseMatrix;
  /** Of one look, unless the looks were too few to show it. */
  readonly noise: Noise | undefined;
}

type Kind = keyof Twist;
const kinds = ['shift', 'turn'] as const;

interface Sample {
  part: Part;
  object: Measurement;
  readonly measured: Measurement;
  readonly look: number;
  readonly ray: Vec3;
  readonly axes: Axes;
  error: Twist;
  /** The inverse of its covariance, and the squares of its errors by that. */
  information: PoseMatrix;
  squares: Record<Kind, number>;
}

interface Track {
  /** As it holds the frames, which is nearer to its nominal place, and as the looks alone have it. */
  part: Part;
  measured: Pose;
  readonly nominal: Nominal | undefined;
  readonly samples: Sample[];
  mayFlip: boolean;
  /** Its variances, as multiples of those of all parts. */
  readonly factor: Record<Kind, number>;
  covariance: PoseMatrix;
}

/** The square of an error, in standard deviations, from which it counts less, and from which it is an outlier. */
const [softSquare, outlierSquare] = [12, 30];
/** Outliers are outvoted up to this share of the looks. Beyond it, the looks disagree. */
const mostOutliers = 1 / 3;
/** Noise has a shape of its own if each axis has so many degrees of freedom, and their variances this ratio. */
const [fewestForShape, shapeRatio, mostRatio] = [5, 3, 2500];
/** A part's own noise is drawn toward that of all parts with the weight of so many samples. */
const sharedSamples = 9;
const leastVariance = 1e-14;
/** The rounds end when no part moves by more than this many standard deviations of its pose. */
const restDeviations = 0.1;

/**
 * Several looks as one measurement of each part (generalised Procrustes analysis). Frames, poses and the
 * shape of the noise about the line of sight are fitted in turn. Flips are undone, and outliers outvoted.
 */
export class Fusion {
  /** By look. */
  readonly frames: Pose[];
  readonly #tracks: (Track | undefined)[];
  readonly #byLook: Sample[][];
  readonly #all: Sample[];
  /** Along the axes of sight, and how many degrees of freedom show them. */
  readonly #variances: Record<Kind, Vec3> = { shift: [1, 1, 1], turn: [1, 1, 1] };
  readonly #freedom = { shift: 0, turn: 0 };

  /** Looks from nearly one side leave their frames open to a shear. Nominal places, where given, settle it. */
  constructor(
    looks: readonly Look[],
    symmetries: readonly (Symmetry | undefined)[],
    nominals: readonly (Nominal | undefined)[] = [],
    mostRounds = 24,
  ) {
    this.frames = looks.map(({ frame }) => frame);
    this.#byLook = looks.map(() => []);
    this.#tracks = symmetries.map((symmetry, role) =>
      this.#trackOf(looks, role, symmetry, nominals[role]),
    );
    this.#all = this.#byLook.flat();
    this.#measure();
    for (const kind of kinds) {
      const sizes = this.#all.flatMap((one) =>
        this.#shows(one, kind) ? norm(one.error[kind]) : [],
      );
      // The median of three deviations together is 1.54 of one.
      this.#variances[kind].fill(Math.max(leastVariance, (quantile(sizes, 2 / 3) / 1.54) ** 2));
    }
    this.#weigh();
    for (
      let round = 0, moved = Infinity;
      round < mostRounds && (round < 3 || moved > restDeviations);
      round++
    ) {
      const fits = this.#byLook.map((samples, look) => this.#fitFrame(samples, look));
      this.#measure();
      moved = Math.max(...this.#tracks.map((track) => (track ? this.#fitPart(track) : 0)));
      this.#measure();
      const before = [...this.#variances.shift];
      for (const kind of kinds) this.#fitNoise(kind, fits);
      moved = Math.max(
        moved,
        ...before.map((variance, at) => Math.abs(Math.log(this.#variances.shift[at] / variance))),
      );
      this.#weigh();
    }
  }

  /** Undefined for a part that no look shows. */
  partAt(role: number): Fused | undefined {
    const track = this.#tracks[role];
    if (!track) return undefined;
    const { samples, factor } = track;
    const { shift: freedom, turn: turnFreedom } = this.#freedom;
    const isGiven = samples.every(({ measured }) => measured.covariance);
    // Looks that disagree leave the pose as open as they lie apart.
    const [shift, turn] = kinds.map((kind) => {
      const shown = samples.filter((one) => this.#shows(one, kind));
      const scatter = zeroMatrix();
      if (
        shown.filter(({ squares }) => squares[kind] > outlierSquare).length >
        mostOutliers * shown.length
      )
        for (const { error, look } of shown)
          addOuter(
            scatter,
            rotate(conjugate(this.frames[look].orientation), error[kind]),
            1 / shown.length,
          );
      return scatter;
    });
    const deviations = (kind: Kind, more: SymmetricMatrix): Vec3 =>
      this.#variances[kind].map((variance) =>
        Math.sqrt(variance * factor[kind] + traceOf(more) / 3),
      ) as Vec3;
    const metres = deviations('shift', shift);
    // The errors of two or three parts lie along the lines between them, wherever the camera is.
    const isCamera =
      this.#all.length > 3 * this.frames.length && metres[2] > 2 * Math.max(metres[0], metres[1]);
    const noise = {
      metres,
      radians: deviations('turn', turn),
      samples: Math.floor(freedom),
      ...(isCamera && {
        range: quantile(
          samples.map(({ ray }) => norm(ray)),
          1 / 2,
        ),
      }),
      ...(samples.some(({ object, measured }) => object !== measured) && { flips: true as const }),
    };
    const doubts = [freedom, turnFreedom].map((count) =>
      isGiven ? 1 : doubtOf(Math.max(1, count)),
    );
    return {
      pose: track.measured,
      oriented: samples.some(({ object }) => object.oriented),
      covariance: {
        shift: sumOf(shift, track.covariance.shift, doubts[0]),
        turn: sumOf(turn, track.covariance.turn, doubts[1]),
      },
      noise: freedom >= 3 ? noise : undefined,
    };
  }

  /** The measurement with its flip undone, if it is one. `expected` is in its look's frame. */
  unflipped(role: number, measured: Measurement, expected: Pose, camera?: Vec3): Measurement {
    const track = this.#tracks[role];
    if (!track?.mayFlip || !measured.oriented) return measured;
    const radiansOf = (one: Measurement): number =>
      norm(errorOf(expected, one, track.part.symmetry).turn);
    const radians = radiansOf(measured);
    if (!isFlip(radians, 0)) return measured;
    const { position, orientation } = unflatten(measured.pose);
    const pose = flatten({ position, orientation: mirrored(orientation, rayTo(position, camera)) });
    const other = { ...measured, pose };
    return isFlip(radians, radiansOf(other)) ? other : measured;
  }

  /** Starts from the medians, which no outlier moves. */
  #trackOf(
    looks: readonly Look[],
    role: number,
    symmetry: Symmetry | undefined,
    nominal: Nominal | undefined,
  ): Track | undefined {
    const seen = looks.flatMap(({ frame, camera, objects }, look) => {
      const measured = objects[role];
      if (!measured) return [];
      const pose = unflatten(measured.pose);
      return [
        { look, measured, pose, ray: rayTo(measured.pose, camera), own: relative(frame, pose) },
      ];
    });
    if (seen.length === 0) return undefined;
    const position = [0, 1, 2].map((axis) =>
      quantile(
        seen.map(({ own }) => own.position[axis]),
        1 / 2,
      ),
    ) as Vec3;
    const readings = seen
      .filter(({ measured }) => measured.oriented)
      .map(({ look, pose, ray, own }): Readings => [
        own.orientation,
        multiply(conjugate(looks[look].frame.orientation), mirrored(pose.orientation, ray)),
      ]);
    const { orientation, isPlain } =
      readings.length > 0
        ? consensusOf(readings, symmetry, nominal?.pose.orientation)
        : { ...seen[0].own, isPlain: false };
    const part = { role, position, orientation, symmetry };
    const samples = seen.map(({ look, measured, ray }): Sample => {
      const error = errorOf(part, measured, symmetry);
      const squares = { shift: 0, turn: 0 };
      const sample = {
        part,
        object: measured,
        measured,
        look,
        ray,
        axes: sightAxes(ray),
        error,
        information: exact,
        squares,
      };
      this.#byLook[look].push(sample);
      return sample;
    });
    return {
      part,
      measured: part,
      nominal,
      samples,
      mayFlip: isPlain,
      factor: { shift: 1, turn: 1 },
      covariance: exact,
    };
  }

  #shows({ object }: Sample, kind: Kind): boolean {
    return kind === 'shift' || object.oriented;
  }

  #measure(): void {
    for (const sample of this.#all) {
      const { role, symmetry } = sample.part;
      const { part } = this.#tracks[role] as Track;
      const expected = compose(this.frames[sample.look], part);
      sample.part = part;
      sample.object = this.unflipped(
        role,
        sample.measured,
        expected,
        rayTo(sample.measured.pose, sample.ray),
      );
      sample.error = errorOf(expected, sample.object, symmetry);
    }
  }

  /** An error of range beyond that of bearing comes from a wrong size, and is the same in `repeats` looks. */
  #informationOf({ measured, axes, part }: Sample, kind: Kind, repeats = 1): SymmetricMatrix {
    const factor = (this.#tracks[part.role] as Track).factor[kind];
    const given = measured.covariance?.[kind];
    if (given && traceOf(given) > 0)
      return inverseOf(
        sumOf(isotropic(traceOf(given) / mostRatio ** 2), given, Math.max(1, factor)),
      );
    const x = this.#variances[kind][0], y = this.#variances[kind][1], z = this.#variances[kind][2]; // prettier-ignore
    if (x === y && y === z) return isotropic(1 / (factor * x));
    const along = z + (repeats - 1) * Math.max(0, z - shapeRatio * Math.max(x, y));
    return alongAxes(axes, [1 / (factor * x), 1 / (factor * y), 1 / (factor * along)]);
  }

  #weigh(): void {
    for (const sample of this.#all) {
      const shift = this.#informationOf(sample, 'shift'), turn = this.#informationOf(sample, 'turn'); // prettier-ignore
      sample.information = { shift, turn };
      const { error } = sample;
      sample.squares = {
        shift: bilinear(shift, error.shift, error.shift),
        turn: bilinear(turn, error.turn, error.turn),
      };
    }
  }

  #robust({ squares }: Sample, { shift, turn }: PoseMatrix): PoseMatrix {
    const weightOf = (square: number): number => Math.min(1, softSquare / square) ** 1.5;
    return {
      shift: sumOf(exact.shift, shift, weightOf(squares.shift)),
      turn: sumOf(exact.turn, turn, weightOf(squares.turn)),
    };
  }

  #fitFrame(samples: readonly Sample[], look: number): GroupFit<Sample> | undefined {
    if (samples.length === 0) return undefined;
    const fit = new GroupFit(
      samples,
      (one) => this.#robust(one, one.information),
      this.frames[look],
    );
    this.frames[look] = fit.pose;
    return fit;
  }

  /** Moves the part to the weighted mean of its samples. Gives how far, in standard deviations. */
  #fitPart(track: Track): number {
    const { part } = track;
    // A look at one part alone says nothing of where it stands to the others.
    const shared = track.samples.filter(({ look }) => this.#byLook[look].length > 1);
    const samples = shared.length > 0 ? shared : track.samples;
    let information = exact;
    const pull: Twist = { shift: [0, 0, 0], turn: [0, 0, 0] };
    for (const sample of samples) {
      const back = conjugate(this.frames[sample.look].orientation);
      const shift = this.#informationOf(sample, 'shift', samples.length);
      const weights = rotated(back, this.#robust(sample, { shift, turn: sample.information.turn }));
      const own = observable(weights, sample, part);
      information = combined(information, own);
      for (const kind of kinds)
        pull[kind] = add(pull[kind], productOf(own[kind], rotate(back, sample.error[kind])));
    }
    const [shift, turn] = kinds.map((kind) => {
      const size = traceOf(information[kind]);
      if (size === 0) return exact[kind];
      const held = sumOf(information[kind], isotropic(1e-9 * size));
      const axis = kind === 'turn' && part.symmetry?.fold === 'continuous' && part.symmetry.axis;
      if (axis) addOuter(held, rotate(part.orientation, axis), size);
      return inverseOf(held);
    });
    const step = { shift: productOf(shift, pull.shift), turn: productOf(turn, pull.turn) };
    track.covariance = { shift, turn };
    const position = add(part.position, step.shift);
    const orientation = multiply(fromRotationVector(step.turn), part.orientation);
    const way = subtract(position, track.measured.position);
    track.measured = { position, orientation };
    track.part = { ...part, position, orientation };
    if (track.nominal) {
      const { pose, metres } = track.nominal;
      const back = subtract(pose.position, position);
      // A part that is plainly elsewhere is hardly drawn back.
      const weight = 1 / Math.max(metres ** 2, dot(back, back) / 4);
      const drawn = productOf(inverseOf(sumOf(information.shift, isotropic(weight))), back);
      track.part = { ...track.part, position: add(position, scale(drawn, weight)) };
    }
    return Math.sqrt(bilinear(information.shift, way, way) + dot(step.turn, pull.turn));
  }

  /** Variance components: the squares along each axis, over the share of them that no fit has taken up. */
  #fitNoise(kind: Kind, fits: readonly (GroupFit<Sample> | undefined)[]): void {
    const isInlier = (one: Sample): boolean =>
      this.#shows(one, kind) && one.squares[kind] <= outlierSquare;
    const inliers = this.#all.filter(isInlier);
    if (inliers.length === 0) return;
    const probes = sampleOf(inliers, 23);
    const shares: Vec3 = [0, 0, 0];
    for (const sample of probes) {
      const fit = fits[sample.look] as GroupFit<Sample>;
      const { arm, information } = fit.terms[this.#byLook[sample.look].indexOf(sample)];
      const { covariance } = this.#tracks[sample.part.role] as Track;
      const takers = [fit.equations.covarianceAt(arm), rotated(fit.pose.orientation, covariance)];
      for (const [at, axis] of sample.axes.entries()) {
        const weighted = productOf(information[kind], axis);
        const seen = dot(weighted, axis) / bilinear(sample.information[kind], axis, axis);
        const [frame, part] = takers.map((taker) => dot(weighted, productOf(taker[kind], axis)));
        shares[at] += (seen * Math.max(0, 1 - frame) * Math.max(0, 1 - part)) / probes.length;
      }
    }
    const squares: Vec3 = [0, 0, 0];
    for (const { error, axes, part } of inliers) {
      const { factor } = this.#tracks[part.role] as Track;
      for (let at = 0; at < 3; at++) squares[at] += dot(axes[at], error[kind]) ** 2 / factor[kind];
    }
    const share = shares[0] + shares[1] + shares[2];
    const freedom = (this.#freedom[kind] = share * inliers.length);
    if (freedom < 1 / 2) return;
    const own = squares.map((square, at) => square / (shares[at] * inliers.length));
    const most = Math.max(...own);
    const hasShape =
      Math.min(...shares) * inliers.length >= fewestForShape &&
      most > shapeRatio * Math.min(...own);
    const pooled = (squares[0] + squares[1] + squares[2]) / freedom;
    this.#variances[kind] = own.map((variance) =>
      Math.max(leastVariance, hasShape ? Math.max(variance, most / mostRatio) : pooled),
    ) as Vec3;

    for (const track of this.#tracks) {
      if (!track) continue;
      const samples = track.samples.filter(isInlier);
      track.factor[kind] = 1;
      let sum = 0;
      for (const sample of samples)
        sum += bilinear(this.#informationOf(sample, kind), sample.error[kind], sample.error[kind]);
      track.factor[kind] = (sharedSamples + sum) / (sharedSamples + share * samples.length);
    }
  }
}
