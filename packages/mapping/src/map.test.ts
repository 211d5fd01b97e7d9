import { compose, pixelRays } from '@scenewise/geometry';
import { createDepthSensor, person, place, solid, table } from '@scenewise/simulator';
import { describe, expect, it } from 'vitest';
import {
  cameraOf,
  kindsAt,
  lens,
  poseAt,
  room,
  roomWith,
  sensors,
  withValues,
} from './drive.fixture.js';
import { CellKind, createMap } from './index.js';

const empty = roomWith();
const crate = solid('box', [0.4, 0.4, 0.4], [2, 0, 0]);

describe.each(Object.entries(sensors))('a drive with a %s camera', (_, sensor) => {
  it('keeps a 10 cm box and a pit after they have left the view', () => {
    const world = {
      ...roomWith(solid('box', [0.1, 0.1, 0.1], [2.5, 0.45, 0])),
      drops: [{ position: [2.6, -0.8], size: [0.6, 0.6], depth: 0.4 }],
    };
    const [map, camera] = [createMap(), cameraOf({ sensor })];
    for (let frame = 0; frame <= 70; frame++)
      camera.show(map, world, frame / 10, poseAt(frame / 20));
    camera.watch(map, world, 1, poseAt(3.5));
    expect(kindsAt(map, 2.5, 0.45, 0.1)).toContain('occupied');
    expect(kindsAt(map, 2.6, -0.8, 0.4)).toEqual(['drop']);
    expect(kindsAt(map, 2.5, 0, 2, 0.4)).toEqual(['free']);
    const box = map.obstacles().find(({ position: [x, y] }) => Math.hypot(x - 2.5, y - 0.45) < 0.1);
    expect(box).toMatchObject({
      kind: 'obstacle',
      velocity: [0, 0],
      height: expect.closeTo(0.1, 1),
    });
  });

  it.each([
    ['a room', room],
    ['the open', []],
  ])("clears a person's trail in %s within a second", (_, shapes) => {
    const [map, camera] = [createMap(), cameraOf({ sensor })];
    for (let frame = 0; frame <= 45; frame++) {
      const y = -2 + frame / 10;
      const walker = place(person(), { x: 2.2, y, yaw: Math.PI / 2 });
      camera.show(map, { shapes: [...shapes, ...walker] }, frame / 10);
      if (Math.abs(y) < 1) expect(kindsAt(map, 2.2, y, 0.5)).toContain('occupied');
      // The body and its shadow reach 0.3 m back, so this place has shown empty for a second.
      if (y > 0.3 && y < 2.3)
        expect(kindsAt(map, 2.2, y - 1.35, 0.7, 0.1), `at ${y}`).toEqual(['free']);
    }
  });
});

describe('clearing', () => {
  it('marks a clear sighting at once, and clears it when it has gone', () => {
    const [map, camera] = [createMap(), cameraOf()];
    camera.show(map, roomWith(crate), 0);
    expect(kindsAt(map, 1.8, 0, 0.1)).toContain('occupied');
    camera.show(map, empty, 1);
    expect(kindsAt(map, 1.8, 0, 0.1)).toContain('occupied');
    camera.watch(map, empty, 0.9);
    expect(kindsAt(map, 2, 0, 0.6)).toEqual(['free']);
  });

  it('does not clear a low box by looking over it', () => {
    const world = roomWith(solid('box', [0.3, 0.3, 0.1], [1.2, 0, 0]));
    const map = createMap();
    cameraOf().watch(map, world, 0.3);
    const before = map.grid({ min: [1.05, -0.15], max: [1.35, 0.15] });
    cameraOf({ pitch: 0, name: 'level' }).watch(map, world, 2, poseAt(0.5));
    expect(before.kinds).toContain(CellKind.occupied);
    expect(map.grid({ min: [1.05, -0.15], max: [1.35, 0.15] })).toEqual(before);
  });

  it('does not clear a table top by seeing the floor under it', () => {
    const world = roomWith(...place(table([0.8, 1.6, 0.75]), { x: 2 }));
    const map = createMap();
    cameraOf({ height: 1.3, name: 'mast' }).watch(map, world, 0.5);
    cameraOf({ height: 0.3, pitch: 0.5 }).watch(map, world, 2, poseAt(1));
    expect(kindsAt(map, 1.8, 0, 0.3, 1)).toEqual(['occupied']);
  });

  it('does not clear a hose from farther away than it can be seen', () => {
    const world = roomWith(solid('box', [0.03, 1, 0.03], [1.2, 0, 0]));
    const [map, camera] = [createMap(), cameraOf({ sensor: sensors.stereo })];
    camera.watch(map, world, 0.5);
    camera.watch(map, world, 2, poseAt(-3));
    for (const y of [-0.3, 0, 0.3]) expect(kindsAt(map, 1.2, y, 0.15, 0.05)).toContain('occupied');
  });

  it('lowers the height when a tall thing gives way to a low one', () => {
    const [map, camera] = [createMap(), cameraOf()];
    camera.watch(map, roomWith(solid('box', [0.4, 0.4, 0.9], [2.02, 0, 0])), 0.3);
    camera.watch(map, roomWith(solid('box', [0.4, 0.4, 0.2], [2.02, 0, 0])), 1);
    const highest = Math.max(...map.grid({ min: [1.7, -0.1], max: [2.3, 0.1] }).heights);
    expect(highest).toBeGreaterThan(0.18);
    expect(highest).toBeLessThan(0.35);
  });

  it.each([
    ['on its side', { roll: Math.PI / 2 }],
    ['upside down', { roll: Math.PI }],
    [
      'with a distorting lens',
      { lens: { model: 'plumb_bob', coefficients: [-0.2, 0.05, 0, 0, 0] } },
    ],
  ])('works with a camera %s', (_, { lens: distortion, ...mount }) => {
    const sensor = createDepthSensor({ camera: { ...lens, distortion } });
    const [map, camera] = [createMap(), cameraOf({ sensor, ...mount })];
    camera.watch(map, roomWith({ ...crate, position: [2, 0.7, 0] }), 0.3);
    expect(kindsAt(map, 1.8, 0.7, 0.1)).toContain('occupied');
    camera.watch(map, empty, 1);
    expect(kindsAt(map, 2, 0.6, 0.6)).toEqual(['free']);
  });
});

describe('what cannot be trusted clears nothing', () => {
  const [camera, loose] = [cameraOf(), cameraOf({ isMounted: false })];
  it.each([
    ['guessed-ground', (map, time) => loose.show(map, empty, time)],
    [
      'blind',
      (map, time) =>
        camera.show(
          map,
          empty,
          time,
          poseAt(),
          withValues(() => 0),
        ),
    ],
    [
      'no-ground',
      (map, time) =>
        camera.show(
          map,
          empty,
          time,
          poseAt(),
          withValues(() => 4),
        ),
    ],
    ['no-pose', (map, time) => map.fuse(camera.see(empty), { time })],
    ['stale', (map) => camera.show(map, empty, 0)],
    ['stale', (map, time) => (map.advance(time + 1), camera.show(map, empty, time))],
  ])('%s', (fusion, step) => {
    const map = createMap();
    expect(camera.show(map, roomWith(crate), 0)).toBe('fused');
    const before = map.grid({ min: [0, -1], max: [3, 1] });
    for (let frame = 1; frame <= 10; frame++) expect(step(map, frame / 5)).toBe(fusion);
    // A wall of returns where the floor should be casts doubt on that floor, and on nothing else.
    const isDoubted = (at) => fusion === 'no-ground' && before.kinds[at] === CellKind.free;
    const { kinds } = map.grid({ min: [0, -1], max: [3, 1] });
    const changed = kinds.filter(
      (kind, at) => kind !== before.kinds[at] && !(isDoubted(at) && kind === CellKind.unknown),
    );
    expect(changed).toHaveLength(0);
  });

  it('but still marks', () => {
    const map = createMap();
    loose.show(map, roomWith(crate), 0);
    expect(new Set(map.grid().kinds)).toEqual(new Set([CellKind.unknown, CellKind.occupied]));
  });

  it('and neither does a thing that stops giving returns', () => {
    const map = createMap();
    camera.watch(map, roomWith(crate), 0.3);
    const { shapes } = sensors.depth.capture(roomWith(crate), camera.baseFromCamera);
    camera.watch(
      map,
      roomWith(crate),
      2,
      poseAt(),
      withValues((depth, at) => (shapes[at] === room.length ? 0 : depth)),
    );
    expect(kindsAt(map, 1.8, 0, 0.01, 0.3)).toContain('occupied');
    expect(kindsAt(map, 2, 0, 0.3)).not.toContain('free');
  });
});

describe('weak evidence', () => {
  const pit = { ...empty, drops: [{ position: [3.2, 0], size: [1, 1], depth: 0.5 }] };

  it('confirms a far drop from several frames, and a near one at once', () => {
    const [map, near, camera] = [createMap(), createMap(), cameraOf()];
    camera.show(map, pit, 0);
    expect(kindsAt(map, 3, 0, 0.4)).toEqual(['unknown']);
    camera.watch(map, pit, 0.2);
    expect(kindsAt(map, 3, 0, 0.4)).toContain('drop');
    camera.watch(map, pit, 0.3);
    expect(kindsAt(map, 3, 0, 0.4)).toEqual(['drop']);
    camera.show(near, pit, 0, poseAt(1.8));
    expect(kindsAt(near, 2.85, 0, 0.1)).toEqual(['drop']);
  });

  it('does not believe one bad frame, however often it is sent', () => {
    const [map, camera] = [createMap(), cameraOf()];
    camera.watch(map, empty, 0.3);
    for (let repeat = 0; repeat < 5; repeat++) camera.show(map, pit, 0.4);
    expect(map.grid().kinds).not.toContain(CellKind.drop);
  });

  it.each([0, Infinity])('makes an edge of a floor that ends in %d', (nothing) => {
    const [map, camera] = [createMap(), cameraOf()];
    const dock = { shapes: [], drops: [{ position: [52, 0], size: [100, 200], depth: 50 }] };
    camera.watch(map, { shapes: [] }, 0.5);
    expect(map.obstacles()).toEqual([]);
    camera.watch(
      map,
      dock,
      0.6,
      poseAt(),
      withValues((depth) => (depth > 10 ? nothing : depth)),
    );
    expect(map.obstacles()).toMatchObject([
      { kind: 'edge', position: [expect.closeTo(1.97, 1), expect.closeTo(0, 1)] },
    ]);
    expect(kindsAt(map, 2.4, 0, 0.6)).toEqual(['unknown']);
    camera.watch(map, { shapes: [] }, 1);
    expect(kindsAt(map, 2, 0, 1)).toEqual(['free']);
  });
});

it('maps a frame of points, and a detection that was kept, as it maps a depth image', () => {
  const rays = pixelRays(lens);
  const asPoints = ({ width, height, values }) => {
    const points = Float32Array.from(
      [...values].flatMap((z, at) => [rays[2 * at] * z, rays[2 * at + 1] * z, z]),
    );
    return { kind: 'points', width, height, points };
  };
  const [map, camera] = [createMap(), cameraOf()];
  const kept = camera.see(roomWith(crate), poseAt(), asPoints);
  camera.see(empty, poseAt(), asPoints);
  map.fuse(kept, { worldFromBase: poseAt(), time: 0 });
  expect(kindsAt(map, 1.8, 0, 0.1)).toContain('occupied');
  camera.watch(map, empty, 1, poseAt(), asPoints);
  expect(kindsAt(map, 2, 0, 0.6)).toEqual(['free']);
});

it('ages free floor to unknown, and nothing to free', () => {
  const map = createMap({ freeSeconds: 5 });
  cameraOf().watch(map, roomWith(crate), 0.3);
  const before = map.grid().kinds;
  map.advance(5);
  expect(map.grid().kinds.join()).toBe(before.join());
  map.advance(6);
  expect(map.grid().kinds.join()).toBe(
    before.map((kind) => (kind === CellKind.free ? CellKind.unknown : kind)).join(),
  );
});

it('is right wherever either of two cameras saw', () => {
  const boxes = [
    crate,
    solid('box', [0.3, 0.6, 0.15], [-1.5, 0.3, 0]),
    solid('box', [0.3, 0.3, 1], [0.2, 2, 0]),
  ];
  const world = roomWith(...boxes);
  const cameras = [
    cameraOf({ x: 0.2 }),
    cameraOf({ name: 'rear', sensor: sensors['time of flight'], yaw: 2.3, height: 1 }),
  ];
  const [both, ...single] = [createMap(), createMap(), createMap()];
  for (let frame = 0; frame < 10; frame++) {
    cameras.forEach((camera, n) => {
      const origin = {
        worldFromBase: poseAt(0, 0, frame / 20 - 0.2),
        time: frame / 10,
        camera: `${n}`,
      };
      const detection = camera.see(world, origin.worldFromBase);
      for (const map of [both, single[n]]) map.fuse(detection, origin);
    });
  }
  const area = { min: [-3.5, -3.5], max: [3.5, 3.5] };
  const [{ kinds, width }, first, second] = [both, ...single].map((map) => map.grid(area));
  const counts = { wrong: 0, lost: 0, known: 0 };
  kinds.forEach((kind, at) => {
    const [x, y] = [at % width, Math.floor(at / width)].map((line) => (line + 0.5) * 0.05 - 3.5);
    const gap = Math.min(
      ...boxes.map(({ position: [bx, by], size }) =>
        Math.max(Math.abs(x - bx) - size[0] / 2, Math.abs(y - by) - size[1] / 2),
      ),
    );
    if (kind === CellKind.free ? gap < -0.03 : kind !== CellKind.unknown && gap > 0.1)
      counts.wrong++;
    if (kind === CellKind.unknown && (first.kinds[at] || second.kinds[at])) counts.lost++;
    if (kind !== CellKind.unknown) counts.known++;
  });
  expect(counts).toMatchObject({ wrong: 0, lost: 0 });
  expect(counts.known).toBeGreaterThan(5000);
  expect(both.obstacles().filter(({ position }) => Math.hypot(...position) < 3)).toHaveLength(3);
});

describe('a long drive', () => {
  const camera = cameraOf();
  const [bare, boxed] = [camera.see({ shapes: [] }), camera.see({ shapes: [crate] })];
  function drive(options, from = 0) {
    const map = createMap(options);
    map.fuse(boxed, { worldFromBase: poseAt(from, from), time: 0 });
    for (let x = 3; x <= 60; x++)
      map.fuse(bare, { worldFromBase: poseAt(from + x, from), time: x / 10 });
    return map;
  }

  it('rolls along, and shows nothing twice', () => {
    const map = drive({});
    expect(map.grid()).toMatchObject({ width: 400, height: 400 });
    expect(kindsAt(map, 62, 0, 1)).toEqual(['free']);
    expect(kindsAt(map, 2, 0, 1)).toEqual(['unknown']);
    expect(map.obstacles()).toEqual([]);
  });

  it.each([0, -1000, 5e6])('keeps its history from %d on, and finds it again', (from) => {
    const map = drive({ history: 100 }, from);
    const { kinds, heights, width, origin, truncated } = map.wholeGrid();
    const at = (x) =>
      Math.floor((from + 0.02 - origin[1]) / 0.05) * width +
      Math.floor((from + x - origin[0]) / 0.05);
    expect([kinds[at(2.02)], kinds[at(30)], truncated]).toEqual([
      CellKind.occupied,
      CellKind.free,
      false,
    ]);
    expect(heights[at(2.02)]).toBeCloseTo(0.4, 1);
    map.fuse(bare, { worldFromBase: poseAt(from, from, Math.PI), time: 20 });
    expect(kindsAt(map, from + 2, from, 0.3)).toContain('occupied');
    expect(kindsAt(map, from + 1.3, from, 0.2)).toEqual(['unknown']);
  });

  it('says when the history is too small', () => {
    const { width, truncated } = drive({ history: 40 }).wholeGrid();
    expect([width <= 800, truncated]).toEqual([true, true]);
  });
});

describe('bad input', () => {
  const camera = cameraOf();
  const detection = camera.see(empty);
  const origin = { worldFromBase: poseAt(), time: 0 };
  it.each([
    [/samples: true/, { ...detection, samples: undefined }, origin],
    [/time is undefined/, detection, { worldFromBase: poseAt() }],
    [/worldFromBase: position/, detection, { ...origin, worldFromBase: poseAt(NaN) }],
    [/too far/, detection, { ...origin, worldFromBase: poseAt(1e12) }],
    [/mount/, { ...detection, baseFromLevel: undefined }, origin],
    [/optical frame/, detection, { time: 0, worldFromCamera: compose(poseAt(), poseAt(1)) }],
  ])('is refused with %s', (message, ...input) => {
    expect(() => createMap().fuse(...input)).toThrow(message);
  });

  it.each([
    { resolution: 0 },
    { range: NaN },
    { size: 6 },
    { size: 1e4 },
    { freeSeconds: -1 },
    { history: 1e5 },
  ])('includes the option %j', (options) =>
    expect(() => createMap(options)).toThrow(Object.keys(options)[0]),
  );
});
