import { createScenewise } from '@scenewise/sdk';
import type { Scenewise, ScenewiseOptions } from '@scenewise/sdk';
import { expose, proxy } from 'comlink';
import { ObstacleSession } from './obstacles/session.js';
import { RobotSession } from './robot/session.js';
import { SceneSession } from './scenes/session.js';

/** The server makes this module from the user's configuration and plugins. */
const PROJECT = '/project.js';

async function openProject(): Promise<{ options: ScenewiseOptions; scenewise: Scenewise }> {
  const module = (await import(/* @vite-ignore */ PROJECT)) as { default: ScenewiseOptions };
  const scenewise = createScenewise(module.default);
  // For the browser's console, and for the benchmark.
  Object.assign(globalThis, { scenewise });
  return { options: module.default, scenewise };
}

let opening: ReturnType<typeof openProject> | undefined;
const project = (): ReturnType<typeof openProject> => (opening ??= openProject());

const api = {
  plugins: async () => (await project()).options.plugins?.map(({ name }) => name) ?? [],
  async scenes() {
    const { scenewise, options } = await project();
    return proxy(new SceneSession(scenewise, options.up));
  },
  async obstacles() {
    const { scenewise, options } = await project();
    return proxy(new ObstacleSession(scenewise, options.obstacles));
  },
  robot: () => proxy(new RobotSession()),
};

/** All that the page can ask of the worker. */
export type WorkerApi = typeof api;

expose(api);
