import { compose, flatten, fromAxisAngle } from '@scenewise/geometry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget, checkObjects, defaultTolerance, IsmGraph, Matcher } from '../index.js';

const at = (x, y, radians = 0) => ({
  position: [x, y, 0],
  orientation: fromAxisAngle([0, 0, 1], radians),
});
const relation = (role, ...poses) => ({
  role,
  votes: poses.map(flatten),
  counts: poses.map(() => 1),
  shown: [0, poses.length - 1],
});
const types = ['Table', 'Tray', 'Cup', 'Cup', 'Lamp'];
const trayPlaces = [at(1, 0), at(-1, 0, 2)];
/** A tray with two alike cups stands at either end of a table, which also holds a lamp. */
const graph = new IsmGraph({
  tolerance: defaultTolerance,
  roles: types.map((type) => ({ type, id: '', belief: 1 })),
  isms: [
    { reference: 1, relations: [relation(2, at(0.3, 0)), relation(3, at(0, 0.4))] },
    { reference: 0, relations: [relation(1, ...trayPlaces), relation(4, at(0, 2))] },
  ],
});
const laid = (world, tray) =>
  [at(0, 0), tray, compose(tray, at(0.3, 0)), compose(tray, at(0, 0.4)), at(0, 2)].map(
    (pose, role) => ({ type: types[role], ...compose(world, pose) }),
  );
const matcherOf = (objects, budget = new Budget()) => {
  const candidates = checkObjects(objects).flatMap((object) =>
    types.flatMap((type, role) => (type === object.type ? { role, object } : [])),
  );
  return new Matcher(graph, candidates, budget);
};
const indicesOf = (match) => match.assignments.map((one) => one?.object.index);

test('any two or more objects are found in their roles, across hidden references and among clutter', () => {
  const shown = fc.subarray([0, 1, 2, 3, 4], { minLength: 2 });
  const finds = (roles, place, heading) => {
    const whole = laid(at(3, -2, heading), trayPlaces[place]);
    const strays = types.map((type, k) => ({ type, ...at(20 + 7 * k, 9 * k, k) }));
    const match = matcherOf([...roles.map((role) => whole[role]), ...strays]).best(0);
    expect(indicesOf(match)).toEqual(
      types.map((_, role) => (roles.includes(role) ? roles.indexOf(role) : undefined)),
    );
  };
  fc.assert(fc.property(shown, fc.nat(1), fc.integer({ min: -3, max: 3 }), finds), { seed: 1 });
});

test('cups from two places of the tray never join one match', () => {
  const [left, right] = trayPlaces.map((tray) => laid(at(0, 0), tray));
  expect(matcherOf([left[0], left[2], right[3], left[4]]).best(0).members).toHaveLength(3);
});

test('taken objects stay out of the next match, and a floor holds back a small one', () => {
  const matcher = matcherOf([
    ...laid(at(0, 0), trayPlaces[0]).slice(1, 4),
    ...laid(at(9, 9, 1), trayPlaces[1]),
  ]);
  const first = matcher.best(0);
  expect(indicesOf(first)).toEqual([3, 4, 5, 6, 7]);
  matcher.take(first.members);
  expect(matcher.best(4)).toBeUndefined();
  expect(indicesOf(matcher.best(3))).toEqual([undefined, 0, 1, 2, undefined]);
});

test('a search that runs out of budget says so, and a whole one does not', () => {
  const crowd = Array.from({ length: 30 }, (_, k) =>
    laid(at(5 * k, 0, k), trayPlaces[k % 2]).slice(2),
  ).flat();
  const budgets = [new Budget(50), new Budget(1e7)];
  for (const budget of budgets) matcherOf(crowd, budget).best(0);
  expect(budgets.map(({ cut }) => cut)).toEqual([true, false]);
});
