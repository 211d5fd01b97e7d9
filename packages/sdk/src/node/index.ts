export { checkNotAnInput, streamObservations, writeFileAtomically } from '@scenewise/formats/node';
export { openFile } from '@scenewise/formats/node';
export * from './load-plugin.js';
export * from './load-scenewise.js';
export * from './record.js';
export * from './result-files.js';
export * from './scene-files.js';
export * from './serve.js';
export * from './obstacle-files.js';
