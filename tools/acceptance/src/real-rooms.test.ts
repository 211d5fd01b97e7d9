import { readFileSync } from 'node:fs';
import { baseFromCameraOf } from '@scenewise/obstacles';
import { createScenewise, Label } from '@scenewise/sdk';
import { openFrame } from '@scenewise/sdk/node';
import { beforeAll, describe, expect, test } from 'vitest';
import { noRealData, realData } from './real-data.fixture.js';
import { forPoints, mapWalk, readWalks, scoreMap } from './walks.js';

describe.skipIf(noRealData)('hand-held walks', () => {
  let walks;
  beforeAll(async () => {
    walks = await readWalks(realData('walks'));
  }, 120_000);

  test.each([
    ['cabinet', 0.85, 0.04],
    ['office with confidence', 0.85, 0.04],
    ['office', 0.6, 0.25],
  ])('%s gives a map that a robot could drive by, in which nothing moves', (name, least, most) => {
    const walk = walks.find((each) => each.name === name);
    const { cells, fastest, highGround, floorHazards } = mapWalk(walk);
    const { free, blocked, wronglyFree } = scoreMap(cells, walk.reference);
    expect(free).toBeGreaterThanOrEqual(least);
    expect(blocked).toBeLessThanOrEqual(most);
    expect(wronglyFree).toBeLessThanOrEqual(0.005);
    expect({ fastest, highGround }).toEqual({ fastest: 0, highGround: [] });
    expect(floorHazards.length / walk.frames.length).toBeLessThanOrEqual(0.02);
  });
});

describe.skipIf(noRealData)('a real frame with its true mount', () => {
  /** The share of the pixels between two heights that get each label, but for the feet of higher things. */
  async function sharesOf(name, lowest, highest) {
    const folder = realData(`field/frames/${name}`);
    const mount = readFileSync(`${folder}/mount.txt`, 'utf8').split(',').map(Number);
    const frame = await openFrame(`${folder}/frame.png`);
    const { mask } = createScenewise().detector({ mount }).detect(frame);
    const [points, covered] = [[], new Set()];
    forPoints({ frame, worldFromCamera: baseFromCameraOf(mount) }, {}, (pixel, x, y, z) => {
      const cell = `${Math.round(x / 0.1)},${Math.round(y / 0.1)}`;
      if (z > lowest && z < highest) points.push({ cell, label: mask[pixel] });
      if (z > highest + 0.05 && z < highest + 0.15) covered.add(cell);
    });
    const labels = points.filter(({ cell }) => !covered.has(cell)).map(({ label }) => label);
    expect(labels.length).toBeGreaterThan(500);
    return Object.fromEntries(
      Object.entries(Label).map(([kind, label]) => [
        kind,
        labels.filter((each) => each === label).length / labels.length,
      ]),
    );
  }

  test.each(['table-a', 'table-b'])('%s: the table is an obstacle', async (name) => {
    const { ground, obstacle } = await sharesOf(name, 0.4, 1);
    expect(ground).toBe(0);
    expect(obstacle).toBeGreaterThan(0.85);
  });

  test.each(['floor-a', 'floor-b'])('%s: the floor is ground or unknown', async (name) => {
    const { obstacle, drop } = await sharesOf(name, -0.05, 0.05);
    expect(obstacle + drop).toBeLessThan(0.02);
  });
});
