export * from './frames/readers.js';
export * from './input-file.js';
export * from './json.js';
export { formatSteps, parseLine } from './poses/json-steps.js';
export * from './poses/read.js';
export * from './poses/readers.js';
export type { Step } from './poses/step.js';
export * from './scene-model.js';
export * from './text.js';
