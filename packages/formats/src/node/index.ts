export * from './files.js';
export * from './input-file.js';
export * from './stream-observations.js';
export * from './outputs.js';
export * from './write-file.js';
export * from './lock.js';
export * from './scene-models.js';
