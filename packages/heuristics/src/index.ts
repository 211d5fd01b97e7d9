export * from './between.js';
export * from './continuity.js';
export * from './declared.js';
export * from './solids.js';
export { default } from './plugin.js';
