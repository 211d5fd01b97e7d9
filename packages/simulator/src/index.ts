export * from './depth/index.js';
export * from './random.js';
export * from './demonstrations/index.js';
export * from './flat/index.js';
