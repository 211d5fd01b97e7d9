import { rotate } from '@scenewise/geometry';
import { IsmGraph } from '@scenewise/ism';
import { gaugesOf } from '../conditions/joint-gauge.js';
import type { JointGauge } from '../conditions/joint-gauge.js';
import { edgesOf, rootOf } from '../model/model.js';
import type { Scene, TreeEdge } from '../model/model.js';
import { Needs } from '../model/needs.js';
import { limitsOf, toleranceAmong } from '../model/tolerances.js';
import type { Limits } from '../model/tolerances.js';
import type { Constraint } from './constraint.js';
import { DistanceConstraint } from './distance-constraint.js';
import { GroupConstraint } from './group-constraint.js';
import { RegionConstraint } from './region-constraint.js';
import { VoteConstraint } from './vote-constraint.js';

/** A scene as a list of constraints. It never changes, so any number of searches may share it. */
export class ScenePlan {
  readonly graph: IsmGraph;
  readonly edges: readonly TreeEdge[];
  readonly groups: readonly GroupConstraint[];
  /** In the order of their tests: groups give the poses that the others use, and distances are cheap. */
  readonly stages: readonly (readonly Constraint[])[];
  /** By role. */
  readonly groupOf: (GroupConstraint | undefined)[];
  readonly constraintsOn: Constraint[][];
  /** The roles at either end of a relation that regions decide. */
  readonly regionEnds: readonly number[];
  /** By role: the regions that hold it. */
  readonly holderOf: (RegionConstraint | undefined)[] = [];
  readonly needs: Needs;
  /** One for each hinge and slider. */
  readonly gauges: readonly JointGauge[];
  /** Whether one group holds all roles. */
  readonly isRigid: boolean;

  constructor(readonly scene: Scene) {
    const { roles, isms, tolerance } = scene;
    this.graph = new IsmGraph({
      roles,
      isms,
      tolerance,
      toleranceBetween: (a, b) => toleranceAmong([roles[a], roles[b]], tolerance, 'widest'),
    });
    this.edges = edgesOf(isms);
    this.groups = scene.groups.map((group, index) => new GroupConstraint(scene, group, index));
    const groupOf = (this.groupOf = roles.map((): GroupConstraint | undefined => undefined));
    for (const group of this.groups) for (const role of group.roles) groupOf[role] = group;
    this.isRigid = this.groups.at(0)?.parts.length === roles.length;

    const relations = this.edges
      .filter(
        ({ reference, relation }) =>
          !groupOf[reference] || groupOf[reference] !== groupOf[relation.role],
      )
      .map((edge) => new (edge.relation.regions ? RegionConstraint : VoteConstraint)(scene, edge));
    const distances = scene.ties.map((ranges) => new DistanceConstraint(scene, ranges));
    this.stages = [this.groups, distances, relations];
    this.constraintsOn = roles.map(() => []);
    for (const constraint of this.stages.flat())
      for (const role of constraint.roles) this.constraintsOn[role].push(constraint);

    const regions = relations.filter((one) => one instanceof RegionConstraint);
    for (const one of regions) this.holderOf[one.roles[1]] = one;
    const ends = regions.flatMap((one) => one.roles);
    this.regionEnds = [...new Set(ends)].sort((a, b) => a - b);
    for (const group of this.groups) group.trustsOne = ends.some((end) => groupOf[end] === group);
    const root = rootOf(scene);
    const rooted = groupOf[root];
    if (rooted && scene.up) rooted.up = rotate(rooted.partOf[root].orientation, scene.up.direction);
    this.needs = new Needs(scene);
    this.gauges = gaugesOf(scene);
  }

  /** How far a role may lie from its predicted pose. */
  limitsOf(role: number): Limits {
    const { roles, tolerance } = this.scene;
    return this.groupOf[role]?.partOf[role].limits ?? limitsOf(roles[role], tolerance);
  }
}
