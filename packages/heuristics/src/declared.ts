import type { Heuristic, ObjectLabel, ReferenceSelector } from '@scenewise/plugin-api';

/** A type, which stands for all of its objects, or one object's type and id. */
export type LabelPattern = string | ObjectLabel;

function matches(pattern: LabelPattern, { type, id }: ObjectLabel): boolean {
  return typeof pattern === 'string'
    ? pattern === type
    : pattern.type === type && pattern.id === id;
}

/** Links the objects of each declared cluster. Where clusters nest, the smaller one rates higher. */
export function declaredClusters(clusters: readonly (readonly LabelPattern[])[]): Heuristic {
  const smallFirst = clusters.toSorted((a, b) => a.length - b.length);
  return {
    rate(a, b) {
      const objects = [a, b].flatMap((trajectory) => trajectory.members ?? [trajectory]);
      const cluster = smallFirst.find((patterns) =>
        objects.every((object) => patterns.some((pattern) => matches(pattern, object))),
      );
      return cluster && smallFirst[0].length / cluster.length;
    },
  };
}

/** Takes the first of the declared references that is among the candidates. */
export function declaredReferences(references: readonly LabelPattern[]): ReferenceSelector {
  return {
    select: (candidates) =>
      references
        .map((pattern) => candidates.findIndex((candidate) => matches(pattern, candidate)))
        .find((index) => index >= 0),
  };
}
