import {
  compose,
  distance,
  flatten,
  fromAxisAngle,
  toRadians,
  unflatten,
} from '@scenewise/geometry';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  Accumulator,
  Budget,
  checkObjects,
  defaultTolerance,
  IsmGraph,
  Matcher,
  learnIsm,
  learnRelation,
  softRater,
  verify,
  vote,
  VoteTable,
} from './index.js';

const at = (x, y, degrees = 0) => ({
  position: [x, y, 0],
  orientation: fromAxisAngle([0, 0, 1], toRadians(degrees)),
});
const learn = (poses, beliefs) => {
  const trajectories = Object.entries(poses).map(([type, list]) => ({ type, id: '', poses: list }));
  const context = {
    times: trajectories[0].poses.map((_, t) => t),
    starts: [0],
    up: [0, 0, 1],
    tolerance: defaultTolerance,
  };
  return learnIsm(trajectories, { context, beliefs });
};
const kitchen = {
  Pot: [at(0.3, 0), at(0.6, 0)],
  Stove: [at(0, 0), at(0, 0)],
  Spoon: [at(0, 0.4), undefined],
};

describe('learning', () => {
  test('the reference is the object seen most often, then the one that moved least', () => {
    expect(learn(kitchen).reference).toBe(1);
    expect(learn({ ...kitchen, Stove: [at(0, 0), undefined] }).reference).toBe(0);
  });

  test('beliefs are equal, or follow frequency', () => {
    expect(learn(kitchen).members.map(({ belief }) => belief)).toEqual([1, 1, 1]);
    expect(learn(kitchen, 'frequency').members.map(({ belief }) => belief)).toEqual([1, 1, 0.5]);
  });

  test('a stand-in carries the reference through a gap', () => {
    const { poses } = learn({
      A: [at(0, 0), at(0, 0), at(0, 0), undefined],
      B: [at(1, 0), undefined, undefined, at(1, 2)],
    });
    expect(poses[3].position).toEqual([0, 2, 0]);
  });

  test('votes follow the variety of a demonstration, not its length', () => {
    const slide = (steps) =>
      Array.from({ length: steps }, (_, t) => at(0.3 + (0.2 * t) / steps, 0));
    const { votes, counts, shown } = learnRelation(slide(5000), defaultTolerance);
    expect(votes.length).toBeLessThanOrEqual(24);
    expect(counts.reduce((sum, count) => sum + count)).toBe(5000);
    const gaps = slide(5000).map(({ position }, t) =>
      distance(position, unflatten(votes[shown[t]]).position),
    );
    expect(Math.max(...gaps)).toBeLessThanOrEqual(defaultTolerance.metres / 4);
  });
});

describe('voting and verification', () => {
  const world = { position: [5, -3, 1], orientation: fromAxisAngle([1, 2, 3], 1) };
  const see = (...objects) => objects.map(([type, pose]) => ({ type, ...compose(world, pose) }));
  const match = (objects, rater) => verify(learn(kitchen), vote(learn(kitchen), objects), rater);

  test('the neighbours find an unseen reference', () => {
    const { rating, reference } = match(see(['Pot', at(0.6, 0)], ['Spoon', at(0, 0.4)]));
    expect(rating).toBe(2 / 3);
    expect(distance(reference.position, world.position)).toBeLessThan(1e-12);
  });

  test('an object that votes for the right place, but is turned, is no member', () => {
    const { members } = match(
      see(['Stove', at(0, 0, 90)], ['Pot', at(0.3, 0)], ['Spoon', at(0, 0.4)]),
    );
    expect(members.map(({ index }) => index).sort()).toEqual([1, 2]);
  });

  test('the poses in the votes decide: one that is moved takes its voter out of the match', () => {
    const votes = vote(learn(kitchen), see(['Pot', at(0.6, 0)], ['Spoon', at(0, 0.4)]));
    expect(
      votes.filter(({ reference }) => distance(reference.position, world.position) < 1e-9),
    ).toHaveLength(2);
    const moved = votes.map((one) =>
      one.voter.member === 2 ? { ...one, reference: at(40, 0) } : one,
    );
    expect(verify(learn(kitchen), moved).members).toHaveLength(1);
  });

  test('the fast search finds no more than casting every vote does, and all that is well within tolerance', () => {
    const ism = learn(kitchen);
    const relations = [0, 2].map((role) => ({ role, ...ism.members[role].relation }));
    const graph = new IsmGraph({ ...ism, roles: ism.members, isms: [{ reference: 1, relations }] });
    const near = fc.integer({ min: -12, max: 12 }).map((steps) => steps / 101);
    const sizes = new Set();
    const agrees = (offs) => {
      const objects = see(
        ...Object.entries(kitchen).map(([type, [pose]], k) => [
          type,
          compose(pose, at(offs[k], 0, 300 * offs[3 + k])),
        ]),
      );
      const candidates = checkObjects(objects).map((object) => ({ role: object.index, object }));
      const { length } = match(objects).members;
      sizes.add(length);
      const fast = new Matcher(graph, candidates, new Budget()).best(0)?.members.length ?? 1;
      expect(fast).toBeLessThanOrEqual(length);
      const narrow = { ...ism, tolerance: { metres: 0.04, radians: 0.08 } };
      expect(fast).toBeGreaterThanOrEqual(verify(narrow, vote(narrow, objects)).members.length);
    };
    fc.assert(fc.property(fc.array(near, { minLength: 6, maxLength: 6 }), agrees), {
      seed: 1,
      numRuns: 500,
    });
    expect(sizes).toEqual(new Set([1, 2, 3]));
  });

  test('the soft rater gives a half at either tolerance', () => {
    const { metres, radians } = defaultTolerance;
    const ratings = [
      [0, 0],
      [metres, 0],
      [0, radians],
      [metres, radians],
    ].map(([m, r]) => softRater.rate({ metres: m, radians: r }, defaultTolerance));
    expect(ratings).toEqual([1, 0.5, 0.5, 0.25].map((rating) => expect.closeTo(rating, 12)));
    const soft = match(see(['Stove', at(0, 0)], ['Pot', at(0.3, metres / 2)]), {
      name: 'soft',
      product: softRater,
    });
    expect(soft.rating).toBeCloseTo((1 + 0.5 ** 0.25) / 3, 9);
  });
});

test('a look-up finds everything within reach, wherever the grid falls', () => {
  const part = (most) => fc.double({ min: -most, max: most, noNaN: true });
  const triple = (most) => fc.tuple(part(most), part(most), part(most));
  const finds = (point, offset) => {
    const accumulator = new Accumulator(0.1);
    accumulator.add(...point, 'item');
    return accumulator.near(...point.map((value, axis) => value + offset[axis])).includes('item');
  };
  fc.assert(fc.property(triple(500), triple(0.0999), finds), { seed: 1, numRuns: 2000 });
});

test('a long table, which uses buckets, verifies as its votes do one by one', () => {
  const votes = Array.from({ length: 400 }, (_, k) => at(Math.cos(k / 40), Math.sin(k / 25), k));
  const options = { tolerance: defaultTolerance, twoWay: true };
  const [whole, single] = [
    new VoteTable(votes.map(flatten), options),
    votes.map((pose) => new VoteTable([flatten(pose)], options)),
  ];
  const source = flatten(at(0, 0));
  const targets = votes.map((pose, k) => ({
    pose: flatten(compose(pose, at(0.15 * Math.sin(k), 0, 35 * Math.cos(3 * k)))),
    oriented: true,
  }));
  const misfitIn = (table, target) =>
    table.verify(source, target, new Budget())?.misfit ?? Infinity;
  const misfits = targets.map((target) => misfitIn(whole, target));
  expect(misfits).toEqual(
    targets.map((target) => Math.min(...single.map((table) => misfitIn(table, target)))),
  );
  expect(new Set(misfits.map(Number.isFinite))).toEqual(new Set([true, false]));
});
