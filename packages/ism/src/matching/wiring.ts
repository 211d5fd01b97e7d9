import { flatten, identity, invertFlat } from '@scenewise/geometry';
import type { FlatPose, Quat, Symmetry } from '@scenewise/geometry';
import type { ObjectLabel, Tolerance } from '@scenewise/plugin-api';
import type { Relation } from '../relation.js';
import { RegionTable } from '../region-table.js';
import { turnsOf } from '../spins.js';
import { VoteTable } from '../vote-table.js';
import { StepSets } from './step-sets.js';
import type { Link, Vertex } from './vertex.js';

/** ISMs that are joined through their references. One ISM alone is a tree too. */
export interface IsmTree {
  tolerance: Tolerance;
  roles: readonly (ObjectLabel & { belief: number; symmetry?: Symmetry })[];
  /** Children before parents. Each relation leads from `reference` to the cluster that `role` leads. */
  isms: readonly { reference: number; relations: readonly (Relation & { role: number })[] }[];
  /** For relations that are not verified with `tolerance`. */
  toleranceBetween?: (reference: number, role: number) => Tolerance;
}

export interface Wiring {
  /** The roles, and then the hubs. */
  vertices: readonly Vertex[];
  /** Every vertex, before its children. Among siblings, those that are quickest to match lead. */
  preorder: readonly Vertex[];
  /** Every link, after all links of its branch. */
  links: readonly Link[];
}

type Draft<Part> = { -readonly [Key in keyof Part]: Part[Key] };

interface Edge {
  parent: Draft<Vertex>;
  child: Draft<Vertex>;
  relation?: Relation & { role: number };
  tolerance: Tolerance;
  twoWay: boolean;
}

/** Sampling a continuous spin misplaces a neighbour by at most this share of the tolerance. */
const spinShare = 0.2;
const [fewestSpins, mostSpins] = [72, 720];

const inPlace = [flatten(identity())];

/** An ISM's reference is one of its objects (section IV-A), so a tree of ISMs is one over roles. */
export function wire(tree: IsmTree): Wiring {
  const vertices = tree.roles.map(({ belief, symmetry }, role) =>
    vertexOf(role, role, belief, symmetry),
  );
  connect(edgesOf(tree, vertices));

  const effort = ({ down, symmetry }: Vertex): number =>
    down.length + (symmetry ? vertices.length : 0);
  const preorder: Vertex[] = [];
  const stack: Vertex[] = [vertices[tree.isms.at(-1)?.reference ?? 0]];
  for (let vertex = stack.pop(); vertex; vertex = stack.pop()) {
    preorder.push(vertex);
    stack.push(...vertex.down.map(({ to }) => to).sort((a, b) => effort(b) - effort(a)));
  }
  const downward = preorder.flatMap(({ down }) => down);
  const self = new VoteTable(inPlace, { tolerance: tree.tolerance });
  const links = [...downward.toReversed(), ...downward.map(({ back }) => back)].flatMap((link) =>
    branchOf(link, self),
  );
  links.forEach((link, id) => (link.id = id));
  for (const vertex of vertices)
    vertex.spins = vertex.symmetry && spinsOf(vertex, vertex.symmetry, tree.tolerance);
  return { vertices, preorder, links };
}

function vertexOf(id: number, role: number, belief: number, symmetry?: Symmetry): Draft<Vertex> {
  const isHub = id !== role;
  return {
    id,
    role,
    isHub,
    belief,
    symmetry,
    links: [],
    down: [],
    up: undefined,
    unknownBounds: [],
    unknownHits: [],
    spins: undefined,
  };
}

function linkOf(
  from: Vertex,
  to: Vertex,
  table: VoteTable,
  relation = -1,
  steps = StepSets.always,
): Draft<Link> {
  const slot = from === to ? -1 : from.links.length;
  const unseen = relation < 0 ? 0 : 1;
  // A link that stays in place is its own way back.
  const link: Draft<Link> = {
    id: -1,
    slot,
    from,
    to,
    table,
    steps,
    relation,
    unseen,
    onward: [],
    bridged: [],
    back: from.links[0],
  };
  link.back = link;
  return link;
}

/** Adds the hubs to `vertices`. */
function edgesOf(
  { isms, tolerance, toleranceBetween }: IsmTree,
  vertices: Draft<Vertex>[],
): Edge[] {
  return isms.flatMap(({ reference, relations }) => {
    // Among more than two children, all must agree with one pose of the reference (section IV-B),
    // and the reference object is verified against that pose like any other.
    const twoWay = relations.length === 1;
    const parent = twoWay ? vertices[reference] : vertexOf(vertices.length, reference, 0);
    const edges = relations.map((relation) => ({
      parent,
      child: vertices[relation.role],
      relation,
      tolerance: toleranceBetween?.(reference, relation.role) ?? tolerance,
      twoWay,
    }));
    if (twoWay) return edges;
    vertices.push(parent);
    const own = toleranceBetween?.(reference, reference) ?? tolerance;
    return [{ parent: vertices[reference], child: parent, tolerance: own, twoWay }, ...edges];
  });
}

function connect(edges: readonly Edge[]): void {
  const degrees = new Map<Vertex, number>();
  for (const end of edges.flatMap(({ parent, child }) => [parent, child]))
    degrees.set(end, (degrees.get(end) ?? 0) + 1);
  for (const { parent, child, relation, tolerance, twoWay } of edges) {
    const votes = relation?.votes ?? inPlace;
    const steps = relation && new StepSets(votes.length, relation.shown);
    const join = (from: Draft<Vertex>, to: Vertex, poses: FlatPose[]): Draft<Link> => {
      // At a leaf any spin will do. Elsewhere all relations must agree on one, so each is a candidate.
      const symmetry = degrees.get(to) === 1 ? to.symmetry : undefined;
      const regions = relation?.regions;
      const table = regions
        ? new RegionTable(poses, {
            tolerance,
            regions,
            downward: to === child,
            symmetry: child.symmetry,
          })
        : new VoteTable(poses, { tolerance, twoWay, symmetry });
      const link = linkOf(from, to, table, relation?.role, steps);
      from.links = [...from.links, link];
      from.unknownBounds = [...from.unknownBounds, NaN, NaN];
      from.unknownHits = [...from.unknownHits, undefined];
      return link;
    };
    const [down, up] = [join(parent, child, votes), join(child, parent, votes.map(invertFlat))];
    [down.back, up.back] = [up, down];
    parent.down = [...parent.down, down];
    child.up = up;
  }
}

/** The link, after the one by which an object with no orientation may fill its end. */
function branchOf(link: Draft<Link>, inPlaceTable: VoteTable): Draft<Link>[] {
  link.onward = link.bridged = link.to.links.filter((next) => next !== link.back);
  if (link.onward.length === 0 || link.to.isHub) return [link];
  const self = linkOf(link.to, link.to, inPlaceTable);
  link.bridged = [...link.onward, self];
  return [self, link];
}

function spinsOf({ links }: Vertex, symmetry: Symmetry, { metres }: Tolerance): Quat[] {
  const { fold } = symmetry;
  const reachOf = ({ table, onward }: Link): number =>
    table.farthest + Math.max(0, ...onward.map((next) => next.table.farthest));
  const needed = (Math.PI * Math.max(0, ...links.map(reachOf))) / (spinShare * metres);
  return turnsOf(
    symmetry,
    fold === 'continuous' ? Math.min(mostSpins, Math.max(fewestSpins, Math.ceil(needed))) : fold,
  );
}
