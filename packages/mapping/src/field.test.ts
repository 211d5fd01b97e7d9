// What real sensors and real robots do to a map.
import { compose } from '@scenewise/geometry';
import { person, place, pole, solid } from '@scenewise/simulator';
import { describe, expect, it } from 'vitest';
import { cameraOf, kindsAt, poseAt, room, roomWith, sensors, withValues } from './drive.fixture.js';
import { CellKind, createMap } from './index.js';

const empty = roomWith();

/** Drives along x at half a metre a second. */
function driveTo(end, map, camera, world, change?) {
  for (let frame = 0; frame <= 20 * end; frame++)
    camera.show(map, world, (map.time ?? 0) + 0.1, poseAt(frame / 20), change);
}

describe.each(Object.entries(sensors))('with a %s camera', (_, sensor) => {
  it('a child who steps in at 2 m is marked in the first frame', () => {
    const [map, camera] = [createMap(), cameraOf({ sensor })];
    camera.watch(map, empty, 2);
    expect(kindsAt(map, 2, 0, 0.4)).toEqual(['free']);
    camera.watch(map, roomWith(...place(person(1), { x: 2, yaw: Math.PI / 2 })), 0.1);
    expect(kindsAt(map, 2, 0, 0.3)).toContain('occupied');
  });

  it.each([0, 0.013, 0.025, 0.41])(
    'a 3 cm leg at 1.5 m and y = %d is marked by the second',
    (y) => {
      const [map, camera] = [createMap(), cameraOf({ sensor })];
      camera.watch(map, empty, 2);
      camera.watch(map, roomWith(...place(pole(0.03, 0.4), { x: 1.5, y })), 0.2);
      expect(kindsAt(map, 1.5, y, 0.1)).toContain('occupied');
    },
  );

  it.each([0.3, 0.6, 1.2])('a person who crosses %d m before a wall leaves no cell', (gap) => {
    const [map, camera] = [createMap(), cameraOf({ sensor })];
    const wall = solid('box', [0.1, 12, 2.5], [2.05 + gap, 0, 0]);
    camera.watch(map, { shapes: [wall] }, 0.5);
    for (let frame = 0; frame <= 50; frame++) {
      const walker = place(person(), { x: 2, y: frame / 10 - 2.5, yaw: Math.PI / 2 });
      camera.watch(map, { shapes: [wall, ...walker] }, 0.1);
    }
    camera.watch(map, { shapes: [wall] }, 1.5);
    expect(kindsAt(map, 1.4 + gap / 2, 0, 0.8 + gap, 8)).toEqual(['unknown', 'free']);
    expect(kindsAt(map, 2, 0, 0.4, 2.2)).toEqual(['free']);
  });

  it.each([0.72, 0.9])(
    'a thin table top stays blocked to its far edge, for a camera %d m high',
    (height) => {
      const [map, camera] = [createMap(), cameraOf({ sensor, height })];
      driveTo(2.2, map, camera, roomWith(solid('box', [0.8, 1.2, 0.02], [3, 0, 0.5])));
      // The last row of pixels on so flat a surface is a cell wide, and a time-of-flight camera blends it away.
      const blocked = sensor === sensors['time of flight'] ? 0.75 : 0.8;
      expect(kindsAt(map, 2.6 + blocked / 2, 0, blocked, 1)).toEqual(['occupied']);
    },
  );
});

it.each([
  ['one dead row', (column, row) => row === 143],
  ["a Kinect's border", (column, row) => row < 8 || row > 138 || column < 5 || column > 163],
])('%s changes nothing that is in view', (_, isDead) => {
  const [plain, bordered] = [
    undefined,
    withValues((z, at) => (isDead(at % 176, Math.floor(at / 176)) ? 0 : z)),
  ].map((change) => {
    const map = createMap();
    driveTo(3, map, cameraOf(), empty, change);
    return map;
  });
  expect(kindsAt(bordered, 3, 0, 4, 0.8)).toEqual(['free']);
  const ahead = (map) => map.scan(poseAt(3)).ranges[360];
  expect(ahead(bordered)).toBeCloseTo(ahead(plain), 1);
});

it.each([0, -Infinity])(
  'a shelf that comes too close, and reads %d, stays and adds nothing',
  (reading) => {
    const [map, camera] = [createMap(), cameraOf({ pitch: 0.45 })];
    const world = roomWith(solid('box', [0.3, 1, 0.04], [2.17, 0, 0.4]));
    const blind = withValues((depth) => (depth < 0.5 ? reading : depth));
    driveTo(1.2, map, camera, world, blind);
    const before = map.grid({ min: [2.05, -0.45], max: [2.3, 0.45] }).kinds;
    expect(new Set(before)).toEqual(new Set([CellKind.occupied]));
    for (let x = 1.2; x < 1.76; x += 0.025) camera.watch(map, world, 0.1, poseAt(x), blind);
    camera.watch(map, world, 1, poseAt(1.75), blind);
    expect(map.grid({ min: [2.05, -0.45], max: [2.3, 0.45] }).kinds).toEqual(before);
    expect(map.grid().kinds).not.toContain(CellKind.edge);
    expect(kindsAt(map, 1.5, 0, 1, 0.6)).toEqual(['free']);
  },
);

describe('a hanging thing that leaves with no depth behind it', () => {
  function mapAfter(options) {
    const [map, camera] = [createMap(options), cameraOf({ pitch: 0.1 })];
    camera.watch(map, { shapes: [solid('box', [0.2, 0.2, 0.2], [2, 0, 0.9])] }, 0.5);
    camera.watch(map, { shapes: [] }, 0.5);
    expect(kindsAt(map, 2, 0, 0.3)).toContain('occupied');
    return { map, camera };
  }

  it.each([
    [{ radius: 0.3 }],
    [
      [
        [0.3, 0.25],
        [-0.3, 0.25],
        [-0.3, -0.25],
        [0.3, -0.25],
      ],
    ],
  ])('is cleared by the footprint %j, which leaves alone what it only touches', (footprint) => {
    const { map, camera } = mapAfter({ footprint });
    const world = { shapes: [solid('box', [1, 0.2, 0.2], [2, 0.41, 0])] };
    for (let frame = 0; frame <= 60; frame++) {
      const worldFromBase = poseAt(frame / 20);
      map.fuse(camera.see(world, worldFromBase), { worldFromBase, time: 2 + frame / 10 });
    }
    expect(kindsAt(map, 2, 0, 0.4, 0.3)).toEqual(['free']);
    expect(kindsAt(map, 2, 0.33, 0.8, 0.01)).toEqual(['occupied']);
  });

  it('is cleared on request, in that area alone', () => {
    const { map, camera } = mapAfter();
    map.clear({ min: [1.7, -0.3], max: [2.3, 0.3] });
    expect([kindsAt(map, 2, 0, 0.6), kindsAt(map, 3, 0, 0.6)]).toEqual([['unknown'], ['free']]);
    camera.watch(map, { shapes: [] }, 0.3);
    expect(kindsAt(map, 2, 0, 0.6)).toEqual(['free']);
    map.clear();
    expect(new Set(map.grid().kinds)).toEqual(new Set([CellKind.unknown]));
  });
});

it.each([1, -1])(
  'a pole stays blocked while stamps are 100 ms late in a turn at %d rad/s',
  (rate) => {
    const [map, camera] = [createMap(), cameraOf()];
    const world = roomWith(...place(pole(0.05, 1), { x: 2, y: 0.02 }));
    camera.watch(map, world, 1);
    for (let frame = 1; frame <= 210; frame++) {
      const [time, yaw] = [1 + frame / 30, (rate * frame) / 30];
      const detection = camera.see(world, poseAt(0, 0, yaw));
      map.fuse(detection, { worldFromBase: poseAt(0, 0, yaw + 0.1 * rate), time, camera: 'front' });
      expect(kindsAt(map, 2, 0.02, 0.1), `in frame ${frame}`).toContain('occupied');
    }
  },
);

describe('a pose that jumps', () => {
  const camera = cameraOf();
  const detection = camera.see(empty);
  function driveThrough(places) {
    const warnings = [];
    const map = createMap({ history: 400, onWarning: (text) => warnings.push(text) });
    const fusions = places.map(([x, y], frame) =>
      map.fuse(detection, {
        worldFromCamera: compose(poseAt(x, y), camera.baseFromCamera),
        time: frame / 10,
      }),
    );
    return { map, fusions, warnings };
  }
  const still = (count, x, y = 0) => Array.from({ length: count }, () => [x, y]);

  it.each([
    ['40 m off', 0, 40],
    ['300 m off', 0, 300],
    ['0,0 in a UTM drive', 5e6, 0],
  ])('%s is named and left out', (_, home, wrong) => {
    const { map, fusions, warnings } = driveThrough([
      ...still(4, home, home),
      [wrong, 0],
      ...still(2, home, home),
    ]);
    expect(fusions.filter((fusion) => fusion !== 'fused')).toEqual(['pose-jump']);
    expect(warnings).toEqual([expect.stringMatching(/at 0\.4 s .* left out/)]);
    const plain = driveThrough(still(7, home, home)).map;
    expect(map.wholeGrid()).toMatchObject({
      origin: plain.wholeGrid().origin,
      width: plain.wholeGrid().width,
      truncated: false,
    });
    expect(kindsAt(map, home + 2, home, 1)).toEqual(['free']);
  });

  it('is followed and reported if it lasts', () => {
    const { map, warnings } = driveThrough([...still(4, 0), ...still(5, 40)]);
    expect(warnings.at(-1)).toMatch(/jumped .* follows them/);
    expect(kindsAt(map, 42, 0, 1)).toEqual(['free']);
  });

  it('is forgotten if it was the first', () => {
    const { map, warnings } = driveThrough([[0, 0], ...still(5, 5e6)]);
    expect(warnings.at(-1)).toMatch(/first pose .* starts again/);
    expect(map.wholeGrid()).toMatchObject({
      truncated: false,
      origin: [expect.closeTo(5e6, -2), expect.anything()],
    });
  });
});

describe('stopDistance', () => {
  const map = createMap();
  cameraOf().watch(map, { shapes: [...room, solid('box', [0.4, 0.4, 0.4], [2, 0, 0])] }, 0.5);
  const stop = (footprint, velocity) => map.stopDistance(poseAt(1.2), footprint, velocity);

  it.each([1e-310, 5e-324, 1e300])('goes as far at a speed of %d as at any other', (linear) => {
    const usual = stop({ radius: 0.2 }, { linear: 1 });
    expect(usual).toMatchObject({ reason: 'obstacle', metres: expect.closeTo(0.35, 1) });
    expect(stop({ radius: 0.2 }, { linear })).toMatchObject({
      reason: 'obstacle',
      metres: usual.metres,
    });
    expect(stop({ radius: 0.2 }, { linear: 1, angular: 1e-310 }).metres).toBe(usual.metres);
  });

  it.each([
    [{ radius: 1e-9 }],
    [
      [
        [0, 0],
        [0.2, 0],
        [0.4, 0],
      ],
    ],
  ])('refuses the footprint %j', (footprint) => {
    expect(() => stop(footprint, { linear: 1 })).toThrow(/footprint/);
  });

  it('stops the smallest footprint that it takes', () => {
    expect(stop({ radius: 0.001 }, { linear: 1 }).reason).toBe('obstacle');
  });
});
