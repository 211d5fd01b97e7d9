export { inputFile } from '@scenewise/formats';
export type { InputFile, ReadOptions, SourceFrame, TopicOptions } from '@scenewise/plugin-api';
export type { RecordingOptions } from './inputs.js';
export type { StreamDetector } from './stream-detector.js';
