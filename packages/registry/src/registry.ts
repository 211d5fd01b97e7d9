import './reflect.js';
import { isRecord, quote, ScenewiseError } from '@scenewise/errors';
import { extensionPoints, pluginBreach, pluginCrash } from '@scenewise/plugin-api';
import type { Configured, Extension, ExtensionPoint } from '@scenewise/plugin-api';
import type { Extensions, Plugin, ProductOf } from '@scenewise/plugin-api';
import { container as rootContainer } from 'tsyringe';
import { checkOptions } from './check-options.js';
import { checkPlugin, points } from './check-plugin.js';

/** One registered extension. */
export interface Registration<Point extends ExtensionPoint> {
  /** The full name, `plugin/extension`. */
  name: string;
  shortName: string;
  extension: Extensions[Point];
}

/** The extensions of a set of plugins. A name is a full name, or a short one that is unique. */
export interface Registry {
  list<Point extends ExtensionPoint>(point: Point): Registration<Point>[];
  find<Point extends ExtensionPoint>(point: Point, name: string): Registration<Point>;
  /** Checks the options, and makes a new product with them. */
  create<Point extends ExtensionPoint>(
    point: Point,
    name: string,
    options?: unknown,
  ): Configured<ProductOf<Point>>;
}

const tokenOf = (point: ExtensionPoint): symbol => Symbol.for(`scenewise.${point}`);

/** Checks the plugins and registers them in a container of their own. */
export function createRegistry(plugins: readonly Plugin[]): Registry {
  const container = rootContainer.createChildContainer();
  const names = new Set<string>();
  for (const plugin of [...new Set(plugins)].map(checkPlugin)) {
    if (names.has(plugin.name)) {
      const message = `Two plugins are named ${quote(plugin.name)}. Rename or remove one.`;
      throw new ScenewiseError('invalid-plugin', message);
    }
    names.add(plugin.name);
    for (const point of points) {
      for (const [shortName, extension] of Object.entries<unknown>(plugin[point] ?? {})) {
        const registration = { name: `${plugin.name}/${shortName}`, shortName, extension };
        container.register(tokenOf(point), { useFactory: () => registration });
      }
    }
  }

  const list: Registry['list'] = (point) =>
    container.isRegistered(tokenOf(point)) ? container.resolveAll(tokenOf(point)) : [];
  const find: Registry['find'] = (point, name) => pick(point, list(point), name);
  return {
    list,
    find,
    create: (point, name, options = {}) => configure(point, find(point, name), options),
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

function configure<Point extends ExtensionPoint>(
  point: Point,
  { name, extension }: { name: string; extension: Extension<unknown> },
  given: unknown,
): Configured<ProductOf<Point>> {
  const options = checkOptions(name, extension, given);
  let product: unknown;
  try {
    product = extension.create(options);
  } catch (error) {
    throw pluginCrash(name, `create(${quote(options)})`, error);
  }
  for (const method of extensionPoints[point].methods as readonly string[]) {
    if (!isRecord(product) || typeof product[method] !== 'function') {
      throw pluginBreach(name, 'create()', product, `an object with a "${method}" method`);
    }
  }
  return { name, options, product: product as ProductOf<Point> };
}
