export {
  openCamera,
  openFrame,
  openLabelledFolder,
  openObstacleModel,
  saveMask,
  saveObstacleModel,
  saveObstaclePoints,
  saveRosMap,
} from '@scenewise/formats/frames/node';
export type { LabelledFile } from '@scenewise/formats/frames/node';
export {
  disk,
  openFile,
  openSceneModel,
  saveSceneModel,
  streamObservations,
  updateSceneModel,
} from '@scenewise/formats/node';
export type { MapView } from '@scenewise/ros';
export type { Verdict } from '@scenewise/serving';
export * from '@scenewise/serving/node';
export * from './batch/index.js';
export type { FuseOptions } from './fuse-files.js';
export * from './load-scenewise.js';
export { mapFiles } from './map-files.js';
export type { FileMap, MapFilesOptions } from './map-files.js';
export type { LoadOptions } from './project.js';
export * from './scene-files.js';
