export type { Verdict } from './live-check.js';
export type * from './stream-detector.js';
export { guessWarning, StreamMap } from './stream-map.js';
export type { MapEpoch, FrameResult, StreamMapOptions, ViewParts } from './stream-map.js';
