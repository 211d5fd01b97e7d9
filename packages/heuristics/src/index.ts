export * from './continuity.js';
export { default } from './plugin.js';
