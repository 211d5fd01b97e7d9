import { join } from 'node:path';
import { measureStation, readLabelled, simulate, simulatedTof } from '@scenewise/acceptance';
import { createScenewise } from '@scenewise/sdk';
import type { DetectOptions, Example } from '@scenewise/sdk';
import { generateOutdoors, generateRoom, generateRoughGround } from '@scenewise/simulator';
import { dataFolder, report } from './measure.js';

interface DataSet {
  name: string;
  train: Example[];
  test: Example[];
  options: DetectOptions;
}

const scenewise = createScenewise();
const unsmoothed = [{ name: 'noise', options: { model: 'amplitude' } }, 'ambiguity'];

/** The paper's Figure 10, then ours. Those that are `trained` learn from each set's own frames. */
const methods: [name: string, options: DetectOptions, trained: boolean][] = [
  ['regular patches', { preset: 'paper', filters: unsmoothed, segmenter: 'regular-patches' }, true],
  ['range clusters', { preset: 'paper', filters: unsmoothed }, true],
  ['range clusters with smoothing', { preset: 'paper' }, true],
  ['the same, built-in model', { preset: 'paper' }, false],
  ['default', {}, true],
  ['default, built-in model', {}, false],
  ['geometric classifier', { classifier: 'geometric' }, false],
];

export async function run(): Promise<void> {
  const sets = await loadSets();
  const rows = methods.map(([method]): Record<string, string> => ({ method }));
  const details = [];
  for (const { name, train, test, options: known } of sets) {
    for (const [row, [, method, trained]] of methods.entries()) {
      const options = { ...known, ...method };
      const model = trained ? await scenewise.train(train, options) : undefined;
      const score = await scenewise.evaluate(test, { ...options, model });
      rows[row][name] = percent(score.wrongShare);
      if (Object.keys(method).length > 0) continue;
      details.push({
        set: name,
        model: trained ? 'trained' : 'built-in',
        'false ground': percent(score.falseGround / score.judged),
        unknown: percent(score.unknownShare),
      });
    }
  }
  report('Judged pixels wrong', rows);
  report('The default preset', details);
  if (dataFolder !== undefined) await reportRealCameras(dataFolder);
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

async function loadSets(): Promise<DataSet[]> {
  const sets: DataSet[] = Object.entries({
    'simulated TOF': [generateRoom, generateOutdoors],
    'rough ground': [generateRoughGround],
  }).map(([name, generators]) => ({
    name,
    train: simulate(generators, 30, 301),
    test: simulate(generators, 40, 302),
    options: simulatedTof,
  }));
  if (dataFolder === undefined) return sets;
  for (const [name, options] of Object.entries({ nyu: {}, mosd: { minHeight: 0.008 } })) {
    const folder = join(dataFolder, 'depth', name);
    sets.push({
      name,
      train: await readLabelled(join(folder, 'train')),
      test: await readLabelled(join(folder, 'test')),
      options,
    });
  }
  return sets;
}

async function reportRealCameras(data: string): Promise<void> {
  const rows = [];
  for (const set of ['no-floor', 'test']) {
    const score = await scenewise.evaluate(await readLabelled(join(data, 'depth/nyu', set)), {
      cameraHeight: 1.35,
    });
    rows.push({
      set,
      wrong: percent(score.wrongShare),
      'false ground': percent(score.falseGround / score.judged),
    });
  }
  report('NYU with a camera height of 1.35 m', rows);

  const stations = [];
  const span = (values: number[]): string =>
    `${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)}`;
  for (const station of [1, 3]) {
    const { frames, smoothing, noise } = await measureStation(join(data, 'tof/sr4000'), station);
    const least = (key: keyof (typeof frames)[0]): number =>
      Math.min(...frames.map((frame) => frame[key]));
    stations.push({
      station,
      ...Object.fromEntries(
        (['floor', 'boxes', 'wall', 'wrapped'] as const).map((key) => [key, percent(least(key))]),
      ),
      'drop in mirror': percent(Math.max(...frames.map(({ mirrorDrops }) => mirrorDrops))),
      'nearest m': least('nearest'),
      'variation left': smoothing,
      ...Object.fromEntries(
        Object.entries(noise).map(([key, ratios]) => [`${key} noise ratio`, span(ratios)]),
      ),
    });
  }
  report('SR-4000, the worst of four repeats', stations);
}
