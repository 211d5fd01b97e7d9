export { isScenewiseError, ScenewiseError } from '@scenewise/errors';
export { checkSceneModel, formatSceneModel, formatSteps } from '@scenewise/formats';
export { readObservations, readRecording, readSceneModel } from '@scenewise/formats';
export type { Pose, Quat, Vec3 } from '@scenewise/geometry';
export type {
  AssemblyStep,
  Check,
  Checker,
  Doubt,
  InstanceCheck,
  LiveChecker,
  Looks,
  Verdict,
  Progress,
  RoleCheck,
  RoleStatus,
  Member,
  MissingRole,
  Recognition,
  Recognizer,
  SceneInstance,
} from '@scenewise/ism-tree';
export type { Assembly, OutlineNode, SceneModel, SceneOutline } from '@scenewise/ism-tree';
export type { Definition, JointChange, UnitCount } from '@scenewise/ism-tree';
export { formatDefinitions, readDefinitions } from '@scenewise/formats/definition';
export { itemsOf, sceneNamed } from '@scenewise/ism-tree';
export { definePlugin } from '@scenewise/plugin-api';
export type {
  Observation,
  ObservedObject,
  Plugin,
  RecordedStep,
  Recording,
  Region,
  View,
} from '@scenewise/plugin-api';
export { checkConfig } from './config.js';
export type { Config } from './config.js';
export * from './input-exports.js';
export type { CheckOptions, LearnOptions, RecognizeOptions } from './scenes.js';
export type { FailingStep, LearningReport, PartReport } from './learning-report.js';
export { describeLearning } from './learning-text.js';
export type { LearningText } from './learning-text.js';
export { createSceneTools } from './scene-tools.js';
export type { SceneTools } from './scene-tools.js';
export type { ObstacleTools } from './obstacle-tools.js';
export type { ScenewiseOptions, Setup } from './setup.js';
export * from './scenewise.js';
export * from './obstacle-exports.js';
export type {
  JointState,
  SceneEvent,
  SceneTracker,
  StepChange,
  TrackedInstance,
  Tracking,
  WeightedPose,
} from '@scenewise/ism-tree';
export type { Acceptance, CompareOptions, Comparison } from './compare.js';
export type { ExtensionSummary, OptionSummary } from './extensions.js';
