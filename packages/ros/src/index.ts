export { maxRecordBytes, maxWholeBytes } from './bag/bag.js';
export type { Bag, Channel, RawMessage, Topic } from './bag/bag.js';
export * from './bag/decode.js';
export { openBag } from './bag/open-bag.js';
export * from './bag-streams.js';
export * from './readers.js';
export * from './tf-tree.js';
export * from './mcap-writer.js';
export {
  frameOutputs,
  mapOutputs,
  sceneOutputs,
  textType,
  tfMessage,
  toJsonMessage,
  toPoseMessage,
  toStamp,
} from './messages.js';
export type { Outgoing } from './messages.js';
export { carryObservation } from './object-assembler.js';
export type { NewRoot, PlacedObservation } from './object-assembler.js';
export { heartbeatMessage, levelFrameOf, obstacleMessages, sceneMessages } from './results.js';
export type { SceneAnswer } from './results.js';
export * from './map-results.js';
export type { WorldPose } from './camera-poses.js';
export type { CameraOptions, PlacedFrame } from './frame-assembler.js';
export { absoluteName } from './topics.js';
