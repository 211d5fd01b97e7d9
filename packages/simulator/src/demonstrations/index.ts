export * from './kits.js';
export * from './mechanisms.js';
export * from './near-misses.js';
export * from './paper-scripts.js';
export * from './random-script.js';
export * from './staging.js';
export * from './inspections.js';
export * from './assemblies.js';
