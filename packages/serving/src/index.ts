export { GroundTrust } from './ground-trust.js';
export type { FrameResult, GroundTrustOptions } from './ground-trust.js';
export type { Verdict } from './live-check.js';
export type * from './stream-detector.js';
export { StreamMap } from './stream-map.js';
export type { Era, StreamMapOptions } from './stream-map.js';
