import groundPlugin from '@scenewise/ground';
import { createMap } from '@scenewise/mapping';
import type { MapOptions, ObstacleMap } from '@scenewise/mapping';
import obstaclesPlugin from '@scenewise/obstacles';
import { createObstacles } from './obstacles.js';
import type { DetectOptions, Obstacles } from './obstacles.js';
import { createSceneTools } from './scene-tools.js';
import type { SceneTools, ScenewiseOptions } from './scene-tools.js';
import { createStreamDetector } from './stream-detector.js';
import type { StreamDetector } from '@scenewise/serving';

export interface Scenewise extends SceneTools, Obstacles {
  /** A detector for what `readFrames` gives. It treats a bag as one stream, and uses tf's mount. */
  streamDetector(options?: DetectOptions): StreamDetector;
  /** A map that remembers what any number of cameras have detected. */
  map(options?: MapOptions): ObstacleMap;
}

/** Wires the built-in plugins and yours. Each call is independent of every other. */
export function createScenewise({ plugins = [], ...settings }: ScenewiseOptions = {}): Scenewise {
  const tools = createSceneTools({
    ...settings,
    plugins: [groundPlugin, obstaclesPlugin, ...plugins],
  });
  const obstacles = createObstacles(tools.registry, tools.config);
  return {
    ...tools,
    ...obstacles,
    streamDetector: (options) => createStreamDetector(obstacles, tools.config, options),
    map: createMap,
  };
}
