import { createScenewise, Label } from '@scenewise/sdk';
import { openCamera, openFrame } from '@scenewise/sdk/node';
import { describe, expect, test } from 'vitest';
import { readFrames, readHazards, runHazards } from './hazard-cases.js';
import { backdropOf, hazardsOn, simulatedHazards } from './hazard-scenes.js';
import { readLabelled } from './obstacle-cases.js';
import { noRealData, realData } from './real-data.fixture.js';
import { simulatedSites } from './site-scenes.js';

const scenewise = createScenewise();
const wrongOf = (cases) => {
  const runs = runHazards(cases);
  expect(runs.length).toBeGreaterThan(20);
  return runs.filter(({ isRight }) => !isRight).map(({ name }) => name);
};

test('each kind of simulated hazard gets a safe answer, with a mount and without', () => {
  expect(wrongOf(simulatedHazards(3, 21))).toEqual([]);
});

test('so does each kind of simulated site: trenches, kerbs, and the sides and ends of ramps', () => {
  expect(wrongOf(simulatedSites(5, 21))).toEqual([]);
});

describe.skipIf(noRealData)('real cameras', () => {
  test('every stored site gets a safe answer', async () => {
    const runs = runHazards(await readHazards(realData('sites')));
    expect(runs.filter(({ isRight }) => isRight)).toHaveLength(20);
    expect(runs).toHaveLength(20);
  });

  test('every stored hazard gets a safe answer', async () => {
    expect(wrongOf(await readHazards(realData('hazards')))).toEqual([]);
  });

  test('a semi-gloss aisle has next to no drops, and things drawn onto its floor are found', async () => {
    const frames = await readFrames(realData('depth/aisle'), '.png');
    const detector = scenewise.detector();
    expect(
      frames.filter((frame) => detector.detect(frame).drops.length > 0).length,
    ).toBeLessThanOrEqual(5);
    expect(wrongOf(hazardsOn(frames.slice(62).map(backdropOf), 4, 22))).toEqual([]);
  });

  test('three small objects on a pavement are obstacles', async () => {
    const shares = (await readLabelled(realData('depth/pavement'))).flatMap(({ frame, labels }) => {
      const { mask } = scenewise.detector().detect(frame);
      // No object straddles this column, and no two lie on one side of it.
      return [true, false]
        .map((isLeft) =>
          mask.filter(
            (_, at) => labels[at] === Label.obstacle && at % frame.width < 600 === isLeft,
          ),
        )
        .filter(({ length }) => length > 0)
        .map((calls) => calls.filter((label) => label === Label.obstacle).length / calls.length);
    });
    expect(shares).toHaveLength(3);
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.3);
  });

  test.each([1, 3])(
    'the repeats of SR-4000 station %i agree within 3 m, and have no drop',
    async (station) => {
      const frames = await Promise.all(
        [1, 2, 3, 4].map((n) => openFrame(realData(`tof/sr4000/station${station}-${n}.dat`))),
      );
      const [first, ...others] = frames.map((frame) => {
        const { obstacles, drops } = scenewise.detector().detect(frame);
        expect(drops).toEqual([]);
        return obstacles.map(({ distance }) => distance).filter((metres) => metres < 3);
      });
      expect(first).not.toEqual([]);
      for (const distances of others)
        expect(distances).toEqual(first.map((metres) => expect.closeTo(metres, 0.7)));
    },
  );

  test('a cloud that was thinned to voxels keeps its nearest obstacle', async () => {
    const camera = await openCamera(realData('depth/aisle/camera.yaml'));
    const [whole, thinned] = await Promise.all(
      ['depth/aisle/060.png', 'field/clouds/aisle-060-thinned.npy'].map(async (name) =>
        scenewise.detector().detect(await openFrame(realData(name), { camera })),
      ),
    );
    expect(thinned.obstacles[0].distance).toBeCloseTo(whole.obstacles[0].distance, 1);
  });
});
