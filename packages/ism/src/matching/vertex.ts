import type { Quat, Symmetry } from '@scenewise/geometry';
import type { VoteTable } from '../vote-table.js';
import type { StepSets } from './step-sets.js';

/** A role, or the hub of an ISM of more than two children: its reference's pose, with no object. */
export interface Vertex {
  /** A role's own number. Hubs come after the roles. */
  readonly id: number;
  /** The role whose pose it has. */
  readonly role: number;
  readonly isHub: boolean;
  readonly belief: number;
  readonly symmetry: Symmetry | undefined;
  readonly links: readonly Link[];
  /** The links to its children, and to its parent. */
  readonly down: readonly Link[];
  readonly up: Link | undefined;
  /** What a candidate's `bounds` and `hits` start as. */
  readonly unknownBounds: readonly number[];
  readonly unknownHits: readonly undefined[];
  /** For a symmetric role: the turns that are tried when its pose has to place others. */
  readonly spins: readonly Quat[] | undefined;
}

/** A relation in one direction. With everything that lies beyond it, it is a branch of the tree. */
export interface Link {
  /** Its index in the graph's links. */
  readonly id: number;
  /** Its index in `from.links`. */
  readonly slot: number;
  readonly from: Vertex;
  readonly to: Vertex;
  readonly table: VoteTable;
  readonly steps: StepSets;
  /** The `role` of its relation, or -1 where both ends are one place. */
  readonly relation: number;
  /** What it adds to a row of unobserved references: nothing where both ends are one place. */
  readonly unseen: number;
  /** The branches that go on from `to`, when an object there gives the pose. */
  readonly onward: readonly Link[];
  /** The same when `to` is placed by votes alone; then an object with no orientation may fill it. */
  readonly bridged: readonly Link[];
  /** The same relation in the other direction. */
  readonly back: Link;
}
