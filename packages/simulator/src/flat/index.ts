export * from './flat.js';
export * from './footing.js';
export * from './localiser.js';
export * from './table-scenes.js';
export * from './odometry.js';
export { Walker } from './walker.js';
export type { Walk } from './walker.js';
