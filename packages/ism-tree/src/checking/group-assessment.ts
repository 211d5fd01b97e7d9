import {
  bilinear,
  combined,
  dot,
  exact,
  inverseOf,
  isotropic,
  quantile,
  sumOf,
  traceOf,
} from '@scenewise/geometry';
import type { Pose, PoseMatrix } from '@scenewise/geometry';
import type { GroupConstraint, GroupPart, Member } from '../judge/group-constraint.js';
import { byTolerance, GroupFit } from '../judge/group-fit.js';
import type { Weigh } from '../judge/group-fit.js';
import { covarianceOf, doubtOf, evenly, rayTo } from '../judge/noise.js';
import { conformityOf, guardBand, totalCovariance } from '../judge/residual.js';
import type { Conformity, Residual } from '../judge/residual.js';
import type { Scene } from '../model/model.js';
import { datumIn } from './datum.js';
import type { Context, Measured } from './measured.js';

/** A part against its tolerance, with the covariance of its own measurement. */
export interface Assessed {
  readonly residual: Residual;
  readonly covariance: PoseMatrix;
  readonly conformity: readonly [position: Conformity, orientation: Conformity];
}

type Seen = Member<Measured>;

/** A part that is no datum holds the frame only where the datum leaves it open. */
const faintWeight = 1e-7;
/** In tolerances: parts that scatter by more than this are wrong, and not noisy. */
const mostNoise = 2;
/** So many members may be set aside as plainly off, though within their tolerances. */
const mostSetAside = 3;

/** Holds each part of a rigid group to its own tolerance, in the frame that the others give. */
export class GroupAssessment {
  readonly #datumOf: ReturnType<typeof datumIn>;

  /** `members` were found to hold, and `others` were not. */
  constructor(
    readonly scene: Scene,
    readonly group: GroupConstraint,
    readonly members: readonly Seen[],
    readonly others: readonly Seen[],
    readonly context: Context,
  ) {
    const isDeclared = scene.datum !== undefined;
    const held = isDeclared ? [...members, ...others] : members;
    this.#datumOf = datumIn(
      scene,
      held.map(({ part }) => part),
    );
  }

  /** By role, with the target of any part. */
  assess(): { parts: Map<number, Assessed>; targetOf: (part: GroupPart) => Pose | undefined } {
    let core = this.members;
    let noise = this.#noiseAmong(core);
    // Members are chosen for fitting. Where many parts do not, the noise may be greater than they show.
    const all = [...this.members, ...this.others];
    while (core.length < all.length && noise.freedom < Infinity) {
      const isMany = this.others.length > 1 && all.length > 3;
      const fit = this.#fit(core, noise.covariance);
      const near = all.filter(
        (one) =>
          !core.includes(one) &&
          (core.length === 1
            ? isMany
            : !this.#standsOut(one, fit, noise, isMany ? doubtOf(noise.freedom) : 1, ['shift'])),
      );
      const more = this.#noiseAmong([...core, ...near]);
      if (near.length === 0 || more.covariance.shift[0] > (mostNoise * this.group.lever) ** 2)
        break;
      [core, noise] = [[...core, ...near], more];
    }
    let result = this.#assessIn(
      core,
      combined(exact, noise.covariance, (1 + 1 / noise.freedom) ** 2),
    );
    const isRight = ({ part }: Seen): boolean =>
      result.parts.get(part.role)?.conformity.every((one) => one === 'right') === true;
    if (core.every(isRight)) return result;

    // A member that is plainly off, if only within its tolerance, is neither noise nor a measure for others.
    let rest = core;
    for (
      let round = 0;
      round < mostSetAside && rest.length > Math.max(2, core.length / 2);
      round++
    ) {
      const fit = this.#fit(rest, noise.covariance);
      const costs = fit.sightings.map((one, at) => fit.leftOut(one, at, () => exact).costWithout);
      const worst = rest[costs.indexOf(Math.min(...costs))];
      rest = rest.filter((one) => one !== worst);
      const less = this.#noiseAmong(rest);
      const doubt = doubtOf(less.freedom);
      if (this.#standsOut(worst, this.#fit(rest, less.covariance), less, doubt))
        result = this.#assessIn(rest, combined(exact, less.covariance, doubt));
    }
    return result;
  }

  /** A measurement's covariance: as given or fused, or else as learnt, or else as `shown` by the members. */
  #covarianceOf({ part: { noise, uncertainty }, object }: Seen, shown: PoseMatrix): PoseMatrix {
    const single = noise ? covarianceOf(noise, rayTo(object.pose, this.context.camera)) : shown;
    const { covariance, scatter, finest } = object;
    const [shift, turn] = (['shift', 'turn'] as const).map((kind) => {
      const usual = traceOf(single[kind]);
      if (!covariance || traceOf(covariance[kind]) === 0) return single[kind];
      // Looks from one place repeat their errors, unless they scatter as much as single looks do.
      const repeated =
        scatter && usual > 0 ? Math.max(0, 1 - (3 * traceOf(scatter[kind])) / usual) : 0;
      // A lone snapshot is a drawing, or is as noisy as one look. What the parts' errors show beyond the looks' tells which.
      const beyond = Math.max(0, usual - traceOf(covariance[kind])) / 3;
      const taught =
        finest && !noise
          ? Math.min(beyond, finest[kind === 'shift' ? 'metres' : 'radians'] ** 2)
          : 0;
      return sumOf(sumOf(covariance[kind], single[kind], repeated), isotropic(taught));
    });
    return uncertainty
      ? combined({ shift, turn }, evenly(uncertainty.metres, uncertainty.radians))
      : { shift, turn };
  }

  #fit(
    members: readonly Seen[],
    shown: PoseMatrix,
    weigh: Weigh<Seen> = byTolerance,
  ): GroupFit<Seen> {
    const { group, context } = this;
    return GroupFit.of(
      members,
      (one, expected) =>
        weigh(
          { part: one.part, object: { ...one.object, covariance: this.#covarianceOf(one, shown) } },
          expected,
        ),
      group.lever,
      context.up && group.up && [group.up, context.up],
    );
  }

  /** What the members' own errors say of the noise, where nothing else does. They may be real, so it is an upper bound. */
  #noiseAmong(members: readonly Seen[]): { covariance: PoseMatrix; freedom: number } {
    const isKnown = ({ part, object: { covariance, finest, oriented } }: Seen): boolean =>
      part.noise !== undefined ||
      (covariance !== undefined && !finest && (!oriented || traceOf(covariance.turn) > 0));
    if (members.length < 2 || [...members, ...this.others].every(isKnown))
      return { covariance: exact, freedom: Infinity };
    const weights = evenly(1 / this.group.lever, 1);
    const { terms } = GroupFit.of(members, () => weights, this.group.lever);
    const freedom = Math.max(1, 3 * members.length - 6);
    let [shifts, turns, axes] = [0, 0, 0];
    const usual = quantile(
      terms.map(({ error }) => dot(error.turn, error.turn)),
      1 / 2,
    );
    for (const [at, { error, information }] of terms.entries()) {
      shifts += dot(error.shift, error.shift);
      // A part that is turned is no measure of the noise of turns.
      if (!this.members.includes(members[at]) && dot(error.turn, error.turn) > 9 * usual) continue;
      turns += dot(error.turn, error.turn);
      axes += traceOf(information.turn);
    }
    const turn = isotropic(turns / Math.max(1, axes - (members.length === 2 ? 1 : 0)));
    return { covariance: { shift: isotropic(shifts / freedom), turn }, freedom };
  }

  /** Whether noise could not have put a part, which is no part of the fit, where it is. */
  #standsOut(
    one: Seen,
    fit: GroupFit<Seen>,
    noise: { covariance: PoseMatrix },
    doubt: number,
    kinds: readonly (keyof PoseMatrix)[] = ['shift', 'turn'],
  ): boolean {
    const shown = combined(evenly(1e-7, 1e-7), noise.covariance, doubt);
    const noiseOf = (other: Seen): PoseMatrix => this.#covarianceOf(other, shown);
    const residual = fit.leftOut(one, -1, noiseOf);
    const covariance = combined(
      totalCovariance(residual.expected, noiseOf(one)),
      evenly(1e-7, 1e-7),
    );
    return kinds.some(
      (kind) =>
        bilinear(inverseOf(covariance[kind]), residual[kind], residual[kind]) >
        guardBand.unlikely ** 2,
    );
  }

  #assessIn(core: readonly Seen[], shown: PoseMatrix): ReturnType<GroupAssessment['assess']> {
    const all = [...this.members, ...this.others];
    const covariances = new Map(all.map((one) => [one, this.#covarianceOf(one, shown)]));
    const noiseOf = (one: Seen): PoseMatrix => covariances.get(one) ?? exact;
    const fits = new Map<readonly GroupPart[] | undefined, GroupFit<Seen>>();
    const fitFor = (part: GroupPart): GroupFit<Seen> => {
      const datum = this.#datumOf(part);
      const fit =
        fits.get(datum) ??
        this.#fit(
          all.filter((one) => core.includes(one) || datum?.includes(one.part)),
          shown,
          (one, expected) =>
            combined(
              exact,
              byTolerance(one, expected),
              !datum || datum.includes(one.part) ? 1 : faintWeight,
            ),
        );
      fits.set(datum, fit);
      return fit;
    };
    const parts = new Map<number, Assessed>();
    for (const one of all) {
      const fit = fitFor(one.part);
      const datum = this.#datumOf(one.part);
      // A datum, or a lone member, is right by definition.
      const isOrigin = datum
        ? datum.length === 1 && datum[0] === one.part
        : core.length === 1 && core[0] === one;
      const residual = fit.leftOut(
        one,
        isOrigin ? -1 : fit.sightings.indexOf(one),
        isOrigin ? () => exact : noiseOf,
      );
      const covariance = isOrigin ? exact : noiseOf(one);
      parts.set(one.part.role, {
        residual,
        covariance,
        conformity: conformityOf(residual, covariance),
      });
    }
    // Of a pair, either may predict the other (section IV-B), unless limits or a datum say which.
    if (all.length === 2 && !this.scene.datum) {
      const [a, b] = all.map(({ part }) => parts.get(part.role) as Assessed);
      for (const [at, [own, other]] of [
        [a, b],
        [b, a],
      ].entries()) {
        const isHeld =
          core.length === 2 &&
          !all[at].part.isStrict &&
          other.conformity.every((one) => one === 'right');
        const isFixed = all[at].object.oriented && !all[at].part.symmetry;
        if (isHeld && (isFixed || !all[1 - at].object.oriented || all[1 - at].part.symmetry))
          parts.set(all[at].part.role, { ...own, conformity: ['right', 'right'] });
      }
    }
    const targetOf = (part: GroupPart): Pose | undefined =>
      this.#datumOf(part) &&
      fitFor(part).leftOut({ part, object: all[0].object }, -1, noiseOf).expected.pose;
    return { parts, targetOf };
  }
}
