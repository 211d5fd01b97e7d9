export { Absence } from './absence.js';
export * from './check-frame.js';
export { scaleError } from './depth-unit.js';
export { directionArguments } from './directions.js';
export type { Directions } from './directions.js';
export * from './filters.js';
export * from './noise.js';
export * from './patch-smoothing.js';
export * from './sampler.js';
