import { expect, test } from 'vitest';
import { readStations, simulateStills, watch } from './mapping-flicker.js';
import { driveTenKilometres } from './mapping-speed.js';
import { dataFolder } from './measure.js';

function shareOfChanges(stills) {
  const runs = stills.map(watch);
  const sum = (way) => runs.reduce((total, run) => total + run[way].changes, 0);
  return sum('fused') / sum('single');
}

test.each(Object.entries(simulateStills(1)))(
  "a map of %s has a fifth of the frames' flicker",
  (_, stills) => {
    expect(shareOfChanges(stills)).toBeLessThan(0.2);
  },
);

test.skipIf(dataFolder === undefined)('so has a map of the SR-4000 repeats', async () => {
  expect(shareOfChanges(await readStations(dataFolder, 1))).toBeLessThan(0.2);
});

test("a map's memory is flat over 10 km", () => {
  const [first, , last] = driveTenKilometres(100, 2);
  expect(last - first).toBeLessThan(1);
});
