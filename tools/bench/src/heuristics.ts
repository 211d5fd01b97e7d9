import { join } from 'node:path';
import {
  holdOut,
  predictionRanks,
  predictionShares,
  readCases,
  recordingNames,
  scoreEstimates,
} from '@scenewise/acceptance';
import { angleBetweenVectors, toDegrees } from '@scenewise/geometry';
import { createScenewise, definePlugin } from '@scenewise/sdk';
import { openRecording } from '@scenewise/sdk/node';
import {
  demonstrate,
  mechanismKinds,
  Random,
  randomMechanism,
  randomScript,
} from '@scenewise/simulator';
import { dataFolder, median, report, timeMedian, timeOnce, verdict } from './measure.js';

/** Learning with every heuristic, kinematic accuracy, and prediction. */
export async function run(): Promise<void> {
  learning();
  mechanisms();
  if (!dataFolder) return;
  await prediction(join(dataFolder, 'scenes'));
  report("A real estimator's output on YCB-V", [
    await scoreEstimates(join(dataFolder, 'poses/ycbv-estimated.csv')),
  ]);
}

function learning(): void {
  const random = new Random(20);
  const recording = demonstrate('large', randomScript(random, { objects: 20 }), 1000, random);
  const rated: string[] = [];
  const create = (): { rate: (...pair: [Named, Named]) => undefined } => ({
    rate: (a, b) => void rated.push(`${nameOf(a)} ${nameOf(b)}`),
  });
  const scenewise = createScenewise({
    plugins: [
      definePlugin({
        name: 'bench',
        apiVersion: 1,
        heuristics: { counter: { description: 'Counts.', create } },
      }),
    ],
  });
  const heuristics = scenewise.registry.list('heuristics').map(({ name }) => name);
  const ms = timeOnce(() => scenewise.learn(recording, { heuristics }));
  const repeats = rated.length - new Set(rated).size;
  report('Learning 20 objects over 1,000 steps with every built-in heuristic, cold', [
    { ms, 'pairs rated': rated.length, 'rated again': repeats },
  ]);
  verdict('under 2000 ms', ms, ms < 2000);
  verdict('no ordered pair is rated again', repeats, repeats === 0);
}

interface Named {
  type: string;
  members?: readonly Named[];
}

function nameOf(trajectory: Named): string {
  return (trajectory.members ?? [trajectory]).map(({ type }) => type).join('+');
}

function mechanisms(): void {
  const random = new Random(500);
  const references = { name: 'declared-references', options: { references: ['base'] } };
  const scenewise = createScenewise({
    heuristics: { kinematic: {} },
    referenceSelector: references,
  });
  const count = 500;
  const rows = mechanismKinds.map((kind) => {
    const found = Array.from({ length: count }, () => {
      const { recording, axis } = randomMechanism(random, kind);
      return { axis, joint: scenewise.learn(recording).scenes[0].isms[0].relations[0].joint };
    });
    const right = found.filter(
      ({ joint }) => joint?.kind === (kind === 'planar' || kind === 'free' ? undefined : kind),
    );
    const errors = right.flatMap(({ axis, joint }) =>
      joint && kind !== 'rigid' ? [toDegrees(angleBetweenVectors(axis, joint.axis))] : [],
    );
    return {
      motion: kind,
      right: `${right.length}/${count}`,
      'median axis error °': errors.length > 0 ? median(errors) : '',
    };
  });
  report('Generated mechanisms', rows);
}

async function prediction(folder: string): Promise<void> {
  const scenewise = createScenewise();
  const [shownRanks, heldRanks, costs]: [
    number[],
    number[],
    { recording: string; ms: number; 'with prediction': number; ratio: number }[],
  ] = [[], [], []];
  for (const name of recordingNames) {
    const recording = await openRecording(join(folder, `${name}.sqlite`));
    const model = scenewise.learn(recording);
    const cases = readCases(folder, name).filter(({ kind }) => kind === 'missing');
    const [plain, predicting] = [false, true].map((predict) =>
      scenewise.recognizer(model, { predict }),
    );
    shownRanks.push(...predictionRanks(predicting, cases));
    const held = holdOut(recording);
    heldRanks.push(
      ...predictionRanks(
        scenewise.recognizer(scenewise.learn(held.shown), { predict: true }),
        held.cases,
      ),
    );

    const many = Array.from({ length: 100 }, () => cases).flat();
    const time = async (recognizer: typeof plain): Promise<number> =>
      (await timeMedian(() => many.map((entry) => recognizer.recognize(entry).incomplete), 9)) /
      many.length;
    const [ms, predicted] = [await time(plain), await time(predicting)];
    costs.push({ recording: name, ms, 'with prediction': predicted, ratio: predicted / ms });
  }
  report('Predictions within tolerance', [
    { steps: 'the missing cases', ...predictionShares(shownRanks) },
    { steps: 'left out of learning', ...predictionShares(heldRanks) },
  ]);
  report('The cost of prediction on the missing cases', costs);
  const worst = Math.max(...costs.map(({ ratio }) => ratio));
  verdict('prediction at most doubles the time', worst, worst <= 2);
}
