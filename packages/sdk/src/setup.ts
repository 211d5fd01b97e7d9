import heuristicsPlugin from '@scenewise/heuristics';
import kinematicPlugin from '@scenewise/heuristics-kinematic';
import ismPlugin from '@scenewise/ism';
import type { Plugin } from '@scenewise/plugin-api';
import { createRegistry } from '@scenewise/registry';
import type { Registry } from '@scenewise/registry';
import { checkConfig } from './config.js';
import type { Config } from './config.js';
import { createInputs, formatsPlugin } from './inputs.js';
import type { Inputs } from './inputs.js';

/** The configuration, with plugins as objects. `@scenewise/sdk/node` loads them by name. */
export interface ScenewiseOptions extends Omit<Config, 'plugins'> {
  plugins?: readonly Plugin[];
}

/** What scene recognition and obstacle detection both build on. */
export interface Setup extends Inputs {
  /** The checked configuration. */
  config: Config;
  /** The built-in extensions and those of the given plugins. */
  registry: Registry;
}

export function createSetup({ plugins = [], ...settings }: ScenewiseOptions = {}): Setup {
  const config = Object.keys(settings).length > 0 ? checkConfig(settings) : {};
  const registry = createRegistry([
    ismPlugin,
    heuristicsPlugin,
    kinematicPlugin,
    formatsPlugin,
    ...plugins,
  ]);
  return { config, registry, ...createInputs(registry) };
}
