export * from './members.js';
export * from './normalised-patch.js';
export * from './patch-size.js';
export * from './range-clusters.js';
export * from './regular-patches.js';
