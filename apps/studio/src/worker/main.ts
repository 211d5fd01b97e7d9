// The worker holds no work of the user's. Each call brings all that it depends on, so the page may
// end a worker at any moment, to cancel a job or to load an edited plugin, and start another.
import { expose } from 'comlink';
import * as obstacles from './obstacles/api.js';
import { catalogue, describeFault } from './project.js';
import * as robot from './robot/api.js';
import * as scenes from './scenes/api.js';

const api = { catalogue, ...scenes, ...obstacles, ...robot };

/** All that the page can ask of the worker. */
export type WorkerApi = typeof api;

const described =
  (call: (...args: never[]) => unknown) =>
  async (...args: never[]): Promise<unknown> => {
    try {
      return await call(...args);
    } catch (cause) {
      throw new Error(await describeFault(cause), { cause });
    }
  };

expose(Object.fromEntries(Object.entries(api).map(([name, call]) => [name, described(call)])));
