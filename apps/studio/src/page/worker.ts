import { wrap } from 'comlink';
import type { WorkerApi } from '../worker/main.js';

const thread = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });

/** All computing happens there. */
export const worker = wrap<WorkerApi>(thread);

/** The names of the user's plugins. It rejects when the worker or the project cannot load. */
export const started = new Promise<string[]>((resolve, reject) => {
  thread.addEventListener('error', () => reject(new Error('The worker did not load.')));
  worker.plugins().then(resolve, reject);
});
