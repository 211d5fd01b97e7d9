import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { ScenewiseError } from '@scenewise/errors';
import { describe, expect, it } from 'vitest';
import { scratchPath } from './folder.fixture.js';
import { recordSteps } from './record.js';

const seen = (time, frameId = 'camera') => ({
  time,
  frameId,
  objects: [{ type: 'cup', position: [1, 0, 0] }],
});
const stepsIn = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const timesIn = (path) => stepsIn(path).map(({ time }) => time);
const scene = 'tea';

async function recorded(...times) {
  const path = scratchPath('r.jsonl');
  await recordSteps(
    times.map((time) => seen(time)),
    path,
    { scene },
  );
  return path;
}

it('keeps one step in each period, and none without objects', async () => {
  const path = scratchPath('r.jsonl');
  const steps = [{ time: 0, objects: [] }, ...[0.1, 0.2, 0.3, 0.4, 0.5].map((time) => seen(time))];
  expect(await recordSteps(steps, path, { scene, every: 0.2 })).toBe(3);
  expect(stepsIn(path)).toEqual([0.1, 0.3, 0.5].map((time) => ({ ...seen(time), scene })));
});

it('writes no file where nothing was seen', async () => {
  const path = scratchPath('r.jsonl');
  await expect(recordSteps([], path, { scene })).rejects.toThrow(/No object was seen/);
  expect(existsSync(path)).toBe(false);
});

it('replaces an older recording only when it ends well', async () => {
  const path = await recorded(1);
  function* failing() {
    yield seen(2);
    throw new ScenewiseError('io', 'The bag is cut short.');
  }
  await expect(recordSteps(failing(), path, { scene })).rejects.toThrow(/cut short.*\.partial/);
  expect([timesIn(path), timesIn(`${path}.partial`)]).toEqual([[1], [2]]);
  await recordSteps([seen(3)], path, { scene });
  expect([timesIn(path), timesIn(`${path}.partial`)]).toEqual([[3], [2]]);
});

it('appends another demonstration, in place of a line that was torn', async () => {
  const [path, warnings] = [await recorded(1, 2), new Array<string>()];
  writeFileSync(path, readFileSync(path).subarray(0, -9));
  const onWarning = (message) => warnings.push(message);
  await recordSteps([seen(3), seen(4)], path, { scene, append: true, onWarning });
  expect(stepsIn(path).map(({ time, newDemonstration }) => [time, newDemonstration])).toEqual([
    [1, undefined],
    [3, true],
    [4, undefined],
  ]);
  expect(warnings).toHaveLength(1);
});

describe('when tf gains a root', () => {
  async function placesAfter(rootFromEarlier) {
    const path = await recorded(1);
    const newRoot = { earlier: 'camera', frameId: 'map', rootFromEarlier };
    const steps = [seen(2), { objects: [], newRoot }, seen(3, 'map')];
    await recordSteps(steps, path, { scene, append: true });
    return (suffix = '') =>
      stepsIn(path + suffix).map(({ frameId, objects }) => `${frameId} ${objects[0].position[0]}`);
  }

  it("a static transform carries this demonstration's steps into it", async () => {
    const places = await placesAfter({ position: [10, 0, 0], orientation: [0, 0, 0, 1] });
    expect(places()).toEqual(['camera 1', 'map 11', 'map 1']);
  });

  it('steps that cannot be carried are set aside', async () => {
    const places = await placesAfter(undefined);
    expect([places(), places('.unplaced')]).toEqual([['camera 1', 'map 1'], ['camera 1']]);
  });
});
