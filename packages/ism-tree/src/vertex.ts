import { flatten, identity } from '@scenewise/geometry';
import type { FlatPose, Quat, Symmetry } from '@scenewise/geometry';
import type { InputObject, VoteTable } from '@scenewise/ism';
import type { TreeJoint } from './model.js';
import type { Shortlist } from './shortlist.js';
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
  /** The link to its parent. */
  up: Link | undefined = undefined;
  /** What a new candidate's `bounds` are. */
  readonly unknownBounds: number[] = [];
  /** For a symmetric role: the turns that are tried when its pose has to place others. */
  spins: Quat[] | undefined = undefined;
  /** Working state: who may fill the role in the observation at hand. */
  candidates: Candidate[] = [];
  shortlist: Shortlist<Candidate> | undefined = undefined;
  /** Working state: whether it has any offer, one that another role has too, or one unoriented. */
  offered = false;
  contested = false;
  unoriented = false;
  /** Working state: its pose in the match that is being described. */
  placed: FlatPose | undefined = undefined;

  constructor(
    readonly role: number,
    readonly belief: number,
    readonly symmetry?: Symmetry,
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
    readonly joint?: TreeJoint,
  ) {
    this.unseen = steps === StepSets.always ? 0 : 1;
    this.slot = from === to ? -1 : from.links.push(this) - 1;
    if (from !== to) from.unknownBounds.push(NaN, NaN);
  }

  /** The candidates of `to` that may be in range of a source within `blur` metres of this one. */
  candidatesNear(source: Readonly<FlatPose>, blur = 0): readonly Candidate[] {
    const { candidates, shortlist } = this.to;
    if (!shortlist) return candidates;
    const { nearest, farthest, tolerance } = this.table;
    const slack = tolerance.metres + blur;
    return shortlist.within(source, nearest - slack, farthest + slack);
  }
}

/** The beliefs that have candidates, over all of these branches. */
export function availableIn(links: readonly Link[]): number {
  let sum = 0;
  for (const link of links) sum += link.available;
  return sum;
}
