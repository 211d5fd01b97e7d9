export * from './camera.js';
export * from './pose.js';
export * from './rotation.js';
export * from './vector.js';
