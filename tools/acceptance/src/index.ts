export * from './scene-cases.js';
export * from './scene-oracle.js';
