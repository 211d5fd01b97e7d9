export { frameFeed, frameFeeds, objectFeed } from './feeds.js';
export * from './live.js';
export type { Job } from './session.js';
