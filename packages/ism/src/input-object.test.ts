import { expect, test } from 'vitest';
import { checkObjects, labelsAgree } from './index.js';

const cup = { type: 'Cup', position: [1, 2, 3] };
const diagonal = (variances) =>
  Array.from({ length: 36 }, (_, at) => (at % 7 === 0 ? variances[at / 7] : 0));

test.each([
  [{ position: [0, NaN, 0] }, /objects\[1\].*position/],
  [{ position: [2e9, 0, 0] }, /objects\[1\].*in metres/],
  [{ orientation: [0, 0, 0, 0] }, /objects\[1\].*orientation/],
  [{ id: 7 }, /objects\[1\].*id is 7, but must be text/],
  [{ covariance: [1, 2, 3] }, /objects\[1\].*covariance/],
  [{ covariance: diagonal([1, 1, -1, 1, 1, 1]) }, /objects\[1\].*negative variance/],
])('an error names the object and the field: %j', (fault, message) => {
  expect(() => checkObjects([cup, { ...cup, ...fault }])).toThrow(message);
});

test('a covariance is split into position and orientation, and one of zeros is unknown', () => {
  const [given, zeros] = checkObjects([
    { ...cup, covariance: diagonal([1, 2, 3, 4, 5, 6]) },
    { ...cup, covariance: Array(36).fill(0) },
  ]);
  expect(given.covariance).toEqual({ shift: [1, 2, 3, 0, 0, 0], turn: [4, 5, 6, 0, 0, 0] });
  expect(zeros).toMatchObject({ covariance: undefined, oriented: false, index: 1 });
});

test('what is unknown of a label agrees with any role', () => {
  const agrees = (type, id) => labelsAgree({ type: 'Cup', id: 'a' }, { type, id });
  expect([agrees('Cup', 'a'), agrees('Cup', ''), agrees('', '')]).not.toContain(false);
  expect([agrees('Cup', 'b'), agrees('Pot', 'a'), agrees('', 'b')]).not.toContain(true);
});
