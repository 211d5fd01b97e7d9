import { solid, walls } from '@scenewise/simulator';
import { describe, expect, it } from 'vitest';
import { cameraOf, poseAt } from '../drive.fixture.js';
import { createMap } from '../index.js';

/** A robot has turned once round in a room with a box and a pit. */
const world = {
  shapes: [...walls([6.04, 5.04, 2.5]), solid('box', [0.4, 0.4, 0.2], [1.72, 0, 0])],
  drops: [{ position: [0, -1.8], size: [0.8, 0.6], depth: 0.5 }],
};
const camera = cameraOf({ pitch: 0.4 });
function mapOf(turn) {
  const map = createMap();
  for (let frame = 0; frame < 10 * turn; frame++)
    camera.show(map, world, frame / 10, poseAt(0, 0, frame / 10));
  return map;
}
const map = mapOf(6.6);
map.assumeFree(poseAt(), { radius: 0.7 });
const near = (metres, off = 0.08) =>
  expect.toSatisfy((found) => found <= metres + 1e-6 && found > metres - off);

describe('the scan', () => {
  const beamOf = ({ ranges, free, angleMin, angleIncrement }, angle) => {
    const beam = Math.round((angle - angleMin) / angleIncrement) % ranges.length;
    return [ranges[beam], free[beam]];
  };

  it('reaches all round, with angles from the pose', () => {
    const scan = map.scan(poseAt(0, 0, Math.PI / 2));
    const found = [0, -Math.PI / 2, Math.PI / 2, Math.PI].map((angle) => beamOf(scan, angle)[1]);
    expect(found).toEqual([near(2.52, 0.12), near(1.52), near(3.02, 0.12), near(1.5)]);
    expect(beamOf(scan, -Math.PI / 2)[0]).toEqual(near(1.52));
    expect(beamOf(map.scan(poseAt(), { range: 1 }), 0)).toEqual([Infinity, 1]);
  });

  it('starts where the floor comes into view, and knows nothing of where no camera looked', () => {
    const scan = mapOf(0.3).scan(poseAt());
    expect([beamOf(scan, 0), beamOf(scan, 2)]).toEqual([
      [near(1.52), near(1.52)],
      [NaN, 0],
    ]);
  });

  it('does not look through unknown floor', () => {
    expect(beamOf(mapOf(0.3).scan(poseAt(-2)), 0)).toEqual([NaN, 0]);
  });
});

describe('the stop distance', () => {
  const round = { radius: 0.3 };
  const long = [
    [0.5, 0.2],
    [-0.3, 0.2],
    [-0.3, -0.2],
    [0.5, -0.2],
  ];

  it.each([
    ['ahead', poseAt(), round, { linear: 0.5 }, 1.22, 'obstacle'],
    ['with corners', poseAt(), long, { linear: 0.5 }, 1.02, 'obstacle'],
    ['backwards', poseAt(0, 0, Math.PI), long, { linear: -1 }, 1.22, 'obstacle'],
    ['sideways', poseAt(), long, { lateral: -1 }, 1.3, 'drop'],
    // On the circle of 1 m round (0.52, 0), the corner (1.52, 0.2) is 0.3 m off after 1.075 radians.
    ['on an arc', poseAt(0.52, 1, 0), round, { linear: 1, angular: -1 }, 1.075, 'obstacle'],
  ])('is found %s', (_, pose, footprint, velocity, metres, reason) => {
    expect(map.stopDistance(pose, footprint, velocity)).toMatchObject({
      metres: near(metres, 0.1),
      reason,
    });
  });

  it('is a time for a turn on the spot', () => {
    const pose = poseAt(1.1, 0, Math.PI / 2);
    expect(map.stopDistance(pose, round, { angular: 1 }).reason).toBe('none');
    // The long side meets the box's corner after 0.68 radians, and the corner's cell a little sooner.
    expect(map.stopDistance(pose, long, { angular: -1 })).toEqual({
      metres: 0,
      seconds: near(0.68, 0.15),
      reason: 'obstacle',
    });
  });

  it('ends at unseen floor, unless told to pass it', () => {
    const glimpse = mapOf(0.3);
    const stop = (options) => glimpse.stopDistance(poseAt(), round, { linear: 1 }, options);
    expect(stop()).toMatchObject({ metres: near(0.05), reason: 'unknown' });
    expect(stop({ unknown: 'pass' })).toMatchObject({ metres: near(1.22), reason: 'obstacle' });
    expect(stop({ unknown: 'pass', range: 1 })).toEqual({ metres: 1, seconds: 1, reason: 'none' });
  });

  it('is 0 in an obstacle, which no assumption clears', () => {
    map.assumeFree(poseAt(1.5), round);
    expect(map.stopDistance(poseAt(1.5), round, {})).toEqual({
      metres: 0,
      seconds: 0,
      reason: 'obstacle',
    });
  });

  it.each([
    [/footprint/, { radius: -1 }, { linear: 1 }],
    [
      /footprint/,
      [
        [0, 0],
        [1, 1],
      ],
      { linear: 1 },
    ],
    [/velocity/, round, { linear: NaN }],
    [/velocity/, round, { vx: 1 }],
  ])('refuses a bad %s', (message, footprint, velocity) => {
    expect(() => map.stopDistance(poseAt(), footprint, velocity)).toThrow(message);
  });
});
