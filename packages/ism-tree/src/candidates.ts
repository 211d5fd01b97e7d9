import { flatten, multiply, unflatten } from '@scenewise/geometry';
import type { InputObject } from '@scenewise/ism';
import type { SceneGraph } from './graph.js';
import type { Bridging } from './score.js';
import type { Candidate, Vertex } from './vertex.js';

/** An object whose label agrees with a role's. One object's offers stand next to each other. */
export interface Offer {
  role: number;
  object: InputObject;
  /**
   * Its candidates in each pass. Their bounds still hold when other objects have been taken, so
   * the search for a further instance does not start from nothing.
   */
  none: Candidate[] | undefined;
  shown: Candidate[] | undefined;
  any: Candidate[] | undefined;
}

/** What a scene's offers allow at best. */
export interface Prospect {
  /** The greatest belief that a match can have. */
  belief: number;
  /** The number of different objects. */
  objects: number;
  /** Whether any of them has a type. */
  typed: boolean;
}

/** Makes the offers the candidates of the graph's roles: those of a pass, or else new ones. */
export function enter(graph: SceneGraph, offers: readonly Offer[], pass?: Bridging): Prospect {
  for (const vertex of graph.roles) {
    vertex.candidates = [];
    vertex.contested = vertex.unoriented = false;
  }
  let [belief, objects, typed] = [0, 0, false];
  for (let at = 0; at < offers.length; at++) {
    const offer = offers[at];
    const { role, object } = offer;
    const vertex = graph.roles[role];
    if (vertex.candidates.length === 0) belief += vertex.belief;
    const candidates = pass
      ? (offer[pass] ??= candidatesOf(vertex, object))
      : candidatesOf(vertex, object);
    for (const candidate of candidates) vertex.candidates.push(candidate);
    if (at === 0 || offers[at - 1].object !== object) objects++;
    else vertex.contested = graph.roles[offers[at - 1].role].contested = true;
    vertex.unoriented ||= !object.oriented;
    typed ||= object.type !== '';
  }
  tally(graph);
  return { belief: Math.min(belief, objects), objects, typed };
}

function candidatesOf(vertex: Vertex, object: InputObject): Candidate[] {
  const candidate = { object, bounds: vertex.unknownBounds.slice() };
  return vertex.links.length > 1 ? spinsOf(vertex, candidate) : [candidate];
}

/** The candidates that can cast votes, each in every spin that could be meant. */
export function seedsAmong(vertex: Vertex, candidates: readonly Candidate[]): Candidate[] {
  const { links, spins } = vertex;
  const seeds = candidates.filter(({ object }) => object.oriented || links.length === 0);
  return spins && links.length === 1 ? seeds.flatMap((seed) => spinsOf(vertex, seed)) : seeds;
}

function spinsOf({ spins, unknownBounds }: Vertex, candidate: Candidate): Candidate[] {
  const { object } = candidate;
  if (!spins || !object.oriented) return [candidate];
  const { position, orientation } = unflatten(object.pose);
  return spins.map((turn) => ({
    object: { ...object, pose: flatten({ position, orientation: multiply(orientation, turn) }) },
    bounds: unknownBounds.slice(),
  }));
}

/** Takes away the role's candidates that can be seeds, once they have all been tried as such. */
export function withdrawSeeds(graph: SceneGraph, vertex: Vertex): void {
  vertex.candidates = vertex.unoriented
    ? vertex.candidates.filter(({ object }) => !object.oriented)
    : [];
  tally(graph);
}

function tally(graph: SceneGraph): void {
  for (const link of graph.links) {
    const { from, to } = link;
    const filled = from === to ? to.unoriented : to.candidates.length > 0;
    let available = filled ? to.belief : 0;
    let contested = filled && to.contested;
    for (const next of link.onward) {
      available += next.available;
      contested ||= next.contested;
    }
    link.available = available;
    link.contested = contested;
  }
}
