export { checkPlugin } from './check-plugin.js';
export * from './registry.js';
