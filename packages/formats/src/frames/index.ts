export * from './camera-info.js';
export * from './camera-yaml.js';
export * from './image-frame.js';
export * from './png.js';
export * from './read-frame.js';
export * from './swissranger.js';
