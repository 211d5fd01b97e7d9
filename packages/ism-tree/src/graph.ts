import { flatten, identity, invert, unflatten } from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import { VoteTable } from '@scenewise/ism';
import type { InputObject } from '@scenewise/ism';
import type { Scene, TreeIsm } from './model.js';
import { everyStep, StepSets } from './step-sets.js';

/** An input object that may fill a role. */
export interface Candidate {
  object: InputObject;
  /** By `Link.slot`: upper bounds of each branch from here, whole and when bridged. NaN until known. */
  bounds: number[];
}

/** A role, or the reference of an ISM of more than two children, which is no object. */
export class Vertex {
  readonly links: Link[] = [];
  /** The links to its children. */
  readonly down: Link[] = [];
  /** Working state: who may fill the role in the observation at hand. */
  candidates: Candidate[] = [];
  /** Working state: whether another role has one of these candidates too. */
  contested = false;
  /** What a new candidate's `bounds` are. */
  readonly unknownBounds: number[] = [];

  constructor(
    readonly role: number,
    readonly belief: number,
  ) {}
}

/** A relation in one direction. With everything that lies beyond it, it is a branch of the tree. */
export class Link {
  /** Its index in `from.links`. */
  readonly slot: number;
  /** What it adds to a row of unobserved references: nothing where both ends are one place. */
  readonly unseen: number;
  /** The branches that go on from `to`, when an object there gives the pose. */
  onward: Link[] = [];
  /** The same when `to` is placed by votes alone; then an object with no orientation may fill it. */
  bridged: Link[] = [];
  /** The same relation in the other direction. */
  back: Link = this;
  /** Scratch poses of `to`, for the search and for its bounds. */
  readonly frame: FlatPose = flatten(identity());
  readonly blurredFrame: FlatPose = flatten(identity());
  /** Scratch: the steps that showed every vote on the way to `frame`. */
  readonly sharedSteps = everyStep();
  /** Working state: the beliefs in this branch that have candidates, and whether any is shared. */
  available = 0;
  contested = false;

  constructor(
    readonly from: Vertex,
    readonly to: Vertex,
    readonly table: VoteTable,
    readonly steps: StepSets,
  ) {
    this.unseen = steps === StepSets.always ? 0 : 1;
    this.slot = from === to ? -1 : from.links.push(this) - 1;
    if (from !== to) from.unknownBounds.push(NaN, NaN);
  }
}

/**
 * A scene's tree of ISMs, laid out for recognition. An ISM's reference is one of its objects
 * (section IV-A), so the tree is a tree over the roles, with one edge per relation.
 */
export class SceneGraph {
  readonly roles: Vertex[];
  readonly root: Vertex;
  /** Every link, after all links of its branch. */
  readonly links: Link[] = [];
  /** Every vertex, before its children. */
  readonly preorder: Vertex[] = [];
  readonly totalBelief: number;

  constructor(readonly scene: Scene) {
    this.roles = scene.roles.map(({ belief }, role) => new Vertex(role, belief));
    this.totalBelief = scene.roles.reduce((sum, { belief }) => sum + belief, 0);
    this.root = this.roles[scene.isms.at(-1)?.reference ?? 0];
    for (const ism of scene.isms) this.#addIsm(ism);

    const stack = [this.root];
    for (let vertex = stack.pop(); vertex; vertex = stack.pop()) {
      this.preorder.push(vertex);
      stack.push(...vertex.down.map(({ to }) => to).sort((a, b) => b.down.length - a.down.length));
    }
    const downward = this.preorder.flatMap(({ down }) => down);
    for (const link of [...downward.toReversed(), ...downward.map(({ back }) => back)]) {
      link.onward = link.bridged = link.to.links.filter((next) => next !== link.back);
      if (link.onward.length > 0 && link.to.role >= 0) {
        const self = new Link(link.to, link.to, this.#table([identity()], false), StepSets.always);
        link.bridged = [...link.onward, self];
        this.links.push(self);
      }
      this.links.push(link);
    }
  }

  #addIsm({ reference, relations }: TreeIsm): void {
    // Among more than two children, all must agree with one pose of the reference (section IV-B),
    // and the reference object is verified against that pose like any other.
    const pair = relations.length === 1;
    const hub = pair ? this.roles[reference] : new Vertex(-1, 0);
    if (!pair) this.#connect(this.roles[reference], hub, [identity()], StepSets.always, false);
    for (const { role, votes, shown } of relations) {
      const steps = new StepSets(votes.length, shown);
      this.#connect(hub, this.roles[role], votes.map(unflatten), steps, pair);
    }
  }

  #connect(parent: Vertex, child: Vertex, votes: Pose[], steps: StepSets, twoWay: boolean): void {
    const down = new Link(parent, child, this.#table(votes, twoWay), steps);
    const up = new Link(child, parent, this.#table(votes.map(invert), twoWay), steps);
    [down.back, up.back] = [up, down];
    parent.down.push(down);
  }

  #table(votes: Pose[], twoWay: boolean): VoteTable {
    return new VoteTable(votes, this.scene.tolerance, twoWay);
  }
}
