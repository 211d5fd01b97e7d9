import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as g from './index.js';

const coordinate = fc.integer({ min: -5000, max: 5000 }).map((count) => count / 1000);
const point = fc.tuple(coordinate, coordinate, coordinate);
const direction = point.filter((vector) => g.norm(vector) > 0.01);
const angle = fc.oneof(
  fc.constantFrom(0, 1e-5, Math.PI),
  fc.double({ min: 0, max: Math.PI, noNaN: true }),
);
const pose = fc.record({
  position: point,
  orientation: fc.tuple(direction, angle).map(([axis, turn]) => g.fromAxisAngle(axis, turn)),
});
const holds = (...law) => fc.assert(fc.property(...law), { seed: 1, numRuns: 300 });

function expectSame(a, b) {
  expect(g.distance(a.position, b.position)).toBeLessThan(1e-12);
  expect(g.angleBetween(a.orientation, b.orientation)).toBeLessThan(1e-12);
}

test('a quarter turn about z takes x to y, and then shifts', () => {
  const orientation = g.fromAxisAngle([0, 0, 2], g.toRadians(90));
  const moved = g.transformPoint({ position: [1, 2, 3], orientation }, [1, 0, 0]);
  expect(g.distance(moved, [1, 3, 3])).toBeLessThan(1e-15);
});

test('roll, pitch and yaw turn about fixed axes in that order', () => {
  const turn = g.fromRollPitchYaw(Math.PI / 2, 0, Math.PI / 2);
  expect(g.angleBetween(turn, [0.5, 0.5, 0.5, 0.5])).toBeLessThan(1e-15);
});

test('poses form a group, in double precision', () => {
  holds(pose, pose, pose, (a, b, c) => {
    expectSame(g.compose(g.compose(a, b), c), g.compose(a, g.compose(b, c)));
    expectSame(g.compose(a, g.invert(a)), g.identity());
    expectSame(g.relative(a, g.compose(a, b)), b);
  });
});

test('angles are exact at 0, 1e-5 and π, whatever the sign of the quaternion', () => {
  holds(pose, direction, angle, ({ orientation }, axis, turn) => {
    const turned = g.multiply(orientation, g.fromAxisAngle(axis, turn));
    expect(g.angleBetween(orientation, turned)).toBeCloseTo(turn, 12);
    const negated = turned.map((part) => -part);
    expect(g.angleBetween(orientation, negated)).toBeCloseTo(turn, 12);
    expect(g.norm(g.toRotationVector(g.fromAxisAngle(axis, turn)))).toBeCloseTo(turn, 12);
  });
});

test('the rotation between two directions takes one to the other', () => {
  holds(direction, angle, (from, turn) => {
    const to = g.rotate(g.fromAxisAngle(g.perpendicular(from), turn), from);
    expect(g.distance(g.rotate(g.rotationBetween(from, to), from), to)).toBeLessThan(1e-6);
  });
});

test('a rotation is recovered from its axes', () => {
  holds(pose, ({ orientation }) => {
    const turned = (...axis) => g.rotate(orientation, axis);
    const recovered = g.fromAxes(turned(1, 0, 0), turned(0, 1, 0), turned(0, 0, 1));
    expect(g.angleBetween(recovered, orientation)).toBeLessThan(1e-12);
  });
});
