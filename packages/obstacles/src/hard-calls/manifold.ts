import { ManifoldClassifier } from '@scenewise/manifold';
import type { HardCall } from '@scenewise/plugin-api';
import stored from '#models/hard-calls' with { type: 'json' };
import { featuresOf } from './features.js';
import type { HardCallModels } from './learning.js';

/** The share of the votes from which a call is a hazard. A drop must be surer, as any dip stops a beam. */
const sure = { bump: 0.7, dip: 0.8 };
/** Under this share, it is none. */
const unlikely = 0.5;
/** A bump that is higher than a mat, and than this many of the floor's ripples, is never called floor. */
const plain = { metres: 0.024, ripples: 7 };

/** The voters know only the cameras that they were simulated with, and a wrong "floor" costs most. */
function standsOut({ kind, peak, ripple }: HardCall): boolean {
  return kind === 'bump' && peak > Math.max(plain.metres, plain.ripples * ripple);
}

/** The share of the nearest simulated cases that are hazards. */
function loadVoters(kind: HardCall['kind']): (call: HardCall) => number {
  const model = (stored as HardCallModels)[kind];
  const classifier = new ManifoldClassifier(model.manifold);
  const landmarks = new Float32Array(model.landmarks);
  return (call) => classifier.support(1, featuresOf(call, landmarks));
}

/** Every detector shares these, since they take milliseconds to load and never change. */
const voters: Partial<Record<HardCall['kind'], (call: HardCall) => number>> = {};

/** Lets the nearest simulated cases vote on a hard call. A user's labelled frames teach nothing of these. */
export function isHazardByVote(call: HardCall): boolean | undefined {
  const support = (voters[call.kind] ??= loadVoters(call.kind))(call);
  return support >= sure[call.kind] || (support < unlikely && !standsOut(call) ? false : undefined);
}
