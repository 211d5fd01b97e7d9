export type { Camera } from '@scenewise/geometry';
export { CellKind } from '@scenewise/mapping';
export type {
  Area,
  Footprint,
  FrameOrigin,
  Fusion,
  MapGrid,
  MapOptions,
  MapScanOptions,
  Motion,
  ObstacleMap,
  Stop,
  StopOptions,
  TrackedObstacle,
  WholeGrid,
} from '@scenewise/mapping';
export { checkObstacleModel, Occupancy } from '@scenewise/obstacles';
export type {
  Detection,
  Detector,
  DetectRequest,
  GroundSource,
  LabelledPoints,
  Mount,
  Obstacle,
  ObstacleModel,
  OccupancyGrid,
  Preset,
  Safety,
  Samples,
  Scan,
  Score,
  StageReport,
} from '@scenewise/obstacles';
export { StageDrawing } from '@scenewise/pictures';
export type { Picture } from '@scenewise/pictures';
export { Label, Relief } from '@scenewise/plugin-api';
export type { FrameOptions, LabelledFrame, RangeFrame } from '@scenewise/plugin-api';
export type { Evaluation } from '@scenewise/obstacles';
export type { DetectOptions, Example, TrainOptions } from './obstacles.js';
export type { Lesson, Trainer } from '@scenewise/obstacles';
