export { passOver } from './failures.js';
export type { Failure, Job, Listeners, PoolOptions, Sharing } from './job.js';
export { forbidExit } from './no-exit.js';
export * from './run.js';
