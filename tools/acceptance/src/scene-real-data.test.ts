import { readFileSync } from 'node:fs';
import { createScenewise } from '@scenewise/sdk';
import { openRecording } from '@scenewise/sdk/node';
import { nearMisses } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { project } from './command.fixture.js';
import { scoreEstimates } from './estimate-score.js';
import { scoreMechanisms, scoreNearMisses, scoreTrials } from './near-miss-score.js';
import { predictionRanks, predictionShares } from './prediction-score.js';
import { noRealData, realData } from './real-data.fixture.js';
import { instancesOf, isRight, readCases, recordingNames, rightLabels } from './scene-cases.js';

describe.skipIf(noRealData)("the paper authors' recordings", () => {
  const [recordings, models] = [{}, {}];
  const recordingOf = (name) =>
    (recordings[name] ??= openRecording(realData('scenes', `${name}.sqlite`)));
  const modelOf = async (name) =>
    (models[name] ??= createScenewise().learn(await recordingOf(name)));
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
    'every step of %s is recognised with all of its objects, a glitch apart',
    async (name) => {
      const scenewise = createScenewise();
      const recording = await recordingOf(name);
      for (const star of [false, true]) {
        const recognizer = scenewise.recognizer(
          star ? scenewise.learn(recording, { star }) : await modelOf(name),
        );
        const sizeFound = (step) =>
          recognizer.recognize(step).scenes.find(({ scene }) => scene === step.scene)?.members
            .length;
        // In that one step, an object jumps away and straight back.
        expect(
          [...recording.keys()].filter(
            (t) => sizeFound(recording[t]) !== recording[t].objects.length,
          ),
        ).toEqual(name === 'smacks_throne' ? [56] : []);
      }
    },
  );

  test('held-out steps are accepted, and recombined ones are not', async () => {
    const { heldOut, recombined } = await scoreTrials(realData('scenes'));
    expect(heldOut.trials).toBe(409);
    expect(heldOut.accepted).toBeGreaterThanOrEqual(376);
    expect(recombined.trials).toBeGreaterThan(1000);
    expect(recombined.accepted).toBeLessThanOrEqual(3);
  });

  test('no hinge joins the free-standing objects, and a slider only two that were pushed along a line', async () => {
    const joints = [];
    for (const name of recordingNames) {
      const recording = await recordingOf(name);
      for (const scene of createScenewise().learn(recording, { heuristics: ['kinematic'] })
        .scenes) {
        const kinds = scene.isms.flatMap(({ relations }) =>
          relations.map(({ joint }) => joint?.kind ?? 'rigid'),
        );
        joints.push(
          ...kinds.filter((kind) => kind !== 'rigid').map((kind) => `${scene.name} ${kind}`),
        );
      }
    }
    expect(joints).toEqual(['Getraenke_Gedeck prismatic', 'Muesli_Gedeck prismatic']);
  });

  test('a removed object is within tolerance of the first prediction in 80%, and of the first ten in 98%', async () => {
    const scenewise = createScenewise();
    const ranks = [];
    for (const name of recordingNames) {
      const model = await modelOf(name);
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
    expect(rightFirst).toBe(456);
    expect(randomisedAccepted / images).toBeLessThanOrEqual(0.05);
  });
});

describe.skipIf(noRealData)('the other real data', () => {
  test.each(['even', 'odd'])(
    'T-LESS, learnt from the %s images, ranks the right scene first on 86%%',
    async (half) => {
      const { images, rightFirst, incomplete, randomisedAccepted } = await scoreEstimates(
        realData('poses', 'tless-estimated.csv'),
        half,
      );
      expect(rightFirst / images).toBeGreaterThanOrEqual(0.86);
      expect(randomisedAccepted / images).toBeLessThanOrEqual(0.1);
      expect(incomplete).toBe(0);
    },
  );

  test.each(['first', 'even', 'odd'])(
    'T-LESS with declared symmetries, learnt from the %s images, never stops at the budget',
    async (half) => {
      const config = JSON.parse(readFileSync(realData('poses', 'tless-symmetries.json'), 'utf8'));
      const score = await scoreEstimates(realData('poses', 'tless-estimated.csv'), half, config);
      expect(score).toMatchObject({ images: 500, incomplete: 0 });
    },
  );

  test.each(Object.keys(nearMisses))(
    '97%% of the good and the bad cases of %s are right',
    async (kind) => {
      const { good, bad } = await scoreNearMisses(realData('near-misses', kind));
      expect(Math.min(good, bad)).toBeGreaterThanOrEqual(0.97);
    },
  );

  test('the tracks of door and drawer handles get their joints', async () => {
    expect(await scoreMechanisms(realData('mechanisms'))).toEqual({ tracks: 30, right: 30 });
  });
});
