export * from './classifier.js';
export * from './model.js';
export { defaultManifoldOptions } from './options.js';
export type { ManifoldOptions } from './options.js';
export * from './train.js';
