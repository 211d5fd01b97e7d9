import { Checker, learnScenes, Recognizer, SceneTracker } from '@scenewise/ism-tree';
import { expect, test } from 'vitest';
import { LiveCheck } from './live-check.js';
import { LiveTracker } from './live-tracker.js';

const places = { base: [0, 0], plug: [0.1, 0], gear: [0, 0.1], shaft: [0.12, 0.14] };
const kitWithout = (absent) =>
  Object.entries(places).flatMap(([type, [x, y]]) =>
    type === absent ? [] : { type, position: [x, y, 0], orientation: [0, 0, 0, 1] },
  );
const model = learnScenes([[{ scene: 'kit', objects: kitWithout() }]], {
  heuristics: [],
  selector: { name: 'first', options: {}, product: { select: () => 0 } },
  toleranceOf: () => ({ metres: 0.005 }),
});

/** The verdicts as they change. Each frame is a part that it lacks, or a pause in seconds. */
function verdictsOn(...frames) {
  let now = 0;
  const verdicts = [];
  const tracker = new LiveTracker(new SceneTracker(new Recognizer(model)), () => now);
  const options = {
    sources: ['camera'],
    staleAfter: 1,
    onChange: ({ verdict }) => verdicts.push(verdict),
  };
  const check = new LiveCheck(new Checker(model), options, () => now);
  for (const frame of frames.flat()) {
    now += typeof frame === 'number' ? frame : 0.1;
    if (typeof frame === 'number') continue;
    tracker.update({ objects: kitWithout(frame), time: now }, 'camera');
    check.hear('camera', tracker.current);
    check.review();
  }
  return verdicts;
}
const repeated = (frame, count) => Array(count).fill(frame);

test('what the tracker remembers of one kit does not complete the next', () => {
  expect(verdictsOn(repeated('plug', 10), repeated('gear', 10))).not.toContain('pass');
  expect(verdictsOn(repeated('plug', 10), repeated('', 10)).at(-1)).toBe('pass');
});

test('looks from before a silence do not count', () => {
  expect(verdictsOn(repeated('', 10), 5, '')).toEqual(['unsure', 'pass', 'unsure']);
});
