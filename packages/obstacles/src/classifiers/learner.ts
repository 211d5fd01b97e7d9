import { ManifoldClassifier, trainManifold } from '@scenewise/manifold';
import { Label, Relief } from '@scenewise/plugin-api';
import type { Learner } from '@scenewise/plugin-api';
import { clusterSize, createMemberLister, optimalSide } from '@scenewise/range-clusters';
import type { ClusterSize } from '@scenewise/range-clusters';
import { FEATURES } from './features.js';
import { normalise, reliefOf } from './patches.js';
import type { Learnt, ManifoldClassifierOptions } from './patches.js';
import { Reservoir } from './reservoir.js';
import { chooseMajority } from './vote.js';

/** A small training set gets fewer voters, or they would come from all over it. */
const SAMPLES_PER_VOTER = 20;

/** A training segment, kept whole until the patch's side is known. */
interface Example {
  label: number;
  isFlat: boolean;
  width: number;
  pixels: Int32Array;
  values: Float64Array;
}

export function createLearner(options: ManifoldClassifierOptions): Learner {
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
        const relief = reliefOf(view, pixels);
        // Each kind of relief gets its share, or walls and open floor would crowd out the hard cases.
        reservoir.offer(relief, pixels.length, () => {
          const values = new Float64Array(pixels.length * channels);
          for (let n = 0; n < pixels.length; n++)
            features.write(view, pixels[n], values, n * channels);
          return {
            label,
            isFlat: relief === Relief.flat,
            width: view.width,
            pixels: pixels.slice(),
            values,
          };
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
        return new Float64Array(patch.length * channels).map(
          (_, at) => values[patch[Math.floor(at / channels)] * channels + (at % channels)],
        );
      });
      const labels = examples.map(({ label }) => label);
      const voters = Math.min(options.voters, Math.ceil(samples.length / SAMPLES_PER_VOTER));
      // With two labels the first eigenvector is the one that separates them, so one is enough.
      const dimensions = options.keep === 1 ? 1 : undefined;
      const manifold = trainManifold({ samples, labels }, { ...options, voters, dimensions });
      const classifier = new ManifoldClassifier(manifold);
      const ballots = examples.map(({ label, isFlat }, n) => ({
        support: classifier.support(Label.ground, samples[n]),
        isFlat,
        truth: label === Label.ground,
      }));
      return { side, majority: chooseMajority(ballots), manifold };
    },
  };
}
