import groundPlugin from '@scenewise/ground';
import obstaclesPlugin from '@scenewise/obstacles';
import type { StreamDetector } from '@scenewise/serving';
import { createObstacles } from './obstacles.js';
import type { DetectOptions, Obstacles } from './obstacles.js';
import { createSetup } from './setup.js';
import type { ScenewiseOptions, Setup } from './setup.js';
import { createStreamDetector } from './stream-detector.js';

export interface ObstacleTools extends Setup, Obstacles {
  /** A detector for what `readFrames` gives. It treats a bag as one stream, and uses tf's mount. */
  streamDetector(options?: DetectOptions): StreamDetector;
}

/** `createScenewise` without scenes and maps, whose code a batch of frames then need not load. */
export function createObstacleTools({
  plugins = [],
  ...settings
}: ScenewiseOptions = {}): ObstacleTools {
  const setup = createSetup({ ...settings, plugins: [groundPlugin, obstaclesPlugin, ...plugins] });
  const obstacles = createObstacles(setup.registry, setup.config);
  return {
    ...setup,
    ...obstacles,
    streamDetector: (options) => createStreamDetector(obstacles, setup.config, options),
  };
}
