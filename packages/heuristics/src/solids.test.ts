import { expect, test } from 'vitest';
import { inside, needingSizes, supportedBy } from './index.js';
import { at, context, covers } from './regions.fixture.js';

const thing = (type, size, poses, more = {}) => ({ type, id: '', size, poses, ...more });
const tray = (more, pose = at([0, 0, 0])) => thing('Tray', [0.4, 0.4, 0.02], [pose], more);
const cup = (pose) => thing('Cup', [0.08, 0.08, 0.1], [pose]);
const round = { symmetry: { axis: [0, 0, 1], fold: 'continuous' } };
const standing = supportedBy(0.01);

test.each([
  ['on its top', [0.1, 0.1, 0.06], 1],
  ['in the air', [0.1, 0.1, 0.08], 0],
  ['beside it', [0.25, 0, 0.06], 0],
  ['under it', [0.1, 0.1, -0.06], 0],
])('a cup %s is rated as carried by a tray: %j, %i', (_, position, rating) => {
  expect(standing.rate(tray(), cup(at(position)), context)).toBe(rating);
});

test('a tray that leans steeply carries nothing', () => {
  const [sine, cosine] = [Math.sin(0.6), Math.cos(0.6)];
  const stuck = cup(at([0, -0.06 * sine, 0.06 * cosine], 0.6, [1, 0, 0]));
  expect(standing.rate(tray({}, at([0, 0, 0], 0.6, [1, 0, 0])), stuck, context)).toBe(0);
});

test('a cup may stand anywhere on the top at its height, but not on the corners of a round tray', () => {
  const [square, disc] = [{}, round].map(
    (more) => standing.relate(tray(more), cup(at([0, 0, 0.06])), context).regions,
  );
  const places = [[-0.19, 0, 0.06], [0.18, 0.18, 0.06], [0, 0, 0.075], [0.21, 0, 0.06]]; // prettier-ignore
  expect(places.map((place) => covers(square, place))).toEqual([true, true, false, false]);
  expect(places.map((place) => covers(disc, place))).toEqual([true, false, false, false]);
  expect(square[0].orientation).toMatchObject({ radians: 0.3, freeAxis: [0, 0, 1] });
});

test('only the smaller object is inside the other, for the share of steps that show it there', () => {
  const box = thing('Box', [0.3, 0.3, 0.3], [at([0, 0, 0]), at([0, 0, 0])]);
  const ball = thing('Ball', [0.1, 0.1, 0.1], [at([0.02, 0, 0]), at([0.2, 0, 0])]);
  expect([inside.rate(box, ball, context), inside.rate(ball, box, context)]).toEqual([0.5, 0]);
  expect(inside.relate(box, ball, context).regions).toEqual([
    { min: [-0.15, -0.15, -0.15], max: [0.15, 0.15, 0.15] },
  ]);
});

test('an object with no size gets no opinion, and is named once', () => {
  const warnings = [];
  const heuristic = needingSizes(inside, (message) => warnings.push(message));
  const rate = () => heuristic.rate(tray({ size: undefined }), cup(at([0, 0, 0])), context);
  expect([rate(), rate()]).toEqual([undefined, undefined]);
  expect(warnings).toEqual([expect.stringContaining('"Tray" has no size')]);
});
