import type { Scenewise } from '@scenewise/sdk';
import { loadScenewise } from '@scenewise/sdk/node';
import type { ProjectFlags } from './flags.js';

/** Scenewise with the configuration and plugins that the flags name. */
export function openProject({ config, plugin }: ProjectFlags): Promise<Scenewise> {
  return loadScenewise({ config, plugins: plugin });
}
