import { ScenewiseError } from '@scenewise/errors';
import { ManifoldClassifier, trainManifold } from '@scenewise/manifold';
import type { ManifoldModel, ManifoldOptions } from '@scenewise/manifold';
import { Label, Relief } from '@scenewise/plugin-api';
import type { Classifier, Learner } from '@scenewise/plugin-api';
import {
  clusterSize,
  createMemberLister,
  optimalSide,
  resampledPatch,
  windowPatch,
} from '@scenewise/range-clusters';
import type { ClusterSize } from '@scenewise/range-clusters';
import { FEATURES } from './features.js';
import { Reservoir } from './reservoir.js';

export interface PatchOptions {
  features: keyof typeof FEATURES;
  /** How a segment becomes a patch: the paper's `window` on its centroid, or `resampled` whole. */
  patch: 'window' | 'resampled';
  /** The patch's side. `optimal` has training choose it by the quality measure of section 4.2. */
  side: number | 'optimal';
  /** How many patches to train on. */
  samples: number;
  /** The share of the voters that must agree. Where they are more divided, relief decides. */
  majority: number;
}

export type ManifoldClassifierOptions = PatchOptions &
  Pick<ManifoldOptions, 'keep' | 'weighting' | 'voters'>;

/** A small training set gets fewer voters, or they would come from all over it. */
const SAMPLES_PER_VOTER = 20;

interface Learnt {
  side: number;
  manifold: ManifoldModel;
}

/** A training segment, kept whole until the patch's side is known. */
interface Example {
  label: number;
  width: number;
  pixels: Int32Array;
  values: Float64Array;
}

/** Section 5: embeds each segment's normalised patch, and lets its neighbours there vote. */
export function createManifoldClassifier(options: ManifoldClassifierOptions): Classifier {
  const features = FEATURES[options.features];
  const listMembers = createMemberLister();
  let loaded: { side: number; manifold: ManifoldClassifier } | undefined;
  return {
    learner: () => createLearner(options),
    load(learnt) {
      const { side, manifold } = Object(learnt) as Learnt;
      loaded = { side, manifold: new ManifoldClassifier(manifold) };
      if (Number.isInteger(side) && side * side * features.channels === loaded.manifold.inputs)
        return;
      throw new ScenewiseError(
        'invalid-model',
        "The model's patch does not fit its projection. Train it again.",
      );
    },
    classify(view, segments) {
      if (!loaded)
        throw new ScenewiseError('invalid-model', 'It has no model. Train one, and give it.');
      const { side, manifold } = loaded;
      const patch = new Int32Array(side * side);
      const vector = new Float64Array(manifold.inputs);
      const labels = new Uint8Array(segments.count);
      const members = listMembers(segments);
      for (let segment = 0; segment < labels.length; segment++) {
        const pixels = members[segment];
        if (pixels.length === 0) continue;
        normalise(options, pixels, view.width, patch);
        for (let place = 0; place < patch.length; place++) {
          features.write(view, pixels[patch[place]], vector, place * features.channels);
        }
        const support = manifold.support(Label.ground, vector);
        const isClear = Math.max(support, 1 - support) >= options.majority;
        const isGround = isClear
          ? support > 0.5
          : view.relief[pixels[pixels.length >> 1]] === Relief.flat;
        labels[segment] = isGround ? Label.ground : Label.obstacle;
      }
      return labels;
    },
  };
}

function normalise(
  options: PatchOptions,
  pixels: Int32Array,
  width: number,
  patch: Int32Array,
): void {
  if (options.patch === 'window') windowPatch(pixels, width, Math.sqrt(patch.length), patch);
  else resampledPatch(pixels, patch);
}

function createLearner(options: ManifoldClassifierOptions): Learner {
  const features = FEATURES[options.features];
  const { channels } = features;
  const listMembers = createMemberLister();
  const reservoir = new Reservoir<Example>(options.samples);
  return {
    add(view, segments, labels) {
      const members = listMembers(segments);
      labels.forEach((label, segment) => {
        const pixels = members[segment];
        if (label === Label.unknown || pixels.length === 0) return;
        // Each kind of relief gets its share, or walls and open floor would crowd out the hard cases.
        reservoir.offer(view.relief[pixels[pixels.length >> 1]], pixels.length, () => {
          const values = new Float64Array(pixels.length * channels);
          pixels.forEach((pixel, n) => features.write(view, pixel, values, n * channels));
          return { label, width: view.width, pixels: pixels.slice(), values };
        });
      });
    },
    finish(): Learnt {
      const examples = reservoir.take();
      const sizes = (): ClusterSize[] =>
        examples.map(({ pixels, width }) => clusterSize(pixels, width));
      const side = options.side === 'optimal' ? optimalSide(sizes()) : options.side;
      const patch = new Int32Array(side * side);
      const samples = examples.map(({ pixels, width, values }) => {
        normalise(options, pixels, width, patch);
        return [...patch].flatMap((n) => [...values.subarray(n * channels, (n + 1) * channels)]);
      });
      const labels = examples.map(({ label }) => label);
      const voters = Math.min(options.voters, Math.ceil(samples.length / SAMPLES_PER_VOTER));
      return { side, manifold: trainManifold({ samples, labels }, { ...options, voters }) };
    },
  };
}
