export { checkNotAnInput, streamObservations, writeFileAtomically } from '@scenewise/formats/node';
export * from './load-plugin.js';
export * from './load-scenewise.js';
export * from './scene-files.js';
export * from './obstacle-files.js';
