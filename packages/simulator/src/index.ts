export * from './depth/index.js';
export * from './random.js';
