import { quote, ScenewiseError } from '@scenewise/errors';
import { distance } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Trajectory } from '@scenewise/plugin-api';
import { munkres } from 'munkres';
import type { Choice, Scene } from '../model.js';
import { layoutsOf } from '../prediction/layouts.js';
import type { Ambiguity } from './ambiguity.js';

/** Lists of types that may stand for each other. */
export type Alternatives = readonly (readonly string[])[];

export function checkAlternatives(alternatives: Alternatives): Alternatives {
  const twice = alternatives.flat().find((type, at, types) => types.indexOf(type) < at);
  if (twice === undefined) return alternatives;
  throw new ScenewiseError(
    'invalid-option',
    `its alternatives name ${quote(twice)} twice. Put all that may stand for each other in one list.`,
  );
}

/** Those that a scene was learnt with. */
export function alternativesIn({ choices = [], roles }: Scene): Alternatives {
  const lists: Set<string>[] = [];
  for (const choice of choices) {
    const types = choice.roles.map((role) => roles[role].type);
    const list = lists.find((known) => types.some((type) => known.has(type)));
    if (list) types.forEach((type) => list.add(type));
    else lists.push(new Set(types));
  }
  return lists.map((list) => [...list]);
}

/** An alternative that was never shown belongs where the first shown one of its list stood. */
export function standInsFor(
  shown: readonly Trajectory[],
  alternatives: Alternatives,
  ambiguityOf: (type: string) => Ambiguity | undefined,
): Trajectory[] {
  const ofType = (type: string): Trajectory[] => shown.filter((one) => one.type === type);
  return alternatives.flatMap((types) => {
    const models = types.map(ofType).find(({ length }) => length > 0) ?? [];
    return types
      .filter((type) => ofType(type).length === 0)
      .flatMap((type) => models.map((model) => ({ ...model, ...ambiguityOf(type), type, id: '' })));
  });
}

/** The scene with a choice at each place where alternatives stand: a table for two has two. */
export function withChoices(
  { choices: known, ...scene }: Scene,
  alternatives: Alternatives,
  shown: readonly Trajectory[],
): Scene {
  if (alternatives.length === 0) return scene;
  const places = layoutsOf(scene).at(-1)?.poses as Pose[];
  const choices = alternatives.flatMap((types): Choice[] => {
    const lists: number[][] = [];
    for (const type of types) {
      const roles = [...scene.roles.keys()].filter((role) => scene.roles[role].type === type);
      const costs = roles.map((role) =>
        lists.map(([first]) => distance(places[role].position, places[first].position)),
      );
      const pairs = new Map(roles.length * lists.length > 0 ? munkres(costs) : []);
      for (const [at, role] of roles.entries())
        (lists[pairs.get(at) ?? -1] ?? lists[lists.push([]) - 1]).push(role);
    }
    const own = shown.filter(({ type }) => types.includes(type));
    const together =
      own.at(0)?.poses.some((_, t) => own.filter(({ poses }) => poses[t]).length > lists.length) ||
      known?.some((choice) => choice.together && types.includes(scene.roles[choice.roles[0]].type));
    return lists
      .filter(({ length }) => length > 1)
      .map((roles) => ({ roles, ...(together && { together }) }));
  });
  return choices.length > 0 ? { ...scene, choices } : scene;
}
