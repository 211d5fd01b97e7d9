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
export { checkObstacleModel, Occupancy, StageDrawing } from '@scenewise/obstacles';
export type {
  Detection,
  Detector,
  DetectRequest,
  Evaluation,
  GroundSource,
  LabelledPoints,
  Lesson,
  Mount,
  Obstacle,
  ObstacleModel,
  OccupancyGrid,
  Picture,
  Preset,
  Safety,
  Samples,
  Scan,
  Score,
  StageReport,
  Trainer,
} from '@scenewise/obstacles';
export { Label, Relief } from '@scenewise/plugin-api';
export type { FrameOptions, ImageFrame, LabelledFrame, RangeFrame } from '@scenewise/plugin-api';
export type { DetectOptions, Example, TrainOptions } from './obstacles.js';
