export { checkPlugin } from './check-plugin.js';
export * from './registry.js';
export type { Surroundings } from './services.js';
