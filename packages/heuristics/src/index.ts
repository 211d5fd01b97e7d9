export * from './continuity.js';
export * from './declared.js';
export { default } from './plugin.js';
