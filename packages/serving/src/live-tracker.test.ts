import { learnScenes, Recognizer, SceneTracker } from '@scenewise/ism-tree';
import { expect, it } from 'vitest';
import { LiveTracker } from './live-tracker.js';

const [cup, plate] = ['cup', 'plate'].map((type, x) => ({
  type,
  position: [x / 2, 0, 0],
  orientation: [0, 0, 0, 1],
}));
const selector = { name: 'steadiest', options: {}, product: { select: () => undefined } };
const model = learnScenes([[{ scene: 'tea', objects: [cup, plate] }]], {
  heuristics: [],
  selector,
});

/** Each step is the wall's time, then a stamp, objects and a detector; or the wall's time alone. */
function kindsOf(steps) {
  let wall = 0;
  const tracker = new LiveTracker(new SceneTracker(new Recognizer(model)), () => wall);
  return steps.map(([now, time, objects = [cup, plate], source = 'a']) => {
    wall = now;
    const tracking =
      time === undefined ? tracker.idle() : tracker.update({ time, objects }, source);
    return tracking?.events.map(({ kind }) => kind).join() ?? '';
  });
}

it('settles and loses a scene by the wall when stamps stand still or stop', () => {
  expect(kindsOf([[0, 7], [0.4, 7], [1], [1.5], [1.9]])).toEqual(['', 'appeared', '', '', 'lost']);
});

it('follows stamps that run ahead of the wall, and resets when they jump back', () => {
  expect(
    kindsOf([
      [0, 100],
      [0, 100.4],
      [0, 3],
    ]),
  ).toEqual(['', 'appeared', 'reset,lost']);
});

it('merges detectors whose stamps lie far apart', () => {
  const steps = [0, 0.2, 0.4].flatMap((now) => [
    [now, 100 + now, [cup], 'a'],
    [now, 95 + now, [plate], 'b'],
  ]);
  expect(kindsOf(steps).filter(Boolean)).toEqual(['appeared']);
});

it('forgets what it saw in an earlier root of tf', () => {
  const tracker = new LiveTracker(new SceneTracker(new Recognizer(model)), () => 0);
  tracker.update({ time: 1, frameId: 'camera', objects: [cup, plate] }, 'a');
  const newRoot = { earlier: 'camera', frameId: 'map' };
  expect(tracker.update({ time: 1, frameId: 'map', objects: [], newRoot }, 'a').objects).toEqual(
    [],
  );
});

it.each([1, 10])(
  'resets at the same jump as tf and the map, with a window of %d s',
  (windowSeconds) => {
    const eventsAfter = (back) => {
      const scenes = new SceneTracker(new Recognizer(model), { windowSeconds });
      const tracker = new LiveTracker(scenes, () => 0);
      tracker.update({ time: 50, objects: [] }, 'a');
      return tracker.update({ time: 50 - back, objects: [] }, 'a').events;
    };
    expect(eventsAfter(0.75)).toEqual([]);
    expect(eventsAfter(1.25)).toEqual([{ kind: 'reset', from: 50, to: 48.75 }]);
  },
);
