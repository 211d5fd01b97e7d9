import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { emptyScore, scoreMask, wrongShare } from '@scenewise/obstacles';
import { createScenewise } from '@scenewise/sdk';
import { openFrame } from '@scenewise/sdk/node';
import { describe, expect, test } from 'vitest';
import { readLabelled } from './obstacle-cases.js';
import { noRealData, realData } from './real-data.fixture.js';
import { measureStation } from './sr4000.js';

const scenewise = createScenewise();
const read = (set) => readLabelled(realData('depth', set));

describe.skipIf(noRealData)('real frames', () => {
  test.each([
    ['nyu', {}, 0.0231],
    ['mosd', { minHeight: 0.008 }, 0.0025],
  ])(
    '%s: the built-in model beats PCL, and its own training is no worse',
    async (set, options, limit) => {
      const examples = await read(`${set}/test`);
      const builtIn = await scenewise.evaluate(examples, options);
      expect(builtIn.wrongShare).toBeLessThanOrEqual(limit);
      expect(builtIn.unknownShare).toBeLessThanOrEqual(0.03);

      const model = await scenewise.train(await read(`${set}/train`), options);
      const trained = await scenewise.evaluate(examples, { ...options, model });
      expect(trained.wrongShare).toBeLessThanOrEqual(builtIn.wrongShare);
    },
  );

  test('with the camera height given, beds and desks are not ground', async () => {
    const noFloor = await scenewise.evaluate(await read('nyu/no-floor'), { cameraHeight: 1.35 });
    expect(noFloor.falseGround / noFloor.judged).toBeLessThanOrEqual(0.01);
  });

  test("with each room's own height given, to the nearest 5 cm, its floor is still ground", async () => {
    let score = emptyScore();
    for (const { frame, labels } of await read('nyu/test')) {
      const cameraHeight = Math.round(20 * scenewise.detector().detect(frame).ground.height) / 20;
      score = scoreMask(scenewise.detector({ cameraHeight }).detect(frame).mask, labels, score);
    }
    expect(wrongShare(score)).toBeLessThan(0.03);
  });

  test('an SR-4000 export needs no option: its wrapped room is no near obstacle', async () => {
    const folder = realData('tof/sr4000');
    const names = readdirSync(folder).filter((name) => name.endsWith('.dat'));
    expect(names).toHaveLength(8);
    for (const name of names) {
      const { obstacles } = scenewise.detector().detect(await openFrame(join(folder, name)));
      expect(obstacles[0].distance).toBeGreaterThanOrEqual(1.2);
    }
  });

  test.each([1, 3])('SR-4000, station %i', async (station) => {
    const { frames, smoothing, noise } = await measureStation(realData('tof/sr4000'), station);
    for (const { floor, boxes, wall, wrapped, mirrorDrops, nearest } of frames) {
      expect(Math.min(floor, boxes, wall)).toBeGreaterThanOrEqual(0.97);
      expect(wrapped).toBeGreaterThanOrEqual(0.9);
      expect(mirrorDrops).toBe(0);
      expect(nearest).toBeGreaterThanOrEqual(1.2);
    }
    expect(smoothing).toBeLessThanOrEqual(0.5);
    for (const ratio of Object.values(noise).flat())
      expect(Math.max(ratio, 1 / ratio)).toBeLessThanOrEqual(1.5);
  });
});
