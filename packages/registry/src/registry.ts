import { quote, ScenewiseError } from '@scenewise/errors';
import { extensionPoints } from '@scenewise/plugin-api';
import type {
  Configured,
  ExtensionPoint,
  Extensions,
  Need,
  Plugin,
  ProductOf,
} from '@scenewise/plugin-api';
import { checkPlugin, points } from './check-plugin.js';
import type { Surroundings } from './services.js';
import { Wiring } from './wiring.js';

/** One registered extension. */
export interface Registration<Point extends ExtensionPoint> {
  /** The full name, `plugin/extension`. */
  name: string;
  shortName: string;
  extension: Extensions[Point];
}

/** The parts of a pipeline by their keys: one extension each, or a list of them. */
export type Plan = Record<string, Need | readonly Need[]>;

type Built<Part> =
  Part extends Need<infer Point>
    ? Configured<ProductOf<Point>>
    : Part extends readonly (infer One)[]
      ? Built<One>[]
      : never;

/** The extensions of a set of plugins. A name is a full name, or a short one that is unique. */
export interface Registry {
  list<Point extends ExtensionPoint>(point: Point): Registration<Point>[];
  find<Point extends ExtensionPoint>(point: Point, name: string): Registration<Point>;
  /** Checks the options, and makes a new product with them and with all that it needs. */
  create<Point extends ExtensionPoint>(
    point: Point,
    name: string,
    options?: unknown,
  ): Configured<ProductOf<Point>>;
  /** `create` for every part of a pipeline. */
  assemble<const Parts extends Plan>(
    plan: Parts,
    surroundings?: Surroundings,
  ): { [Key in keyof Parts]: Built<Parts[Key]> };
}

/** Checks the plugins and registers them in a container of their own. */
export function createRegistry(plugins: readonly Plugin[]): Registry {
  const registrations = new Map(points.map((point) => [point, [] as unknown[]]));
  const list: Registry['list'] = <Point extends ExtensionPoint>(point: Point) => [
    ...(registrations.get(point) as Registration<Point>[]),
  ];
  const find: Registry['find'] = (point, name) => pick(point, list(point), name);
  const wiring = new Wiring((point, name) => find(point, name).name);

  const names = new Set<string>();
  for (const plugin of [...new Set(plugins)].map(checkPlugin)) {
    if (names.has(plugin.name)) {
      const message = `Two plugins are named ${quote(plugin.name)}. Rename or remove one.`;
      throw new ScenewiseError('invalid-plugin', message);
    }
    names.add(plugin.name);
    for (const point of points) {
      for (const [shortName, extension] of Object.entries<Extensions[ExtensionPoint]>(
        plugin[point] ?? {},
      )) {
        const name = `${plugin.name}/${shortName}`;
        registrations.get(point)?.push({ name, shortName, extension });
        wiring.register(point, name, extension);
      }
    }
  }

  return {
    list,
    find,
    create: (point, name, options) => wiring.build({ point, name, options }, {}) as never,
    assemble(plan, surroundings = {}) {
      const build = (part: Plan[string]): unknown =>
        'point' in part ? wiring.build(part, surroundings) : part.map(build);
      return Object.fromEntries(
        Object.entries(plan).map(([key, part]) => [key, build(part)]),
      ) as never;
    },
  };
}

function pick<Point extends ExtensionPoint>(
  point: Point,
  known: Registration<Point>[],
  name: string,
): Registration<Point> {
  const matches = known.filter((entry) => entry.name === name || entry.shortName === name);
  if (matches.length === 1) return matches[0];
  const { noun } = extensionPoints[point];
  const namesOf = (entries: typeof known): string => entries.map((entry) => entry.name).join(', ');
  throw new ScenewiseError(
    'unknown-extension',
    matches.length === 0
      ? `There is no ${noun} named ${quote(name)}. Known: ${namesOf(known) || 'none'}.`
      : `More than one ${noun} is named ${quote(name)}. Give a full name: ${namesOf(matches)}.`,
  );
}
