import { ScenewiseError } from '@scenewise/errors';
import { expect, test } from 'vitest';
import { askRating, askRelation, askSelector, guardHeuristic } from './host.js';

const at = (type) => ({
  type,
  id: '',
  poses: [{ position: [0, 0, 0], orientation: [0, 0, 0, 1] }],
});
const context = {
  times: [0],
  up: [0, 0, 1],
  starts: [0],
  tolerance: { metres: 0.1, radians: 0.5 },
};
const named = (product) => ({ name: 'acme/it', options: {}, product });
const rating = (rate) => askRating(named({ rate }), at('Cup'), at('Plate'), context);
const relation = (result) =>
  askRelation(named({ relate: () => result }), at('Cup'), at('Plate'), context);
const box = { min: [0, 0, 0], max: [1, 1, 1] };

test('a rating in range, or no opinion, is passed on', () => {
  expect([0, 1, undefined].map((value) => rating(() => value))).toEqual([0, 1, undefined]);
});

test.each([7, NaN, null, '1'])('the rating %s names the extension and the pair', (value) => {
  expect(() => rating(() => value)).toThrow(
    /"acme\/it" returned .* for "Cup" and "Plate", but must return a number/,
  );
});

test('a crash names the extension and keeps its cause, and an error of ours keeps its code', () => {
  const throwing = (error) => () =>
    rating(() => {
      throw error;
    });
  const cause = new TypeError('oops');
  expect(throwing(cause)).toThrow(expect.objectContaining({ code: 'plugin-failed', cause }));
  expect(throwing(new ScenewiseError('invalid-input', 'No size.'))).toThrow(
    expect.objectContaining({ code: 'invalid-input', message: 'acme/it: No size.' }),
  );
});

test('regions are copied, with a unit axis', () => {
  const given = { ...box, orientation: { near: [0, 0, 0, 1], radians: 1, freeAxis: [0, 0, 2] } };
  const [region] = relation({ regions: [given] }).regions;
  expect(region).toEqual({ ...given, orientation: { ...given.orientation, freeAxis: [0, 0, 1] } });
  expect(region.min).not.toBe(given.min);
});

test.each([
  [{ regions: [] }, 'from 1 to 4096 regions'],
  [{ regions: [box], votes: [] }, 'regions replace the votes'],
  [{ regions: [{ min: box.max, max: box.min }] }, 'min must not exceed max'],
  [{ regions: [{ ...box, max: [1, 1, Infinity] }] }, '3 finite numbers'],
  [{ regions: [{ ...box, orientation: { near: [0, 0, 0, 1], radians: 30 } }] }, 'at most π'],
  [{ votes: [], joint: { kind: 'revolute' } }, 'a joint needs votes'],
])('an unsound relation says what is wrong (%#)', (result, cause) => {
  expect(() => relation(result)).toThrow(cause);
});

test('a change to the input is caught, also where two changes would cancel', () => {
  const swap = guardHeuristic({
    rate: ({ poses: [{ position }] }) => (position[0]++, position[1]--, 1),
  });
  expect(() => askRating(named(swap), at('Cup'), at('Plate'), context)).toThrow(
    'changed the trajectory of "Cup"',
  );
  expect(() => askSelector(named({ select: () => 2 }), [at('Cup'), at('Plate')], context)).toThrow(
    'from 0 to 1',
  );
});
