import { flatten, fromAxisAngle, identity, invertFlat } from '@scenewise/geometry';
import type { FlatPose, Quat, Symmetry } from '@scenewise/geometry';
import { VoteTable } from '@scenewise/ism';
import type { Scene, TreeJoint } from './model.js';
import { StepSets } from './step-sets.js';
import { Link, Vertex } from './vertex.js';

/** Sampling a continuous spin misplaces a neighbour by at most this share of the tolerance. */
const spinShare = 0.2;
const [fewestSpins, mostSpins] = [72, 720];

const inPlace = [flatten(identity())];

interface Edge {
  parent: Vertex;
  child: Vertex;
  votes: FlatPose[];
  steps: StepSets;
  twoWay: boolean;
  joint?: TreeJoint;
}

/**
 * A scene's tree of ISMs, laid out for recognition. An ISM's reference is one of its objects
 * (section IV-A), so the tree is a tree over the roles, with one edge per relation.
 */
export class SceneGraph {
  readonly roles: Vertex[];
  readonly root: Vertex;
  /** Every vertex, before its children. Among siblings, those that are quickest to match lead. */
  readonly preorder: Vertex[] = [];
  /** Every link, after all links of its branch. */
  readonly links: Link[] = [];
  readonly totalBelief: number;
  /** Whether two references stand next to each other, so that both may be unobserved in a row. */
  readonly nested: boolean;
  readonly #inPlace: VoteTable;

  constructor(readonly scene: Scene) {
    this.roles = scene.roles.map(
      ({ belief, symmetry }, role) => new Vertex(role, belief, symmetry),
    );
    this.totalBelief = scene.roles.reduce((sum, { belief }) => sum + belief, 0);
    this.root = this.roles[scene.isms.at(-1)?.reference ?? 0];
    this.#inPlace = new VoteTable(inPlace, { tolerance: scene.tolerance });
    this.#connect(this.#edges());

    const effort = ({ down, symmetry }: Vertex): number =>
      down.length + (symmetry ? this.roles.length : 0);
    const stack = [this.root];
    for (let vertex = stack.pop(); vertex; vertex = stack.pop()) {
      this.preorder.push(vertex);
      stack.push(...vertex.down.map(({ to }) => to).sort((a, b) => effort(b) - effort(a)));
    }
    const downward = this.preorder.flatMap(({ down }) => down);
    for (const link of [...downward.toReversed(), ...downward.map(({ back }) => back)])
      this.#addBranch(link);
    this.nested = this.links.some(
      ({ unseen, onward, back }) => unseen > 0 && onward.length > 0 && back.onward.length > 0,
    );
    for (const vertex of this.roles)
      vertex.spins = vertex.symmetry && this.#spinsOf(vertex, vertex.symmetry);
  }

  #edges(): Edge[] {
    return this.scene.isms.flatMap(({ reference, relations }) => {
      // Among more than two children, all must agree with one pose of the reference (section IV-B),
      // and the reference object is verified against that pose like any other.
      const twoWay = relations.length === 1;
      const parent = twoWay ? this.roles[reference] : new Vertex(-1, 0);
      const edges = relations.map(({ role, votes, shown, joint }): Edge => {
        const steps = new StepSets(votes.length, shown);
        return {
          parent,
          child: this.roles[role],
          votes,
          steps,
          twoWay,
          joint,
        };
      });
      if (twoWay) return edges;
      return [
        {
          parent: this.roles[reference],
          child: parent,
          votes: inPlace,
          steps: StepSets.always,
          twoWay,
        },
        ...edges,
      ];
    });
  }

  #connect(edges: Edge[]): void {
    const degrees = new Map<Vertex, number>();
    for (const end of edges.flatMap(({ parent, child }) => [parent, child]))
      degrees.set(end, (degrees.get(end) ?? 0) + 1);
    for (const { parent, child, votes, steps, twoWay, joint } of edges) {
      const link = (from: Vertex, to: Vertex, poses: FlatPose[]): Link => {
        // At a leaf any spin will do. Elsewhere all relations must agree on one, so each is a candidate.
        const symmetry = degrees.get(to) === 1 ? to.symmetry : undefined;
        return new Link(
          from,
          to,
          new VoteTable(poses, { tolerance: this.scene.tolerance, twoWay, symmetry }),
          steps,
          joint,
        );
      };
      const [down, up] = [link(parent, child, votes), link(child, parent, votes.map(invertFlat))];
      [down.back, up.back] = [up, down];
      parent.down.push(down);
      child.up = up;
    }
  }

  #addBranch(link: Link): void {
    link.onward = link.bridged = link.to.links.filter((next) => next !== link.back);
    if (link.onward.length > 0 && link.to.role >= 0) {
      const self = new Link(link.to, link.to, this.#inPlace, StepSets.always);
      link.bridged = [...link.onward, self];
      this.links.push(self);
    }
    this.links.push(link);
  }

  #spinsOf({ links }: Vertex, { axis, fold }: Symmetry): Quat[] {
    const reachOf = ({ table, onward }: Link): number =>
      table.farthest + Math.max(0, ...onward.map((next) => next.table.farthest));
    const needed =
      (Math.PI * Math.max(0, ...links.map(reachOf))) / (spinShare * this.scene.tolerance.metres);
    const length =
      fold === 'continuous' ? Math.min(mostSpins, Math.max(fewestSpins, Math.ceil(needed))) : fold;
    return Array.from({ length }, (_, turn) => fromAxisAngle(axis, (2 * Math.PI * turn) / length));
  }
}
