import { quote, ScenewiseError } from '@scenewise/errors';
import { distance } from '@scenewise/geometry';
import type { Trajectory } from '@scenewise/plugin-api';
import type { Choice, Scene } from '../model/model.js';
import type { Ambiguity } from '../cleaning/ambiguity.js';
import { sampleOf } from '../statistics.js';

/** Lists of types that may stand for each other. */
export type Alternatives = readonly (readonly string[])[];

/** The trajectories with every alternative at every place, and the choices among them by index. */
export interface Options {
  trajectories: Trajectory[];
  choices: Choice[];
}

/** So many of an object's steps tell where it stood. */
const comparedSteps = 16;

export function checkAlternatives(alternatives: Alternatives): Alternatives {
  const twice = alternatives.flat().find((type, at, types) => types.indexOf(type) < at);
  if (twice === undefined) return alternatives;
  throw new ScenewiseError(
    'invalid-option',
    `its alternatives name ${quote(twice)} twice. Put all that may stand for each other in one list.`,
  );
}

/** Those that a scene was learnt with. Each choice has a role for every type of its list. */
export function alternativesIn({ choices = [], roles }: Scene): Alternatives {
  const lists = choices.map((choice) => choice.roles.map((role) => roles[role].type).sort());
  return lists.filter((types, at) => lists.findIndex(([first]) => first === types[0]) === at);
}

/**
 * Sorts the objects of each list into places, such as the two of a table for two. An alternative
 * that was not shown at a place gets the trajectory of one that was.
 */
export function optionsAmong(
  shown: readonly Trajectory[],
  alternatives: Alternatives,
  metres: number,
  ambiguityOf: (type: string) => Ambiguity | undefined,
): Options {
  const trajectories = [...shown];
  const choices = alternatives.flatMap((types) => {
    const own = shown.filter(({ type }) => types.includes(type));
    const apart = gapsAmong(shown.filter((one) => !own.includes(one)));
    const places = placesOf(own, apart);
    // One of each, side by side and never in each other's places, shows where each would go.
    const together =
      places.length > 1 &&
      own.every((one, at) =>
        own.slice(0, at).every((other) => other.type !== one.type && apart(one, other) > metres),
      );
    return (together ? [own] : places).map((place): Choice => {
      const roles = types.map((type) => {
        const known = place.find((one) => one.type === type);
        if (known) return shown.indexOf(known);
        const traits = ambiguityOf(type) ?? own.find((one) => one.type === type) ?? place[0];
        const { symmetry, unoriented = place[0].unoriented } = traits;
        return trajectories.push({ ...place[0], symmetry, unoriented, type, id: '' }) - 1;
      });
      return { roles: roles.sort((a, b) => a - b), ...(together && { together }) };
    });
  });
  return { trajectories, choices };
}

type Gap = (a: Trajectory, b: Trajectory) => number;

/** Objects of different types that no step shows together share a place, the nearest first. */
function placesOf(objects: readonly Trajectory[], apart: Gap): Trajectory[][] {
  const placeOf = new Map(objects.map((one) => [one, [one]]));
  const clash = (a: Trajectory, b: Trajectory): boolean =>
    a.type === b.type || a.poses.some((pose, t) => pose && b.poses[t]);
  const pairs = objects
    .flatMap((a, at) => objects.slice(0, at).map((b) => ({ a, b, metres: apart(a, b) })))
    .sort((one, other) => one.metres - other.metres);
  for (const { a, b } of pairs) {
    const [one, other] = [a, b].map((object) => placeOf.get(object) ?? []);
    if (one.some((own) => other.some((rival) => clash(own, rival)))) continue;
    for (const object of one) placeOf.set(object, other);
    other.push(...one);
  }
  return [...new Set(placeOf.values())];
}

/** How near two objects came to one place, told by their distances from the scene's other objects. */
function gapsAmong(landmarks: readonly Trajectory[]): Gap {
  const stepsOf = ({ poses }: Trajectory): readonly number[] =>
    sampleOf(
      [...poses.keys()].filter((t) => poses[t]),
      comparedSteps,
    );
  const metresAt = (t: number, { poses }: Trajectory, other: Trajectory): number =>
    poses[t] && other.poses[t] ? distance(poses[t].position, other.poses[t].position) : NaN;
  return (a, b) => {
    const gapOf = (s: number, t: number): number =>
      s === t
        ? metresAt(t, a, b)
        : Math.max(
            0,
            ...landmarks.map(
              (other) => Math.abs(metresAt(s, a, other) - metresAt(t, b, other)) || 0,
            ),
          );
    return Math.min(...stepsOf(a).flatMap((s) => stepsOf(b).map((t) => gapOf(s, t))));
  };
}
