export * from './check-frame.js';
export * from './filters.js';
export * from './noise.js';
export * from './patch-smoothing.js';
export * from './sampler.js';
