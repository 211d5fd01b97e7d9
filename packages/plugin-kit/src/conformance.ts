import groundPlugin from '@scenewise/ground';
import heuristicsPlugin from '@scenewise/heuristics';
import kinematicPlugin from '@scenewise/heuristics-kinematic';
import ismPlugin from '@scenewise/ism';
import obstaclesPlugin from '@scenewise/obstacles';
import { defaultThreshold, extensionPoints } from '@scenewise/plugin-api';
import type {
  Configured,
  ExtensionPoint,
  Plugin,
  ProductOf,
  ReadOptions,
} from '@scenewise/plugin-api';
import { checkPlugin, createRegistry } from '@scenewise/registry';
import { describe, test } from 'vitest';
import type { Check } from './check.js';
import { classifierChecks, filterChecks, groundChecks, segmenterChecks } from './frame-checks.js';
import { readerChecks } from './reader-checks.js';
import type { SampleFiles } from './reader-checks.js';
import { heuristicChecks, raterChecks, selectorChecks } from './scene-checks.js';

export interface KitOptions {
  /** By an extension's short name: the options to create it with. */
  options?: Record<string, unknown>;
  /** Other plugins whose extensions it needs. The built-in ones are there already, but for the readers. */
  plugins?: readonly Plugin[];
  /** Samples for the plugin's readers. */
  files?: SampleFiles;
  /** What the samples do not say themselves, such as a camera. */
  readOptions?: ReadOptions;
}

/** A clause of the contract of one extension. */
export interface ExtensionCheck extends Check {
  extension: string;
}

const builtIns = [groundPlugin, heuristicsPlugin, kinematicPlugin, ismPlugin, obstaclesPlugin];
const timeoutMilliseconds = 60_000;

/** Every check that applies to the plugin. It throws at once if the plugin's shape is wrong. */
export function checksOf(
  plugin: Plugin,
  { options = {}, plugins = [], files = {}, readOptions = {} }: KitOptions = {},
): ExtensionCheck[] {
  const { name: own } = checkPlugin(plugin);
  const others = [...builtIns, ...plugins].filter(({ name }) => name !== own);
  const registry = createRegistry([plugin, ...others]);
  const suites: {
    [Point in ExtensionPoint]: (
      create: () => Configured<ProductOf<Point>>,
      name: string,
    ) => Check[];
  } = {
    heuristics: (create, name) =>
      heuristicChecks(
        create,
        registry.find('heuristics', name).extension.threshold ?? defaultThreshold,
      ),
    referenceSelectors: selectorChecks,
    raters: raterChecks,
    filters: filterChecks,
    groundFitters: groundChecks,
    segmenters: segmenterChecks,
    classifiers: classifierChecks,
    readers: (create) => readerChecks(create, files, readOptions),
  };
  const checksAt = <Point extends ExtensionPoint>(
    point: Point,
    suite: (typeof suites)[Point],
  ): ExtensionCheck[] =>
    Object.keys(plugin[point] ?? {}).flatMap((shortName) => {
      const name = `${own}/${shortName}`;
      const create = (): Configured<ProductOf<Point>> =>
        registry.create(point, name, Object.hasOwn(options, shortName) ? options[shortName] : {});
      return suite(create, name).map((check) => ({
        ...check,
        extension: `the ${extensionPoints[point].noun} ${name}`,
      }));
    });
  return (Object.keys(suites) as ExtensionPoint[]).flatMap((point) =>
    checksAt(point, suites[point]),
  );
}

/** Call this in a vitest file. It adds one test for each clause of each extension's contract. */
export function testPlugin(plugin: Plugin, options?: KitOptions): void {
  const checks = checksOf(plugin, options);
  describe(`the plugin ${plugin.name}`, () => {
    for (const { extension, clause, run } of checks)
      test(`${extension} ${clause}`, run, timeoutMilliseconds);
  });
}
