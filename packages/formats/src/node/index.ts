export * from './files.js';
export * from './input-file.js';
