export * from './conformance.js';
export { demonstrations } from './demonstrations.js';
export type { Demonstration } from './demonstrations.js';
