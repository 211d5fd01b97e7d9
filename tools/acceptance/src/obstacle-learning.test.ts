import { builtInModels } from '@scenewise/obstacles';
import { createScenewise, Label } from '@scenewise/sdk';
import { generateOutdoors, generateRoom, generateRoughGround } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { invertedShare, opposite, simulate, simulatedTof } from './obstacle-cases.js';

const scenewise = createScenewise();
const training = simulate([generateRoom, generateOutdoors], 10, 101);
const unseen = simulate([generateRoom, generateOutdoors], 6, 102);
const { frame } = unseen[0];
const relabel = (change) =>
  training.map((example) => ({ ...example, labels: example.labels.map(change) }));

describe('the manifold classifier does real work', () => {
  test('inverting its training labels inverts most of the mask', async () => {
    const inverted = await scenewise.train(relabel(opposite), simulatedTof);
    expect(invertedShare(unseen, simulatedTof, inverted)).toBeGreaterThan(0.9);
  });

  test("on rough ground it makes at most half the geometric classifier's errors", async () => {
    const model = await scenewise.train(simulate([generateRoughGround], 20, 103), simulatedTof);
    const rough = simulate([generateRoughGround], 30, 104);
    const learnt = await scenewise.evaluate(rough, { ...simulatedTof, model });
    const geometric = await scenewise.evaluate(rough, { ...simulatedTof, classifier: 'geometric' });
    expect(learnt.wrongShare).toBeLessThanOrEqual(geometric.wrongShare / 2);
  });
});

describe('models', () => {
  test.each([
    ['default', 0.04],
    ['paper', 0.15],
  ])('the built-in %s model fits its preset', async (preset, limit) => {
    const model = builtInModels[preset];
    const { wrongShare } = await scenewise.evaluate(unseen, { ...simulatedTof, preset, model });
    expect(wrongShare).toBeLessThan(limit);
  });

  test('training is repeatable, and a model survives JSON', async () => {
    const model = await scenewise.train(training.slice(0, 2));
    expect(JSON.parse(JSON.stringify(await scenewise.train(training.slice(0, 2))))).toEqual(model);
    expect((await scenewise.evaluate(unseen, { ...simulatedTof, model })).wrongShare).toBeLessThan(
      0.04,
    );
  });

  test.each([
    [() => Label.ground, /only one class, ground/],
    [(label) => (label === Label.obstacle ? label : 0), /only one class, obstacle/],
    [() => 0, /no region has either label/],
  ])('training data needs two classes: %#', async (change, message) => {
    await expect(scenewise.train(relabel(change))).rejects.toThrow(message);
  });

  const model = builtInModels.default;
  test.each([
    [{ model, preset: 'paper' }, /trained with the classifier .*cannot run/],
    [{ model, segmenter: 'regular-patches' }, /trained with the segmenter .*regular-patches/],
    [{ model, filters: ['noise'] }, /trained with the filters/],
    [{ model: { ...model, version: 2 } }, /version 2/],
    [{ preset: 'fast' }, /default, paper/],
    [{ model: { scenes: [] } }, /not an obstacle model/],
    [{ model: null }, /not an obstacle model/],
    [{ model: { ...model, stages: {} } }, /"stages"/],
    [{ model: { ...model, learnt: undefined } }, /missing or damaged/],
    [{ model: { ...model, learnt: { ...model.learnt, side: 5 } } }, /does not fit/],
    [{ classifier: { name: 'manifold', options: { voters: 3 } } }, /No built-in model/],
  ])('a mismatch or a damaged model is refused: %#', (options, message) => {
    expect(() => scenewise.detector(options)).toThrow(message);
  });
});

describe('plugins', () => {
  const withStage = (point, product, options) => {
    const plugin = {
      name: 'acme',
      apiVersion: 1,
      [point]: { own: { description: '', create: () => product } },
    };
    const choice = {
      filters: { filters: ['noise', 'own'] },
      segmenters: { segmenter: 'own' },
      classifiers: { classifier: 'own' },
    };
    return createScenewise({ plugins: [plugin], obstacles: { ...choice[point], ...options } });
  };

  test('a filter runs with the built-in model', () => {
    const apply = ({ range }) => range.fill(NaN, 0, range.length / 2);
    expect(
      withStage('filters', { apply }).detector().detect(frame).unknownShare,
    ).toBeGreaterThanOrEqual(0.5);
  });

  test('a classifier that learns is trained, stored and loaded', async () => {
    let verdict;
    const host = withStage('classifiers', {
      learner: () => ({ add: () => undefined, finish: () => Label.obstacle }),
      load: (learnt) => (verdict = learnt),
      classify: (_, { count }) => new Uint8Array(count).fill(verdict),
    });
    const model = await host.train(training);
    expect(model.stages.classifier.name).toBe('acme/own');
    expect(new Set(host.detector({ model }).detect(frame).mask)).not.toContain(Label.ground);
    expect(() => scenewise.detector({ model })).toThrow(/no classifier named "acme\/own"/);
  });

  test.each([
    ['filters', { apply: () => JSON.parse('{') }, /"acme\/own" failed on a 176x144 image/],
    ['segmenters', { segment: () => undefined }, /"acme\/own" returned .*Int32Array/],
    [
      'segmenters',
      { segment: ({ range }) => ({ count: 1, ids: new Int32Array(range.length).fill(7) }) },
      /returned 7/,
    ],
    ['classifiers', { classify: () => [1] }, /"acme\/own" returned \[1\]/],
    [
      'classifiers',
      { classify: (_, { count }) => Array(count).fill(NaN) },
      /returned NaN for segment 0/,
    ],
  ])('a fault in %s names the plugin: %#', (point, product, message) => {
    expect(() => withStage(point, product).detector().detect(frame)).toThrow(message);
  });
});
