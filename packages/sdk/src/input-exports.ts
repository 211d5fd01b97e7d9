export { fileTree, inputFile, openInput } from '@scenewise/formats';
export type { FileTree } from '@scenewise/formats';
export type { InputFile, ReadOptions, SourceFrame, TopicOptions } from '@scenewise/plugin-api';
export type { PlacedFrame } from '@scenewise/ros';
export * from './frame-mapping.js';
export * from './frame-pipeline.js';
export type { RecordingOptions } from './inputs.js';
export type { StreamDetector } from '@scenewise/serving';
export type { StreamMap } from '@scenewise/serving';
