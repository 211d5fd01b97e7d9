import { cameraWithFieldOfView, compose } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { CellKind, createScenewise } from '@scenewise/sdk';
import type { DetectOptions, ObstacleMap } from '@scenewise/sdk';
import {
  createDepthSensor,
  createStereoSensor,
  createTofSensor,
  mountCamera,
  person,
  place,
  Random,
  solid,
  walls,
} from '@scenewise/simulator';
import type { Sensor, World } from '@scenewise/simulator';
import { report, verdict } from './measure.js';

type Rig = [sensor: Sensor, options: DetectOptions];
/** Fuses what a camera on a robot sees, when the robot has driven `x` metres. */
type Camera = (map: ObstacleMap, world: World, time: number, x?: number) => void;

const trials = 10;
const rate = 10;
const room = walls([12, 9, 2.5]);
const scenewise = createScenewise();

function mount([sensor, options]: Rig, random: Random, yaw = 0): Camera {
  const detector = scenewise.detector(options);
  const baseFromCamera = mountCamera({
    height: random.uniform(0.4, 1),
    pitch: random.uniform(0.2, 0.4),
    yaw,
  });
  return (map, world, time, x = 0) => {
    const worldFromBase: Pose = { position: [x, 0, 0], orientation: [0, 0, 0, 1] };
    const { frame } = sensor.capture(world, compose(worldFromBase, baseFromCamera), random);
    map.fuse(detector.detect(frame, { samples: true, baseFromCamera }), {
      worldFromBase,
      time,
      camera: `${yaw}`,
    });
  };
}

function kindsAround(map: ObstacleMap, x: number, y: number, half: number): Uint8Array {
  return map.grid({ min: [x - half, y - half], max: [x + half, y + half] }).kinds;
}

/** Whether a 10 cm box and a pit are both still marked after the robot has driven between them. */
function keepsHazards(rig: Rig, random: Random): boolean {
  const [map, camera] = [scenewise.map(), mount(rig, random)];
  const box = solid('box', [0.1, 0.1, 0.1], [random.uniform(2, 3), random.uniform(0.3, 0.6), 0]);
  const pit: [number, number] = [random.uniform(2, 3), -random.uniform(0.6, 0.8)];
  const world: World = {
    shapes: [...room, box],
    drops: [{ position: pit, size: [0.6, 0.6], depth: random.uniform(0.2, 1) }],
  };
  for (let frame = 0; frame <= 5 * rate; frame++)
    camera(map, world, frame / rate, (0.8 * frame) / rate);
  const opening = kindsAround(map, ...pit, 0.15);
  return (
    kindsAround(map, box.position[0], box.position[1], 0.05).includes(CellKind.occupied) &&
    !opening.includes(CellKind.free) &&
    opening.filter((kind) => kind === CellKind.drop).length > 0.9 * opening.length
  );
}

/** A person crosses the view. Velocity counts from the first second on. */
function followWalker(rig: Rig, random: Random): Record<'ids' | 'error' | 'trail', number> {
  const [map, camera] = [scenewise.map(), mount(rig, random)];
  const [speed, yaw] = [random.uniform(0.5, 1.4), Math.PI / 2 + random.uniform(-0.4, 0.4)];
  const [vx, vy, middle] = [speed * Math.cos(yaw), speed * Math.sin(yaw), random.uniform(2.6, 3.4)];
  const half = 1.2 / speed;
  const ids = new Set<number>();
  let [error, trail] = [0, 0];
  for (let time = 0; time < 2 * half + 2; time += 1 / rate) {
    const [x, y] = [middle + vx * (time - half), vy * (time - half)];
    camera(map, { shapes: [...room, ...place(person(), { x, y, yaw })] }, time);
    // The middle of the way is seen empty once the person's back is clear of it.
    const sinceEmpty = time - half - 0.3 / speed;
    if (kindsAround(map, middle, 0, 0.1).includes(CellKind.occupied))
      trail = Math.max(trail, sinceEmpty + 1 / rate);
    if (time > 2 * half) continue;
    const off = ({ position }: { position: number[] }): number =>
      Math.hypot(position[0] - x, position[1] - y);
    const [{ id, velocity }] = map.obstacles().sort((a, b) => off(a) - off(b));
    ids.add(id);
    if (time >= 1) error = Math.max(error, Math.hypot(velocity[0] - vx, velocity[1] - vy));
  }
  return { ids: ids.size, error, trail };
}

/** The cells that one of two cameras knows alone, and that their common map has lost or has wrong. */
function compareCameras(rig: Rig, random: Random): Record<'known' | 'wrong', number> {
  const yaws = [0, random.uniform(0.6, Math.PI)];
  const boxes = yaws.map((yaw) =>
    solid('box', [0.4, 0.4, random.uniform(0.1, 1)], [2 * Math.cos(yaw), 2 * Math.sin(yaw), 0]),
  );
  const [both, ...single] = [0, 1, 2].map(() => scenewise.map());
  const seed = random.index(2 ** 30);
  const cameras = [both, both, ...single].map((map, n) => ({
    map,
    see: mount(rig, new Random(seed + (n % 2)), yaws[n % 2]),
  }));
  for (let frame = 0; frame < 6; frame++)
    for (const { map, see } of cameras) see(map, { shapes: [...room, ...boxes] }, frame / rate);
  const [{ kinds, width, resolution }, ...own] = [both, ...single].map((map) =>
    map.grid({ min: [-3, -3], max: [3, 3] }),
  );
  const counts = { known: 0, wrong: 0 };
  kinds.forEach((kind, at) => {
    if (own.every((grid) => grid.kinds[at] === CellKind.unknown)) return;
    const [x, y] = [at % width, Math.floor(at / width)].map(
      (line) => (line + 0.5) * resolution - 3,
    );
    const gap = Math.min(
      ...boxes.map(
        ({ position }) => Math.max(Math.abs(x - position[0]), Math.abs(y - position[1])) - 0.2,
      ),
    );
    counts.known++;
    // Within a cell or two of a box's side, either answer is right.
    if (gap > 0.1 ? kind !== CellKind.free : gap < -0.05 && kind !== CellKind.occupied)
      counts.wrong++;
  });
  return counts;
}

export function measureDrives(): void {
  const camera = cameraWithFieldOfView(320, 240, 1.3);
  const rigs: Record<string, Rig> = {
    depth: [createDepthSensor({ camera, noise: 0.0015, step: 0.001 }), {}],
    stereo: [createStereoSensor({ camera }), {}],
    'time of flight': [
      createTofSensor({ camera: cameraWithFieldOfView(176, 144, 1.2), nonAmbiguityRange: 15 }),
      { nonAmbiguityRange: 15 },
    ],
  };
  const rows = Object.entries(rigs).map(([name, rig]) => {
    const random = new Random(303);
    const repeat = <Result>(trial: (rig: Rig, random: Random) => Result): Result[] =>
      Array.from({ length: trials }, () => trial(rig, random));
    const [kept, walks, pairs] = [
      repeat(keepsHazards),
      repeat(followWalker),
      repeat(compareCameras),
    ];
    const sum = (key: 'known' | 'wrong'): number =>
      pairs.reduce((total, pair) => total + pair[key], 0);
    return {
      camera: name,
      'box and pit kept': kept.filter(Boolean).length,
      'one id': walks.filter(({ ids }) => ids === 1).length,
      'worst velocity error m/s': Math.max(...walks.map(({ error }) => error)),
      'longest trail s': Math.max(...walks.map(({ trail }) => trail)),
      'two cameras: % of cells wrong': (100 * sum('wrong')) / sum('known'),
    };
  });
  report(`Simulated drives, ${trials} of each kind`, rows);
  const worst = (key: Exclude<keyof (typeof rows)[number], 'camera'>, pick = Math.max): number =>
    pick(...rows.map((row) => row[key]));
  const [kept, oneId] = [worst('box and pit kept', Math.min), worst('one id', Math.min)];
  const [error, trail] = [worst('worst velocity error m/s'), worst('longest trail s')];
  verdict('a 10 cm box and a pit always stay marked', kept, kept === trials);
  verdict('a walker always keeps one id', oneId, oneId === trials);
  verdict('its velocity is within 0.15 m/s', error, error <= 0.15);
  verdict('its trail is cleared within a second', trail, trail <= 1);
}
