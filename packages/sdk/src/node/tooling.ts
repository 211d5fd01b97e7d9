// What a tool needs that opens a user's project in its own way, as the command and the studio do.
export * from './batch/folders.js';
export type { FusedItem } from './fuse-files.js';
export * from './load-plugin.js';
export { detectAndMapFiles } from './map-files.js';
export * from './project.js';
