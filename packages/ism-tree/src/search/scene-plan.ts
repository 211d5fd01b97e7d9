import { flatDistance } from '@scenewise/geometry';
import { IsmGraph } from '@scenewise/ism';
import type { Match, Measurement } from '@scenewise/ism';
import { Body } from '../groups/body.js';
import { edgesOf } from '../model.js';
import type { Scene, TreeEdge } from '../model.js';
import { Needs } from '../needs.js';
import { allowedRanges, limitsOf, toleranceAmong } from '../tolerances.js';
import type { Limits } from '../tolerances.js';
import { Bond } from './bond.js';

/** A tie between the roles `a` and `b`. */
export interface Reach {
  readonly a: number;
  readonly b: number;
  /** The least and the greatest distance of one range after another: as allowed, and as shown. */
  readonly allowed: readonly number[];
  readonly shown: readonly number[];
}

/** How far two objects are from a distance that was shown: Infinity if they break the tie. */
export function strainOf({ allowed, shown }: Reach, one: Measurement, other: Measurement): number {
  const metres = flatDistance(one.pose, other.pose);
  let strain = Infinity;
  for (let at = 0; at < allowed.length; at += 2) {
    if (metres >= allowed[at] && metres <= allowed[at + 1])
      strain = Math.min(strain, Math.max(0, shown[at] - metres, metres - shown[at + 1]));
  }
  return strain;
}

/** Whether a role may stand here, as far as its ties to the members go. */
export function keepsTies(
  { tiesAt }: ScenePlan,
  { seats }: Match,
  role: number,
  own: Measurement,
): boolean {
  return tiesAt[role].every((tie) => {
    const other = seats[tie.a === role ? tie.b : tie.a];
    return !other || strainOf(tie, own, other.object) < Infinity;
  });
}

/** A relation of the tree between two bodies, or roles that are in none: toward its role, and back. */
export type BondPair = readonly [down: Bond, up: Bond];

/** A relation of the role that is to be placed, and what is known of its other end. */
export interface Neighbour {
  readonly pair: BondPair;
  readonly other: Measurement;
}

/** A scene, laid out for recognition. It never changes, so any number of searches may share it. */
export class ScenePlan {
  readonly graph: IsmGraph;
  readonly edges: readonly TreeEdge[];
  readonly bodies: readonly Body[];
  readonly ties: readonly Reach[];
  readonly bonds: readonly BondPair[];
  /** By role. */
  readonly bodyOf: readonly (Body | undefined)[];
  readonly tiesAt: readonly (readonly Reach[])[];
  /** By role: the bonds that it is an end of, the one toward it first. */
  readonly bondsAt: readonly (readonly BondPair[])[];
  /** The roles at either end of a relation that regions decide. */
  readonly regionEnds: readonly number[];
  readonly needs: Needs;
  /** Whether one body holds all roles. */
  readonly isRigid: boolean;
  /** Whether the tree is worth asking. It tries every spin, which a rigid scene has no need of. */
  readonly asksTree: boolean;

  constructor(readonly scene: Scene) {
    const { roles, isms, tolerance, groups, ties } = scene;
    this.graph = new IsmGraph({
      roles,
      isms,
      tolerance,
      toleranceBetween: (a, b) => toleranceAmong([roles[a], roles[b]], tolerance, 'widest'),
    });
    this.edges = edgesOf(isms);
    this.bodies = groups.map((group) => new Body(group, scene));
    const bodyOf = roles.map((): Body | undefined => undefined);
    for (const body of this.bodies) for (const { role } of body.parts) bodyOf[role] = body;
    this.bodyOf = bodyOf;
    this.isRigid = this.bodies.at(0)?.parts.length === roles.length;
    this.asksTree = !(
      this.isRigid && roles.some(({ symmetry, unoriented }) => symmetry ?? unoriented)
    );

    this.ties = ties.map((tie) => ({
      a: tie.roles[0],
      b: tie.roles[1],
      allowed: allowedRanges(tie, scene).flat(),
      shown: tie.ranges.flat(),
    }));
    const tiesAt = roles.map((): Reach[] => []);
    for (const tie of this.ties) for (const end of [tie.a, tie.b]) tiesAt[end].push(tie);
    this.tiesAt = tiesAt;

    this.bonds = this.edges
      .filter(
        ({ reference, relation }) =>
          !bodyOf[reference] || bodyOf[reference] !== bodyOf[relation.role],
      )
      .map((edge) => [new Bond(scene, edge, true), new Bond(scene, edge, false)]);
    const bondsAt = roles.map((): BondPair[] => []);
    for (const [down, up] of this.bonds) {
      bondsAt[down.to].push([down, up]);
      bondsAt[up.to].push([up, down]);
    }
    this.bondsAt = bondsAt;
    this.regionEnds = [...roles.keys()].filter((role) =>
      bondsAt[role].some(([{ regions }]) => regions),
    );
    this.needs = new Needs(scene);
  }

  /** Whether the role, or another of its rigid group, is at an end of a region. */
  touchesRegion(role: number): boolean {
    const body = this.bodyOf[role];
    return this.regionEnds.some((end) => end === role || (body && this.bodyOf[end] === body));
  }

  /** How many members it takes to fit a body. One is trusted where a region needs the frame. */
  fewestToFit({ parts }: Body): number {
    return this.touchesRegion(parts[0].role) ? 1 : 2;
  }

  /** How far a role may lie from its predicted pose. */
  limitsOf(role: number): Limits {
    const part = this.bodyOf[role]?.parts.find((one) => one.role === role);
    return part?.limits ?? limitsOf(this.scene.roles[role], this.scene.tolerance);
  }
}
