export * from './record.js';
export * from './results.js';
export * from './serve.js';
export type * from './serve-options.js';
