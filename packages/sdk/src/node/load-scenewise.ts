import { createScenewise } from '../scenewise.js';
import type { Scenewise } from '../scenewise.js';
import { loadProject } from './project.js';
import type { LoadOptions } from './project.js';

/** `createScenewise`, with the configuration file and plugins of the user's project. */
export async function loadScenewise(options?: LoadOptions): Promise<Scenewise> {
  return createScenewise(await loadProject(options));
}
