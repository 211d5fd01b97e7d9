import heuristicsPlugin from '@scenewise/heuristics';
import kinematicPlugin from '@scenewise/heuristics-kinematic';
import ismPlugin from '@scenewise/ism';
import type { Plugin } from '@scenewise/plugin-api';
import { createRegistry } from '@scenewise/registry';
import type { Registry } from '@scenewise/registry';
import { checkConfig } from './config.js';
import type { Config } from './config.js';
import { listExtensions } from './extensions.js';
import type { ExtensionSummary } from './extensions.js';
import { createInputs, formatsPlugin } from './inputs.js';
import type { Inputs } from './inputs.js';
import { createScenes } from './scenes.js';
import type { Scenes } from './scenes.js';

/** The configuration, with plugins as objects. `@scenewise/sdk/node` loads them by name. */
export interface ScenewiseOptions extends Omit<Config, 'plugins'> {
  plugins?: readonly Plugin[];
}

export interface SceneTools extends Inputs, Scenes {
  /** The checked configuration. */
  config: Config;
  /** The built-in extensions and those of the given plugins. */
  registry: Registry;
  /** The same as plain data, with each extension's options. */
  extensions(): ExtensionSummary[];
}

/** `createScenewise` without obstacle detection, whose code and models a bundle then leaves out. */
export function createSceneTools({ plugins = [], ...settings }: ScenewiseOptions = {}): SceneTools {
  const config = Object.keys(settings).length > 0 ? checkConfig(settings) : {};
  const registry = createRegistry([
    ismPlugin,
    heuristicsPlugin,
    kinematicPlugin,
    formatsPlugin,
    ...plugins,
  ]);
  return {
    config,
    registry,
    extensions: () => listExtensions(registry),
    ...createInputs(registry),
    ...createScenes(registry, config),
  };
}
