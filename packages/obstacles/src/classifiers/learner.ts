import { ManifoldClassifier, trainManifold } from '@scenewise/manifold';
import { Label, Relief } from '@scenewise/plugin-api';
import type { Learner } from '@scenewise/plugin-api';
import { clusterSize, optimalSide } from '@scenewise/range-clusters';
import { createDigester } from './digest.js';
import type { Digest } from './digest.js';
import { featureKinds } from './features.js';
import { normalise } from './patches.js';
import type { Learnt, ManifoldClassifierOptions } from './patches.js';
import { Reservoir } from './reservoir.js';
import { chooseMajority } from './vote.js';

/** A small training set gets fewer voters, or they would come from all over it. */
const samplesPerVoter = 20;

/** One segment of a digest. */
interface Example extends Pick<Digest, 'width' | 'pixels' | 'values'> {
  label: number;
  isFlat: boolean;
}

export function createLearner(options: ManifoldClassifierOptions): Learner {
  const { channels } = featureKinds[options.features];
  const digest = createDigester(options);
  const reservoir = new Reservoir<Example>(options.samples);

  function add({ width, labels, reliefs, sizes, ends, pixels, values }: Digest): void {
    ends.forEach((end, segment) => {
      const start = segment === 0 ? 0 : ends[segment - 1];
      // Each kind of relief gets its share, or walls and open floor would crowd out the hard cases.
      reservoir.offer(reliefs[segment], sizes[segment], () => ({
        label: labels[segment],
        isFlat: reliefs[segment] === Relief.flat,
        width,
        pixels: pixels.slice(start, end),
        values: values.slice(start * channels, end * channels),
      }));
    });
  }

  function patchesOf(examples: readonly Example[]): { side: number; samples: Float32Array[] } {
    if (options.side !== 'optimal')
      return { side: options.side, samples: examples.map(({ values }) => values) };
    const side = optimalSide(examples.map(({ pixels, width }) => clusterSize(pixels, width)));
    const patch = new Int32Array(side * side);
    const samples = examples.map(({ pixels, width, values }) => {
      normalise(options, pixels, width, patch);
      return new Float32Array(patch.length * channels).map(
        (_, at) => values[patch[Math.floor(at / channels)] * channels + (at % channels)],
      );
    });
    return { side, samples };
  }

  return {
    add: (view, segments, labels) => add(digest(view, segments, labels)),
    halves: { digest, add },
    finish(): Learnt {
      const examples = reservoir.take();
      const { side, samples } = patchesOf(examples);
      const labels = examples.map(({ label }) => label);
      const voters = Math.min(options.voters, Math.ceil(samples.length / samplesPerVoter));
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
