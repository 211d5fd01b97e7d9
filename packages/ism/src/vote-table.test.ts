import {
  angleBetween,
  compose,
  distance,
  flatten,
  fromAxisAngle,
  fromRotationVector,
  invert,
  multiply,
} from '@scenewise/geometry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget, defaultTolerance, residualOf, VoteTable } from './index.js';

const triple = (most) =>
  fc.array(
    fc.integer({ min: -997, max: 997 }).map((steps) => (most * steps) / 997),
    { minLength: 3, maxLength: 3 },
  );
const pose = (metres, radians) =>
  fc.record({ position: triple(metres), orientation: triple(radians).map(fromRotationVector) });
const turned = ({ position, orientation }, turn) => ({
  position,
  orientation: multiply(orientation, turn),
});
const verify = (table, source, target, gate) =>
  table.verify(flatten(source), { pose: flatten(target), oriented: true }, new Budget(), gate);
const tolerance = defaultTolerance;

/** Section IV-B, written with whole poses: either end may predict the other. */
const holds = (vote, source, target, { metres, radians } = tolerance) => {
  const [ahead, back] = [compose(source, vote), compose(target, invert(vote))];
  return (
    angleBetween(ahead.orientation, target.orientation) <= radians &&
    Math.min(distance(ahead.position, target.position), distance(back.position, source.position)) <=
      metres
  );
};
const scene = fc.record({
  votes: fc.array(pose(0.5, 2), { minLength: 1, maxLength: 4 }),
  source: pose(10, 2),
  error: pose(0.1, 0.45),
});
const check = (property, arbitrary = scene) => {
  const outcomes = new Set();
  fc.assert(
    fc.property(arbitrary, (one) => void outcomes.add(property(one))),
    { seed: 1, numRuns: 400 },
  );
  expect(outcomes).toEqual(new Set([true, false]));
};

test('a relation holds exactly where one of its votes does', () => {
  check(({ votes, source, error }) => {
    const target = compose(source, compose(votes[0], error));
    const table = new VoteTable(votes.map(flatten), { tolerance, twoWay: true });
    const expected = votes.some((vote) => holds(vote, source, target));
    expect(verify(table, source, target) !== undefined).toBe(expected);
    return expected;
  });
});

test('the residual is the distance and the angle to the vote', () => {
  const vote = { position: [1, 0, 0], orientation: [0, 0, 0, 1] };
  const target = { position: [1, 0.03, 0.04], orientation: fromAxisAngle([0, 1, 0], 0.2) };
  const origin = { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
  expect(residualOf(verify(new VoteTable([flatten(vote)], { tolerance }), origin, target))).toEqual(
    { metres: expect.closeTo(0.05, 9), radians: expect.closeTo(0.2, 9) },
  );
});

const overX = fromAxisAngle([1, 0, 0], Math.PI);
test.each([
  { axis: [0, 0, 1], fold: 4 },
  { axis: [0, 0, 1], fold: 18 },
  { axis: [0, 0, 1], fold: 'continuous' },
  { axis: [0, 0, 1], fold: 'continuous', flips: [overX] },
])('a target with the symmetry %j holds as the best of its spins does', (symmetry) => {
  const count = symmetry.fold === 'continuous' ? 360 : symmetry.fold;
  const spins = [[0, 0, 0, 1], ...(symmetry.flips ?? [])].flatMap((flip) =>
    Array.from({ length: count }, (_, k) =>
      multiply(flip, fromAxisAngle(symmetry.axis, (2 * Math.PI * k) / count)),
    ),
  );
  const scaled = (share) => ({
    metres: share * tolerance.metres,
    radians: share * tolerance.radians,
  });
  check(
    ([{ votes, source, error }, spin]) => {
      const target = turned(compose(source, compose(votes[0], error)), spins[spin]);
      const table = new VoteTable(votes.map(flatten), { tolerance, twoWay: true, symmetry });
      const within = (limits) =>
        spins.some((turn) =>
          votes.some((vote) => holds(vote, source, turned(target, turn), limits)),
        );
      const found = verify(table, source, target) !== undefined;
      // Only two spins are tried for each vote, so the very edge of the tolerance may be missed.
      expect(found ? within(scaled(1.1)) : !within(scaled(0.7))).toBe(true);
      return found;
    },
    fc.tuple(scene, fc.nat(spins.length - 1)),
  );
});

test.each([undefined, { axis: [0, 1, 0], fold: 'continuous' }])(
  'a blurred gate passes all that holds for a source nearby, with the symmetry %j',
  (symmetry) => {
    check(
      ([{ votes, source, error }, blur]) => {
        const target = compose(source, compose(votes[0], error));
        const table = new VoteTable(votes.map(flatten), { tolerance, twoWay: true, symmetry });
        const found = verify(table, source, target) !== undefined;
        const gate = table.blurredGate(0.02 * Math.sqrt(3), 0.1 * Math.sqrt(3));
        if (found) expect(verify(table, compose(source, blur), target, gate)).toBeDefined();
        return found;
      },
      fc.tuple(scene, pose(0.02, 0.1)),
    );
  },
);
