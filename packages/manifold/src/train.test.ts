import { describe, expect, it } from 'vitest';
import { checkManifoldModel, ManifoldClassifier, trainManifold } from './index.js';
import { swissRoll, uniform } from './manifolds.fixture.js';

function accuracy(model, { samples, labels }) {
  const classifier = new ManifoldClassifier(model);
  return (
    samples.filter((sample, i) => classifier.classify(sample) === labels[i]).length / labels.length
  );
}

/** Only the first of 40 values says anything about the label. */
function needleInNoise(count, seed) {
  const random = uniform(seed);
  const labels = Array.from({ length: count }, (_, i) => i % 2);
  const samples = labels.map((label) =>
    Array.from({ length: 40 }, (_, i) => (i ? 10 * random() : 3 * random() + 3 * label)),
  );
  return { samples, labels };
}

const roll = trainManifold(swissRoll(300), { neighbours: 10, dimensions: 6, voters: 5 });

describe('training', () => {
  it('classifies new points of a Swiss roll', () => {
    expect(accuracy(roll, swissRoll(300, 999))).toBeGreaterThan(0.96);
  });

  it('gives the same plain data each time', () => {
    const again = trainManifold(swissRoll(300), { neighbours: 10, dimensions: 6, voters: 5 });
    expect(JSON.parse(JSON.stringify(again))).toEqual(roll);
  });

  it.each([{ keep: 1 }, { weighting: 'separation' }])(
    'sees through noisy dimensions with %j',
    (options) => {
      const [train, test] = [needleInNoise(300, 4242), needleInNoise(400, 9191)];
      const sifted = accuracy(trainManifold(train, options), test);
      expect(sifted).toBeGreaterThan(0.9);
      expect(sifted).toBeGreaterThan(accuracy(trainManifold(train), test));
    },
  );

  it('learns from unlabelled samples which direction does not matter', () => {
    const line = (y) => Array.from({ length: 101 }, (_, i) => [i / 5 - 10, y]);
    const set = {
      samples: [
        [-3, 0],
        [3, 2],
      ],
      labels: [0, 1],
    };
    const test = {
      samples: [...line(0), ...line(2)],
      labels: [...line(0).map(() => 0), ...line(2).map(() => 1)],
    };
    const options = { neighbours: 4, smoothness: 100, ridge: 1e-4 };
    expect(accuracy(trainManifold(set, options), test)).toBeLessThan(0.6);
    expect(accuracy(trainManifold({ ...set, unlabelled: test.samples }, options), test)).toBe(1);
  });

  it('copes with samples that are all alike', () => {
    const model = trainManifold(
      { samples: [[1], [1], [1]], labels: [0, 1, 1] },
      { weighting: 'separation', voters: 9 },
    );
    expect(new ManifoldClassifier(model).classify([1])).toBe(1);
  });

  it.each([
    [{ samples: [[1], [2]], labels: [1, 1] }, {}, /two classes, but all have the label 1/],
    [{ samples: [[1], [2]], labels: [1] }, {}, /2 samples, but 1 labels/],
    [{ samples: [[1], [2, 3]], labels: [0, 1] }, {}, /Sample 1 has 2 values/],
    [{ samples: [[1], [NaN]], labels: [0, 1] }, {}, /Sample 1 .* not finite/],
    [{ samples: [[1], [2]], labels: [0, 1] }, { voters: 0 }, /voters must be a whole number/],
  ])('refuses bad input %#', (set, options, message) => {
    expect(() => trainManifold(set, options)).toThrow(message);
  });
});

describe('the classifier', () => {
  const classifier = new ManifoldClassifier(roll);

  it('finds the same voters as a search of every sample', () => {
    const random = uniform(31337);
    const flat = Float32Array.from({ length: 600 }, () => 24 * random() - 12);
    for (let offset = 0; offset < flat.length; offset += 3) {
      const place = [...classifier.embed(flat, offset)];
      const gaps = roll.points.map((point) => Math.hypot(...point.map((x, i) => x - place[i])));
      const voters = [...gaps.keys()].sort((a, b) => gaps[a] - gaps[b]).slice(0, 5);
      const shares = [0, 1, 2].map(
        (label) => voters.filter((i) => roll.labels[i] === label).length / 5,
      );
      expect([0, 1, 2].map((label) => classifier.support(label, flat, offset))).toEqual(shares);
      expect(shares[classifier.classify(flat, offset)]).toBe(Math.max(...shares));
    }
  });

  it('refuses a short or broken vector', () => {
    expect(() => classifier.classify([1, 2])).toThrow(/needs 3 finite values/);
    expect(() => classifier.classify([1, 2, NaN])).toThrow(/needs 3 finite values/);
  });

  it.each(['centre', 'projection', 'points', 'labels'])(
    'refuses a model with a short %s',
    (part) => {
      expect(() => checkManifoldModel({ ...roll, [part]: roll[part].slice(1) })).toThrow(/damaged/);
    },
  );
});
