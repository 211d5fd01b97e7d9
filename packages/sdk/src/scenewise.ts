import { createMap } from '@scenewise/mapping';
import type { MapOptions, ObstacleMap } from '@scenewise/mapping';
import { createObstacleTools } from './obstacle-tools.js';
import type { ObstacleTools } from './obstacle-tools.js';
import { withScenes } from './scene-tools.js';
import type { SceneTools } from './scene-tools.js';
import type { ScenewiseOptions } from './setup.js';

export interface Scenewise extends SceneTools, ObstacleTools {
  /** A map that remembers what any number of cameras have detected. */
  map(options?: MapOptions): ObstacleMap;
}

/** Wires the built-in plugins and yours. Each call is independent of every other. */
export function createScenewise(options?: ScenewiseOptions): Scenewise {
  return { ...withScenes(createObstacleTools(options)), map: createMap };
}
