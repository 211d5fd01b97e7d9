export type { Place, Point } from './plane.js';
export * from './platform.js';
export type { FoundObject, MissingObject, SceneReport } from './reporting.js';
export * from './robot.js';
export { learnTables, SimulatedRun } from './simulation/run.js';
export type { RunOptions, Snapshot } from './simulation/run.js';
export type { Score } from './simulation/score.js';
