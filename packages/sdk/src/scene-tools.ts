import { listExtensions } from './extensions.js';
import type { ExtensionSummary } from './extensions.js';
import { createScenes } from './scenes.js';
import type { Scenes } from './scenes.js';
import { createSetup } from './setup.js';
import type { ScenewiseOptions, Setup } from './setup.js';

export interface SceneTools extends Setup, Scenes {
  /** The registry's extensions as plain data, each with its options. */
  extensions(): ExtensionSummary[];
}

/** `createScenewise` without obstacle detection, whose code and models a bundle then leaves out. */
export function createSceneTools(options?: ScenewiseOptions): SceneTools {
  return withScenes(createSetup(options));
}

export function withScenes<Tools extends Setup>(tools: Tools): Tools & SceneTools {
  const { registry, config } = tools;
  return {
    ...tools,
    extensions: () => listExtensions(registry),
    ...createScenes(registry, config),
  };
}
