import heuristicsPlugin from '@scenewise/heuristics';
import kinematicPlugin from '@scenewise/heuristics-kinematic';
import { ismPlugin } from '@scenewise/ism';
import { obstaclesPlugin } from '@scenewise/obstacles';
import type { Plugin } from '@scenewise/plugin-api';
import { createRegistry } from '@scenewise/registry';
import type { Registry } from '@scenewise/registry';
import { checkConfig } from './config.js';
import type { Config } from './config.js';
import { createInputs, formatsPlugin } from './inputs.js';
import type { Inputs } from './inputs.js';
import { createObstacles } from './obstacles.js';
import { listExtensions } from './extensions.js';
import type { ExtensionSummary } from './extensions.js';
import type { DetectOptions, Obstacles } from './obstacles.js';
import { createScenes } from './scenes.js';
import type { Scenes } from './scenes.js';
import { createStreamDetector } from './stream-detector.js';
import type { StreamDetector } from './stream-detector.js';

const builtIns: readonly Plugin[] = [
  ismPlugin,
  heuristicsPlugin,
  kinematicPlugin,
  obstaclesPlugin,
  formatsPlugin,
];

/** The configuration, with plugins as objects. `@scenewise/sdk/node` loads them by name. */
export interface ScenewiseOptions extends Omit<Config, 'plugins'> {
  plugins?: readonly Plugin[];
}

export interface Scenewise extends Inputs, Scenes, Obstacles {
  /** A detector for what `readFrames` gives. It treats a bag as one stream, and uses tf's mount. */
  streamDetector(options?: DetectOptions): StreamDetector;
  /** The built-in extensions and those of the given plugins. */
  registry: Registry;
  /** The same as plain data, with each extension's options. */
  extensions(): ExtensionSummary[];
}

/** Wires the built-in plugins and yours. Each call is independent of every other. */
export function createScenewise({ plugins = [], ...settings }: ScenewiseOptions = {}): Scenewise {
  const config = checkConfig(settings);
  const registry = createRegistry([...builtIns, ...plugins]);
  const obstacles = createObstacles(registry, config);
  return {
    registry,
    extensions: () => listExtensions(registry),
    ...createInputs(registry),
    ...createScenes(registry, config),
    ...obstacles,
    streamDetector: (options) => createStreamDetector(obstacles, config, options),
  };
}
