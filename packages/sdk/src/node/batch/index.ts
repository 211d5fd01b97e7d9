export type { Failure } from '../pool/index.js';
export type { FileDetection } from './jobs.js';
export * from './labelled-folders.js';
export type * from './options.js';
export { detectFiles } from './run.js';
export * from './open-pipeline.js';
