export type { Camera } from '@scenewise/geometry';
export {
  checkObstacleModel,
  emptyScore,
  Occupancy,
  scoreMask,
  StageDrawing,
  wrongShare,
} from '@scenewise/obstacles';
export type {
  Detection,
  Detector,
  DetectRequest,
  LabelledPoints,
  Mount,
  Obstacle,
  ObstacleModel,
  OccupancyGrid,
  Picture,
  Preset,
  Scan,
  Score,
  StageReport,
} from '@scenewise/obstacles';
export { Label, Relief } from '@scenewise/plugin-api';
export type { FrameOptions, LabelledFrame, RangeFrame } from '@scenewise/plugin-api';
export type { Evaluation } from './labelled-sets.js';
export type { DetectOptions, Example, TrainOptions } from './obstacles.js';
export type { Lesson, Trainer } from '@scenewise/obstacles';
