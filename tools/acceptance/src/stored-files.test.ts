import { join } from 'node:path';
import { toDegrees } from '@scenewise/geometry';
import {
  loadScenewise,
  openObstacleModel,
  openRecording,
  openSceneModel,
} from '@scenewise/sdk/node';
import { breakfastScript, createTofSensor, door, generateRoom, Random } from '@scenewise/simulator';
import { expect, test } from 'vitest';
import { repository } from './command.fixture.js';

// One file of each stored format and version. Every later release must open them as they are.

const stored = (name) => join(repository, 'tools/acceptance/stored', name);
const scenewise = await loadScenewise({ config: stored('config-1.json') });

test('a scene model of version 1 keeps its tolerances, joints, symmetries and predictions', async () => {
  const model = await openSceneModel(stored('scene-model-1.json'));
  const recognizer = scenewise.recognizer(model, { predict: true });
  expect(model.scenes.map(({ name, tolerance }) => [name, tolerance.metres])).toEqual([
    ['door', 0.1],
    ['breakfast', 0.06],
  ]);
  expect(
    toDegrees(recognizer.recognize({ objects: door(20) }).scenes[0].joints[0].value),
  ).toBeCloseTo(20, -0.7);
  const [box, plate, cup] = breakfastScript(0.5);
  expect(
    recognizer.recognize({ objects: [box, plate, { ...cup, orientation: [0, 0, 1, 0] }] }).scenes[0]
      .confidence,
  ).toBe(1);
  expect(
    recognizer.recognize({ objects: [box, plate] }).scenes[0].missing[0].poses[0].position[0],
  ).toBeCloseTo(cup.position[0], 1);
});

test('a recording and a configuration of version 1 give that model again', async () => {
  const withoutVotes = (model) =>
    scenewise
      .inspect(model)
      .map(({ name, roles, tolerance, steps }) => ({ name, roles, tolerance, steps }));
  const learnt = scenewise.learn(await openRecording(stored('recording-1.jsonl')));
  expect(withoutVotes(learnt)).toEqual(
    withoutVotes(await openSceneModel(stored('scene-model-1.json'))),
  );
});

test('an obstacle model of version 1 still tells ground from obstacles', async () => {
  const random = new Random(99);
  const { world, worldFromCamera } = generateRoom(random);
  const example = createTofSensor().capture(world, worldFromCamera, random);
  const { wrongShare } = await scenewise.evaluate([example], {
    model: await openObstacleModel(stored('obstacle-model-1.json')),
  });
  expect(wrongShare).toBeLessThan(0.05);
});
