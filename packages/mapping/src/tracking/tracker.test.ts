import { chair, person, place, solid, table, walls } from '@scenewise/simulator';
import { describe, expect, it } from 'vitest';
import { cameraOf, isInside, poseAt, sensors } from '../drive.fixture.js';
import { createMap } from '../index.js';

const room = walls([12, 8, 2.5]);
const nearest = (map, [x, y]) =>
  map
    .obstacles()
    .map((obstacle) => ({
      ...obstacle,
      off: Math.hypot(obstacle.position[0] - x, obstacle.position[1] - y),
    }))
    .sort((a, b) => a.off - b.off)[0];

/** The ids that each walker had, and the worst error of their velocities from the first second on. */
function follow(
  walks,
  { cameras = [cameraOf()], shapes = room, rate = 10, seconds = 3, drive = 0 } = {},
) {
  const map = createMap();
  const ids = walks.map(() => new Set());
  let error = 0;
  for (let frame = 0; frame <= seconds * rate; frame++) {
    const time = frame / rate;
    const places = walks.map(([x, y, vx, vy]) => [x + vx * time, y + vy * time]);
    const people = places.flatMap(([x, y], n) =>
      place(person(), { x, y, yaw: Math.atan2(walks[n][3], walks[n][2]) }),
    );
    for (const camera of cameras)
      camera.show(map, { shapes: [...shapes, ...people] }, time, poseAt(drive * time));
    places.forEach((at, n) => {
      const { id, velocity, off } = nearest(map, at);
      if (off < 0.4) ids[n].add(id);
      if (time >= 1)
        error = Math.max(error, Math.hypot(velocity[0] - walks[n][2], velocity[1] - walks[n][3]));
    });
  }
  return { ids: ids.map(({ size }) => size), error };
}

const right = { ids: [1], error: expect.toSatisfy((error) => error < 0.15) };

describe.each(Object.entries(sensors))(
  'with a %s camera, a walker keeps one id and its velocity',
  (_, sensor) => {
    it.each([
      ['across', [3, -1.5, 0, 1]],
      ['slowly', [2, -0.5, 0, 0.4]],
      ['away', [1.5, 0.2, 0.8, 0]],
      ['towards it', [4.5, 1, -1, -0.3]],
    ])('%s', (_, walk) => {
      expect(follow([walk], { cameras: [cameraOf({ sensor })] })).toEqual(right);
    });
  },
);

describe('a walker keeps one id and its velocity', () => {
  it.each([4, 30])('at %d frames a second', (rate) => {
    expect(follow([[3, -1.5, 0, 1.4]], { rate, seconds: 2 })).toEqual(right);
  });

  it('while the robot drives', () => {
    expect(follow([[4, -1.5, 0, 0.8]], { drive: 0.5 })).toEqual(right);
  });

  it('from one camera to the next', () => {
    const cameras = [-0.5, 0.5].map((yaw) => cameraOf({ yaw, y: yaw / 2, name: `${yaw}` }));
    expect(follow([[2, -2, 0, 1]], { cameras, seconds: 4 })).toEqual(right);
  });

  it('past a cupboard that it brushes', () => {
    const shapes = [...room, solid('box', [0.5, 1, 2], [3.52, 0.6, 0])];
    expect(follow([[3, -1.5, 0, 1]], { shapes })).toEqual(right);
  });

  it('and two that cross keep theirs', () => {
    expect(
      follow([
        [2.5, -1.4, 0, 0.9],
        [3.3, 1.5, 0, -0.9],
      ]).ids,
    ).toEqual([1, 1]);
  });
});

it('follows a walker who turns round within a second', () => {
  const [map, camera] = [createMap(), cameraOf()];
  const seen = Array.from({ length: 31 }, (_, frame) => {
    const y = 1 - Math.abs(frame / 10 - 2);
    camera.show(map, { shapes: [...room, ...place(person(), { x: 3, y })] }, frame / 10);
    return nearest(map, [3, y]);
  });
  expect(new Set(seen.map(({ id }) => id)).size).toBe(1);
  expect(Math.abs(seen[29].velocity[1] + 1)).toBeLessThan(0.15);
});

it('keeps the id of a person who stands, walks and stands again', () => {
  const [map, camera] = [createMap(), cameraOf()];
  const seen = Array.from({ length: 70 }, (_, frame) => {
    const y = Math.min(1, Math.max(-1, frame / 10 - 3));
    camera.show(map, { shapes: [...room, ...place(person(), { x: 3, y })] }, frame / 10);
    return nearest(map, [3, y]);
  });
  expect(new Set(seen.map(({ id }) => id)).size).toBe(1);
  expect([seen[15].velocity, seen[69].velocity].flat()).toEqual([0, 0, 0, 0]);
  expect(seen[35].velocity[1]).toBeCloseTo(1, 1);
});

describe.each(Object.entries(sensors))(
  'a %s camera that drives and turns in a furnished room',
  (_, sensor) => {
    const furniture = [...place(table(), { x: 1.5, y: 1.4 }), ...place(chair(), { x: 1, y: -1.2 })];
    const world = { shapes: [...walls([7, 6, 2.5]), ...furniture] };

    it('sees nothing move, and outlines the walls and not the room', () => {
      const [map, camera] = [createMap(), cameraOf({ sensor, height: 1 })];
      const chairIds = new Set();
      for (let frame = 0; frame < 110; frame++) {
        const base = frame < 40 ? poseAt(frame / 20 - 2) : poseAt(0, 0, (frame - 40) / 10);
        camera.show(map, world, frame / 10, base);
        expect(map.obstacles().filter(({ velocity }) => Math.hypot(...velocity) > 0).length).toBe(
          0,
        );
        chairIds.add(nearest(map, [1, -1.2]).id);
      }
      expect(chairIds.size).toBe(1);
      const covers = (x, y) => map.obstacles().some(({ footprint }) => isInside(footprint, x, y));
      expect([covers(0.01, 0.01), covers(-2.01, 2.01), covers(1.51, 1.41)]).toEqual([
        false,
        false,
        true,
      ]);
      expect(covers(3.49, 0.01) || covers(3.51, 0.01)).toBe(true);
    });
  },
);
