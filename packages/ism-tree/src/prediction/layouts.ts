import { compose, identity, unflatten } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { usualVote } from '@scenewise/ism';
import { edgesOf } from '../model/model.js';
import type { Scene, TreeRelation } from '../model/model.js';

/** One way in which the whole scene was shown. */
export interface Layout {
  /** How many remembered steps showed it. */
  count: number;
  /** By role, in the frame of the root's reference; undefined where a role was not seen. */
  poses: (Pose | undefined)[];
}

/** The distinct layouts of a scene's remembered steps, put together from their votes. */
export function layoutsOf({ roles, isms }: Scene): Layout[] {
  const edges = edgesOf(isms).reverse();
  const root = isms.at(-1)?.reference ?? 0;
  const layoutBy = (voteOf: (relation: TreeRelation) => number, count: number): Layout => {
    const poses = roles.map((_, role) => (role === root ? identity() : undefined));
    for (const { reference, relation } of edges) {
      const [source, vote] = [poses[reference], voteOf(relation)];
      if (source && vote >= 0)
        poses[relation.role] = compose(source, unflatten(relation.votes[vote]));
    }
    return { count, poses };
  };

  const layouts = new Map<string, Layout>();
  for (const step of edges.at(0)?.relation.shown.keys() ?? []) {
    const key = edges.map(({ relation }) => relation.shown[step]).join();
    const known = layouts.get(key);
    if (known) known.count++;
    else
      layouts.set(
        key,
        layoutBy(({ shown }) => shown.at(step) ?? -1, 1),
      );
  }
  // Roles that no remembered step shows together are placed by their most frequent votes.
  const usual = layoutBy(usualVote, 1e-6);
  return [...layouts.values(), usual];
}
