export { CellKind } from './cells.js';
export type { FrameOrigin, Fusion } from './frame-origin.js';
export * from './map.js';
export type { MapOptions } from './options.js';
export type { Area, MapGrid, WholeGrid } from './reading/grid.js';
export type { MapScanOptions } from './reading/scan.js';
export type { Footprint } from './reading/footprint.js';
export type { Motion, Stop, StopOptions } from './reading/stop-distance.js';
export type { TrackedObstacle } from './tracking/obstacle-list.js';
