import {
  compose,
  composeInto,
  distance,
  flatDistance,
  relativeOrientationInto,
  relativePositionInto,
  RigidFit,
} from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import type { Budget, Match } from '@scenewise/ism';
import { layoutsOf } from './layouts.js';
import type { Layout } from './layouts.js';
import { edgesOf } from '../model/model.js';
import type { Scene } from '../model/model.js';
import { PairTable } from './pair-table.js';

/** Where a missing object may be. The weights of all of its places add up to 1. */
export interface WeightedPose extends Pose {
  weight: number;
}

/** A member whose pose is known in full. */
interface Anchor {
  role: number;
  pose: FlatPose;
}

const mostPoses = 10;
const leastWeight = 1e-9;
const regionMetres = 1e6;
/** The misfit of a pair at which a layout's weight falls to a quarter. Its tail is long. */
const misfitScale = 0.05;
/** The misfit of a pair that a layout does not show. */
const unseenMisfit = 0.25;

/**
 * Predicts missing objects. Each demonstrated layout is weighed by how well the members fit it,
 * and puts the missing object where it stood to the nearest member.
 */
export class Predictor {
  readonly #scene: Scene;
  readonly #layouts: Layout[];
  readonly #counts: readonly number[];
  readonly #regionEnds: ReadonlySet<number>;
  /** By role: the roles on its way from the root that are held in regions. */
  readonly #regionsAbove: (readonly number[])[];
  /** By source and target role; each is made when it is first needed. */
  readonly #tables: (PairTable | undefined)[][];

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#layouts = layoutsOf(scene);
    const confined = edgesOf(scene.isms).filter(({ relation }) => relation.regions);
    this.#regionEnds = new Set(
      confined.flatMap(({ reference, relation }) => [reference, relation.role]),
    );
    this.#regionsAbove = scene.roles.map(() => []);
    for (const { reference, relation } of edgesOf(scene.isms).reverse()) {
      const above = this.#regionsAbove[reference];
      this.#regionsAbove[relation.role] = relation.regions ? [...above, relation.role] : above;
    }
    this.#counts = this.#layouts.map(({ count }) => count);
    this.#tables = scene.roles.map(() => scene.roles.map(() => undefined));
  }

  /** Takes the members of a match as the evidence, and gives the likeliest poses of any role. */
  predict({ assignments, poses }: Match, budget: Budget): (role: number) => WeightedPose[] {
    const anchors: Anchor[] = [];
    const anyOriented = assignments.some((assignment) => assignment?.object.oriented);
    for (const [role, pose] of poses.entries()) {
      const assignment = assignments[role];
      // A hidden end of a region was placed to suit all members, which no one layout does.
      const counts = assignment
        ? assignment.object.oriented || !anyOriented
        : this.#regionEnds.has(role);
      if (pose && counts) anchors.push({ role, pose });
    }
    budget.spend((assignments.length * this.#layouts.length) / 4);
    const weights = this.#counts.slice();
    const measured = new Float64Array(7);
    for (let index = 1; index < anchors.length; index++) {
      const { role, pose } = anchors[index];
      const source = this.#nearest(role, anchors, index);
      relativePositionInto(measured, 0, source.pose, pose);
      relativeOrientationInto(measured, 3, source.pose, pose);
      this.#weigh(weights, measured, this.#table(source.role, role));
    }
    return (role) =>
      anchors.length === 0 ? [] : this.#posesOf(role, this.#nearest(role, anchors), weights);
  }

  /** Gives members that have only positions the orientations of the layout that is most like them. */
  orient(match: Match, budget: Budget): void {
    const { members } = match;
    budget.spend(members.length * this.#layouts.length);
    const misfitOf = ({ poses }: Layout): number =>
      members.reduce((sum, { role, object }, at) => {
        const before = members[(at + 1) % members.length];
        const [a, b] = [poses[role], poses[before.role]];
        if (!a || !b) return Infinity;
        return (
          sum +
          (distance(a.position, b.position) - flatDistance(object.pose, before.object.pose)) ** 2
        );
      }, 0);
    const misfits = this.#layouts.map(misfitOf);
    const poses = this.#layouts[misfits.indexOf(Math.min(...misfits))].poses as Pose[];
    const fit = new RigidFit(members[0].object.pose);
    for (const { role, object } of members) fit.addPoint(poses[role].position, object.pose);
    const { pose } = fit.solve();
    for (const { role, object } of members)
      match.poses[role] = [...object.pose.slice(0, 3), ...compose(pose, poses[role]).orientation];
  }

  /** The likeliest poses of a role, best first. */
  #posesOf(role: number, source: Anchor, weights: readonly number[]): WeightedPose[] {
    const { modes, modeCount, poses } = this.#table(source.role, role);
    const modeWeights = weights.slice(0, modeCount).fill(0);
    const heaviest = new Array<number>(modeCount).fill(0);
    const pose = source.pose.slice();
    let total = 0;
    for (let layout = 0; layout < modes.length; layout++) {
      const mode = modes[layout];
      if (mode < 0) continue;
      if (modeWeights[mode] === 0 || weights[layout] > weights[heaviest[mode]])
        heaviest[mode] = layout;
      modeWeights[mode] += weights[layout];
      total += weights[layout];
    }

    const predictions: WeightedPose[] = [];
    while (predictions.length < mostPoses) {
      let best = 0;
      for (let mode = 1; mode < modeCount; mode++)
        if (modeWeights[mode] > modeWeights[best]) best = mode;
      const weight = modeWeights[best] / total;
      if (!(weight > leastWeight)) break;
      modeWeights[best] = 0;
      composeInto(pose, source.pose, poses, 7 * heaviest[best]);
      predictions.push({
        position: [pose[0], pose[1], pose[2]],
        orientation: [pose[3], pose[4], pose[5], pose[6]],
        weight,
      });
    }
    return predictions;
  }

  /** Weighs every layout by the measured pair `m`, and keeps the weights from underflowing. */
  #weigh(weights: number[], m: Float64Array, { poses, modes }: PairTable): void {
    const { metres, radians } = this.#scene.tolerance;
    const perSquare = 1 / (metres * metres);
    const perCosine = 1 / (1 - Math.cos(radians / 2));
    let most = 0;
    for (let layout = 0, at = 0; layout < modes.length; layout++, at += 7) {
      const x = poses[at] - m[0], y = poses[at + 1] - m[1], z = poses[at + 2] - m[2]; // prettier-ignore
      const cosine =
        poses[at + 3] * m[3] + poses[at + 4] * m[4] + poses[at + 5] * m[5] + poses[at + 6] * m[6];
      const misfit = (x * x + y * y + z * z) * perSquare + (1 - Math.abs(cosine)) * perCosine;
      const spread = misfitScale + (modes[layout] < 0 ? unseenMisfit : misfit);
      const weight = (weights[layout] /= spread * spread);
      if (weight > most) most = weight;
    }
    if (most < 1e-50 || most > 1e50)
      for (let layout = 0; layout < modes.length; layout++) weights[layout] /= most;
  }

  /** Among the first `count` anchors. An error of orientation grows with distance. */
  #nearest(role: number, anchors: readonly Anchor[], count = anchors.length): Anchor {
    let nearest = anchors[0];
    for (let index = 1; index < count; index++) {
      const anchor = anchors[index];
      if (this.#distance(anchor.role, role) < this.#distance(nearest.role, role)) nearest = anchor;
    }
    return nearest;
  }

  /** In the usual layout, which shows every role. Any way across regions counts as longer than all others. */
  #distance(a: number, b: number): number {
    const { poses } = this.#layouts[this.#layouts.length - 1];
    const metres = distance((poses[a] as Pose).position, (poses[b] as Pose).position);
    if (this.#regionEnds.size === 0) return metres;
    const [one, other] = [this.#regionsAbove[a], this.#regionsAbove[b]];
    const shared = one.filter((role) => other.includes(role)).length;
    return metres + regionMetres * (one.length + other.length - 2 * shared);
  }

  #table(source: number, target: number): PairTable {
    return (this.#tables[source][target] ??= new PairTable(
      this.#layouts,
      source,
      target,
      this.#scene.tolerance,
    ));
  }
}
