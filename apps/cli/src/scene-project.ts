import { createSceneTools } from '@scenewise/sdk';
import type { SceneTools } from '@scenewise/sdk';
import { loadProject } from '@scenewise/sdk/tooling';
import type { ProjectFlags } from './flags.js';

/** `openProject` for the scene commands, which start faster without the obstacle half. */
export async function openSceneProject({ config, plugin }: ProjectFlags): Promise<SceneTools> {
  return createSceneTools(await loadProject({ config, plugins: plugin }));
}
