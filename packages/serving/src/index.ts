export type { Verdict } from './live-check.js';
export type * from './stream-detector.js';
export { guessWarning, StreamMap } from './stream-map.js';
export type { MapEpoch, FrameResult, StreamMapOptions } from './stream-map.js';
