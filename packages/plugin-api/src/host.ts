// What a host needs to call plugins and hold them to their contracts. Plugins have no use for it.
export * from './blame.js';
export * from './scene-contracts.js';
export { seededRandom } from './seeded-random.js';
export { guardHeuristic } from './unchanged.js';
