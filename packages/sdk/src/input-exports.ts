export { fileTree, inputFile, labelledAmong, labelsPathOf, openInput } from '@scenewise/formats';
export type { FileTree } from '@scenewise/formats';
export type { InputFile, ReadOptions, SourceFrame, TopicOptions } from '@scenewise/plugin-api';
export * from './frame-pipeline.js';
export type { RecordingOptions } from './inputs.js';
export { teach } from './labelled-sets.js';
export type { NamedLesson } from './labelled-sets.js';
export type { StreamDetector } from './stream-detector.js';
