import { flatten, identity } from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';
import { askRater } from '@scenewise/plugin-api/host';
import type { Configured, Rater } from '@scenewise/plugin-api';
import { hardRater } from '../plugin.js';
import type { Match, Assignment } from './match.js';
import { ratedMember } from './rating.js';
import type { Link, Vertex } from './vertex.js';
import { wire } from './wiring.js';
import type { IsmTree, Wiring } from './wiring.js';

/** A tree of ISMs, laid out for matching. It never changes, so any number of searches may share it. */
export class IsmGraph implements Wiring {
  readonly vertices: readonly Vertex[];
  readonly preorder: readonly Vertex[];
  readonly links: readonly Link[];
  readonly roles: readonly Vertex[];
  /** Whether two references stand next to each other, so that both may be unobserved in a row. */
  readonly nested: boolean;
  readonly #tree: IsmTree;

  constructor(tree: IsmTree) {
    ({ vertices: this.vertices, preorder: this.preorder, links: this.links } = wire(tree));
    this.roles = this.vertices.slice(0, tree.roles.length);
    this.nested = this.links.some(
      ({ unseen, onward, back }) => unseen > 0 && onward.length > 0 && back.onward.length > 0,
    );
    this.#tree = tree;
  }

  /** What a member earns of its belief. Without a rater, all of it. */
  earnedBy(assignment: Assignment, rater?: Configured<Rater>): number {
    const { roles, tolerance } = this.#tree;
    const { belief } = roles[assignment.role];
    if (!rater || rater.product === hardRater) return belief;
    return belief * askRater(rater, assignment.residual, tolerance, ratedMember(assignment, roles));
  }

  /** The pose of the root's reference: its own, or the one that the central votes lead to. */
  rootPose({ poses }: Match): FlatPose {
    const poseOf = ({ role, isHub, down }: Vertex): FlatPose | undefined => {
      if (!isHub && poses[role]) return poses[role];
      for (const { to, back } of down) {
        const below = poseOf(to);
        if (below) return back.table.voted(below, back.table.spread.vote);
      }
      return undefined;
    };
    return poseOf(this.preorder[0]) ?? flatten(identity());
  }
}
