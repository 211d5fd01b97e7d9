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
  UnitCount,
  Verdict,
} from './checking/verdict.js';
export { checkRecorded } from './cleaning/demonstration.js';
export { atOrigin, centred } from './conditions/centres.js';
export type { JointState } from './conditions/joint-gauge.js';
export type { Definition } from './learning/defining.js';
export * from './learning/learn.js';
export { ambiguityFrom } from './learning/observing.js';
export type { ObserveOptions, TypeTraits } from './learning/observing.js';
export type { Linkage } from './learning/pair-rating.js';
export { sampleOf } from './statistics.js';
export * from './learning/trials.js';
export * from './model/model.js';
export type { SceneRules } from './model/needs.js';
export * from './model/outline.js';
export type { WeightedPose } from './prediction/predictor.js';
export { chanceLimits } from './search/chance.js';
export type { Member, MissingRole, SceneInstance } from './search/instance.js';
export { checkSetting } from './search/intake.js';
export * from './search/recognizer.js';
export type { JointChange } from './tracking/joint-watch.js';
export type { StepChange } from './tracking/step-watch.js';
export * from './tracking/tracker.js';
export { checkCovariance, rememberedSteps } from '@scenewise/ism';
export { describeRequirement } from './conditions/unmet-text.js';
