export * from './frames/readers.js';
export * from './input-file.js';
export * from './text.js';
