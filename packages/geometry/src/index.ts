export * from './box.js';
export * from './camera.js';
export * from './check-pose.js';
export * from './flat-pose.js';
export * from './plane.js';
export * from './pose.js';
export * from './rotation.js';
export * from './vector.js';
