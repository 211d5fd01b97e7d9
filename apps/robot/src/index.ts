export type { Place, Point } from './plane.js';
export * from './platform.js';
export type { FoundObject, MissingObject, SceneReport } from './reporting.js';
export * from './robot.js';
export * from './simulation/run.js';
export type { Score } from './simulation/score.js';
