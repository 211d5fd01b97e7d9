import { createScenewise } from '@scenewise/sdk';
import { openRecording } from '@scenewise/sdk/node';
import { describe, expect, test } from 'vitest';
import { project } from './command.fixture.js';
import { scoreEstimates } from './estimate-score.js';
import { predictionRanks, predictionShares } from './prediction-score.js';
import { noRealData, realData } from './real-data.fixture.js';
import { instancesOf, isRight, readCases, recordingNames, rightLabels } from './scene-cases.js';

describe.skipIf(noRealData)("the paper authors' recordings", () => {
  const answersTo = (name, ...flags) => {
    const user = project();
    user.succeed('learn', realData('scenes', `${name}.sqlite`), '--out', 'model.json', ...flags);
    const answers = user.json('recognize', 'model.json', realData('scenes', `${name}.cases.jsonl`));
    return readCases(realData('scenes'), name).map((sceneCase, index) => [
      sceneCase,
      answers[index],
    ]);
  };

  test('the command gets all 770 cases right, and infers 95% of withheld labels', () => {
    const results = recordingNames.flatMap((name) => answersTo(name));
    expect(results).toHaveLength(770);
    expect(
      results
        .filter((result) => !isRight(...result))
        .map(([{ kind, expect }]) => [expect.scene, kind]),
    ).toEqual([]);
    expect(results.filter(([, { incomplete }]) => incomplete)).toHaveLength(0);

    const unlabelled = results.filter(([{ kind }]) => kind === 'no-labels');
    const right = unlabelled.reduce((sum, result) => sum + rightLabels(...result), 0);
    expect(right / unlabelled.flatMap(([{ objects }]) => objects).length).toBeGreaterThanOrEqual(
      0.95,
    );
  });

  test('a star accepts the mixed cases, as in Figure 1', () => {
    const mixed = answersTo('story_2', '--star').filter(([{ kind }]) => kind === 'mixed');
    expect(mixed.map((result) => instancesOf(...result)[0].confidence)).toEqual(Array(10).fill(1));
  });

  test.each(recordingNames)(
    'every step of %s is recognised with all of its objects',
    async (name) => {
      const scenewise = createScenewise();
      const recording = await openRecording(realData('scenes', `${name}.sqlite`));
      for (const star of [false, true]) {
        const recognizer = scenewise.recognizer(scenewise.learn(recording, { star }));
        const sizeFound = (step) =>
          recognizer.recognize(step).scenes.find(({ scene }) => scene === step.scene)?.members
            .length;
        expect(recording.map(sizeFound)).toEqual(recording.map(({ objects }) => objects.length));
      }
    },
  );

  test('a removed object is within tolerance of the first prediction in 80%, and of the first ten in 98%', async () => {
    const scenewise = createScenewise();
    const ranks = [];
    for (const name of recordingNames) {
      const model = scenewise.learn(await openRecording(realData('scenes', `${name}.sqlite`)));
      const cases = readCases(realData('scenes'), name).filter(({ kind }) => kind === 'missing');
      ranks.push(...predictionRanks(scenewise.recognizer(model, { predict: true }), cases));
    }
    expect(ranks).toHaveLength(190);
    expect(predictionShares(ranks).first).toBeGreaterThanOrEqual(0.8);
    expect(predictionShares(ranks).firstTen).toBeGreaterThanOrEqual(0.98);
  });
});

describe.skipIf(noRealData)("a real estimator's output on YCB-V", () => {
  test('ranks the right scene first, by geometry and not by labels alone', async () => {
    const { roles, images, rightFirst, randomisedAccepted } = await scoreEstimates(
      realData('poses', 'ycbv-estimated.csv'),
    );
    expect(images).toBe(456);
    expect(roles).toBeLessThanOrEqual(60);
    expect(rightFirst / images).toBeGreaterThanOrEqual(0.99);
    expect(randomisedAccepted / images).toBeLessThanOrEqual(0.05);
  });
});
