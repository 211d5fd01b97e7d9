import type { Linkage } from '@scenewise/ism-tree';
import { defaultThreshold } from '@scenewise/plugin-api';
import { guardHeuristic } from '@scenewise/plugin-api/host';
import type { Configured, ReferenceSelector } from '@scenewise/plugin-api';
import type { Registry } from '@scenewise/registry';
import { needOf } from './config-parts.js';
import type { Config } from './config.js';

const defaultHeuristic = 'heuristics/direction-continuity';

/** The extensions that learn scenes: the named heuristics or else the configured ones, and the selector. */
export function learnersOf(
  registry: Registry,
  config: Config,
  names: readonly string[] | undefined,
  onWarning?: (message: string) => void,
): { linkages: Linkage[]; selector: Configured<ReferenceSelector> } {
  const fullName = (name: string): string => registry.find('heuristics', name).name;
  const byFullName = <Value>(entries: Record<string, Value> = {}): Map<string, Value> =>
    new Map(Object.entries(entries).map(([name, value]) => [fullName(name), value]));
  const [options, thresholds] = [byFullName(config.heuristics), byFullName(config.thresholds)];
  const chosen = names?.map(fullName) ?? (config.heuristics ? options.keys() : [defaultHeuristic]);
  const { heuristics, selector } = registry.assemble(
    {
      heuristics: Array.from(new Set(chosen), (name) =>
        needOf('heuristics', { name, options: options.get(name) }),
      ),
      selector: needOf('referenceSelectors', config.referenceSelector ?? 'ism/steadiest'),
    },
    { onWarning },
  );
  const linkages = heuristics.map(({ product, ...created }) => {
    const { threshold = defaultThreshold, binding } = registry.find(
      'heuristics',
      created.name,
    ).extension;
    return {
      ...created,
      product: guardHeuristic(product),
      threshold: thresholds.get(created.name) ?? threshold,
      binding,
    };
  });
  return { linkages, selector };
}
