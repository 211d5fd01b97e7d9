export * from './blame.js';
export * from './extension.js';
export * from './frame.js';
export * from './obstacle-points.js';
export * from './plugin.js';
export type * from './reader.js';
export * from './reusable.js';
export type * from './scene.js';
export type * from './scene-points.js';
