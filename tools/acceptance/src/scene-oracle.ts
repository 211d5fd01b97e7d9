import { angleBetween, compose, distance, invert, norm, relative } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Scene } from '@scenewise/ism-tree';
import type { ObservedObject, Recording, Tolerance } from '@scenewise/plugin-api';

// Sections IV and V-B of Meißner et al. 2013, written plainly and slowly. It takes the shape of the
// tree from a learnt scene, and shares nothing else with the product: no thinning, no pruning.

/** An input object, or the result of an ISM acting as one. `members` maps roles to objects. */
export interface OracleResult {
  pose: Pose;
  members: Map<number, number>;
}

interface OracleIsm {
  reference: number;
  /** The reference's cluster first. Each has one table entry per step that showed it. */
  children: { role: number; entries: Pose[] }[];
}

interface Vote {
  child: number;
  voter: OracleResult;
  reference: Pose;
  referenceFromVoter: Pose;
}

export class SceneOracle {
  readonly isms: OracleIsm[];
  /** By role and step. */
  readonly #shown: (Pose | undefined)[][];

  /** The scene's roles must have distinct labels. */
  constructor(
    readonly scene: Scene,
    recording: Recording,
    readonly tolerance: Tolerance = scene.tolerance,
  ) {
    const steps = recording.filter((step) => step.scene === scene.name);
    const trajectories = scene.roles.map(({ type, id }) =>
      steps.map(
        ({ objects }) =>
          objects.find((object) => object.type === type && (object.id ?? '') === id) as
            Pose | undefined,
      ),
    );
    this.#shown = [...trajectories];
    this.isms = scene.isms.map(({ reference, relations }) => {
      const roles = [reference, ...relations.map(({ role }) => role)];
      const references = steps.map((_, t) =>
        roles.map((role) => trajectories[role][t]).find(Boolean),
      );
      const children = roles.map((role) => ({
        role,
        entries: trajectories[role].flatMap((pose, t) =>
          pose && references[t] ? [relative(references[t], pose)] : [],
        ),
      }));
      trajectories[reference] = references;
      return { reference, children };
    });
  }

  /** Every result of the root ISM, largest first. */
  recognize(objects: readonly ObservedObject[]): OracleResult[] {
    const inputs = this.scene.roles.map(({ type, id }, role) =>
      objects.flatMap((object, index) =>
        (object.type || type) === type && (object.id || id) === id
          ? [{ pose: object as Pose, members: new Map([[role, index]]) }]
          : [],
      ),
    );
    for (const ism of this.isms) inputs[ism.reference] = this.#recognizeIsm(ism, inputs);
    return inputs[this.isms.at(-1)?.reference ?? 0].sort((a, b) => b.members.size - a.members.size);
  }

  #recognizeIsm({ children }: OracleIsm, inputs: OracleResult[][]): OracleResult[] {
    const edge = (2 * this.tolerance.metres) / Math.sqrt(3);
    const buckets = new Map<string, Vote[]>();
    for (const [child, { role, entries }] of children.entries()) {
      for (const voter of inputs[role]) {
        for (const referenceFromVoter of entries) {
          const reference = compose(voter.pose, invert(referenceFromVoter));
          const key = reference.position.map((part) => Math.floor(part / edge)).join();
          if (!buckets.has(key)) buckets.set(key, []);
          buckets.get(key)?.push({ child, voter, reference, referenceFromVoter });
        }
      }
    }
    return Array.from(buckets, ([key, votes]) => {
      const [x, y, z] = key.split(',').map(Number);
      const around = [-1, 0, 1];
      const keys = around.flatMap((i) =>
        around.flatMap((j) => around.map((k) => [x + i, y + j, z + k].join())),
      );
      return this.#searchBucket(
        votes,
        keys.flatMap((near) => buckets.get(near) ?? []),
        children.length,
      );
    });
  }

  /** The largest set of voters that one vote's reference pose predicts. */
  #searchBucket(anchors: Vote[], near: Vote[], children: number): OracleResult {
    near.sort((a, b) => b.voter.members.size - a.voter.members.size);
    let possible = 0;
    for (let child = 0; child < children; child++)
      possible += near.find((vote) => vote.child === child)?.voter.members.size ?? 0;

    let best: OracleResult = { pose: anchors[0].reference, members: new Map() };
    for (const anchor of anchors) {
      const members = new Map(anchor.voter.members);
      const filled = new Set([anchor.child]);
      for (const { child, voter, referenceFromVoter } of near) {
        if (
          filled.has(child) ||
          !this.agree(compose(anchor.reference, referenceFromVoter), voter.pose)
        )
          continue;
        if ([...voter.members.values()].some((index) => [...members.values()].includes(index)))
          continue;
        filled.add(child);
        for (const [role, index] of voter.members) members.set(role, index);
      }
      if (members.size > best.members.size) best = { pose: anchor.reference, members };
      if (members.size === possible) break;
    }
    return best;
  }

  /**
   * What the judge adds to the paper, pair by pair and from the recording itself. Members of a rigid group
   * stand to each other as at a shown step, and a tied pair keeps a shown distance, give or take `share`
   * of the tolerance. `poses` is by role.
   */
  keepsConstraints(poses: ReadonlyMap<number, Pose>, share: number): boolean {
    const { metres, radians } = this.tolerance;
    const relationsOf = (a: number, b: number): [now: Pose, shown: Pose[]] | undefined => {
      const [from, to] = [poses.get(a), poses.get(b)];
      const shown = this.#shown[a].flatMap((pose, t) =>
        pose && this.#shown[b][t] ? relative(pose, this.#shown[b][t]) : [],
      );
      return from && to && [relative(from, to), shown];
    };
    const isRigid = (a: number, b: number): boolean => {
      const [now, shown] = relationsOf(a, b) ?? [];
      // A narrow share asks for the direction too, which a wide one leaves to the orientations' noise.
      const gapTo = ({ position }: Pose, own: Pose): number =>
        share < 1
          ? distance(position, own.position)
          : Math.abs(norm(position) - norm(own.position));
      return (
        !now ||
        (shown ?? []).some(
          (one) =>
            gapTo(one, now) <= share * metres &&
            angleBetween(one.orientation, now.orientation) <= share * radians,
        )
      );
    };
    const isTied = ({ roles: [a, b] }: Scene['ties'][number]): boolean => {
      const [now, shown = []] = relationsOf(a, b) ?? [];
      const lengths = shown.map(({ position }) => norm(position));
      const width = share < 1 ? 0 : Math.max(...lengths) - Math.min(...lengths);
      return (
        !now ||
        lengths.some((length) => Math.abs(length - norm(now.position)) <= share * metres + width)
      );
    };
    return (
      this.scene.ties.every(isTied) &&
      this.scene.groups.every(({ members }) =>
        members.every((a) => members.every((b) => isRigid(a.role, b.role))),
      )
    );
  }

  agree(predicted: Pose, measured: Pose): boolean {
    return (
      distance(predicted.position, measured.position) <= this.tolerance.metres &&
      angleBetween(predicted.orientation, measured.orientation) <= this.tolerance.radians
    );
  }
}
