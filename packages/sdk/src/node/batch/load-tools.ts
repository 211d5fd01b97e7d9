import { createObstacleTools } from '../../obstacle-tools.js';
import type { ObstacleTools } from '../../obstacle-tools.js';
import { loadProject } from '../project.js';
import type { LoadOptions } from '../project.js';

/** The part of `loadScenewise` that a batch of frames needs. */
export async function loadTools(options?: LoadOptions): Promise<ObstacleTools> {
  return createObstacleTools(await loadProject(options));
}
