export * from './checking/checker.js';
export { itemsOf } from './checking/items.js';
export type {
  AssemblyStep,
  Check,
  Doubt,
  InstanceCheck,
  Progress,
  RoleCheck,
  RoleStatus,
  Verdict,
} from './checking/verdict.js';
export { checkRecorded } from './cleaning/demonstration.js';
export * from './learning/learn.js';
export type { ObserveOptions, TypeTraits } from './learning/observing.js';
export type { Linkage } from './learning/pair-rating.js';
export { sampleOf } from './statistics.js';
export * from './learning/trials.js';
export * from './model/model.js';
export type { SceneRules } from './model/needs.js';
export * from './model/outline.js';
export type { WeightedPose } from './prediction/predictor.js';
export { chanceLimits } from './search/chance.js';
export type { JointState, Member, MissingRole, SceneInstance } from './search/instance.js';
export { checkSetting } from './search/intake.js';
export * from './search/recognizer.js';
export type { StepChange } from './tracking/step-watch.js';
export * from './tracking/tracker.js';
export { checkCovariance, rememberedSteps } from '@scenewise/ism';
