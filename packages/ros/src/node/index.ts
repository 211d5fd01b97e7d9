export { frameFeed, frameFeeds, objectFeed } from './feeds.js';
export type { Graph } from './feeds.js';
export { isGrave } from './health.js';
export type { Fault, Status } from './health.js';
export type * from './job.js';
export type { Link, LiveTopic } from './link.js';
export * from './live.js';
export { openNode } from './ros2/node-link.js';
export type { NodeOptions } from './ros2/node-link.js';
