export { checkRecorded } from './demonstration.js';
export type { JointState, Member, MissingRole, SceneInstance } from './instance.js';
export * from './learn.js';
export * from './model.js';
export * from './outline.js';
export type { Linkage } from './pair-rating.js';
export type { WeightedPose } from './predictor.js';
export * from './recognizer.js';
export { rememberedSteps } from './step-sets.js';
