import { toRadians } from '@scenewise/geometry';
import type { Random } from '../random.js';
import {
  chair,
  person,
  place,
  pole,
  rampWithLanding,
  sofa,
  solid,
  stone,
  table,
  tuft,
  walls,
} from './props.js';
import { scatter, sized, withCamera } from './scatter.js';
import type { Prop, Setting } from './scatter.js';
import type { Drop } from './world.js';

const anywhere: Prop[] = [
  (random) => [solid('box', sized(random, [0.15, 0.7], [0.15, 0.7], [0.15, 0.8]))],
  (random) => [solid('box', sized(random, [0.2, 0.5], [0.2, 0.5], [0.05, 0.15]))],
  (random) => pole(random.uniform(0.03, 0.2), random.uniform(0.6, 2.4)),
  (random) => pole(random.uniform(0.25, 0.45), random.uniform(0.3, 0.9)),
  (random) => person(random.uniform(1.1, 1.9)),
];

const furniture: Prop[] = [
  chair,
  (random) => table(sized(random, [0.6, 1.4], [0.5, 0.9], [0.4, 0.8])),
  (random) => sofa(random.uniform(0.8, 1.8)),
  (random) => [solid('box', sized(random, [0.35, 0.6], [0.6, 1.4], [0.8, 2]))],
  (random) => [solid('box', sized(random, [0.9, 1.4], [1.6, 2], [0.4, 0.6]))],
];

const tableware: Prop[] = [
  (random) => [solid('box', sized(random, [0.04, 0.12], [0.06, 0.2], [0.06, 0.25]))],
  (random) => [solid('box', sized(random, [0.1, 0.2], [0.1, 0.25], [0.015, 0.05]))],
  (random) => pole(random.uniform(0.05, 0.12), random.uniform(0.05, 0.25)),
  (random) => [solid('ellipsoid', sized(random, [0.06, 0.1], [0.06, 0.1], [0.06, 0.1]))],
];

const kerbsAndStones: Prop[] = [
  (random) => [solid('box', sized(random, [0.12, 0.2], [0.5, 1.2], [0.06, 0.12]))],
  (random) => stone(sized(random, [0.15, 0.35], [0.15, 0.3], [0.07, 0.14])),
];

/** A hole or a flight of stairs, whose near edge is `from` metres ahead. */
function dropAt(random: Random, from: number): Drop {
  const steps = 1 + random.index(5);
  const length = Math.max(1, 0.3 * steps);
  return {
    position: [from + length / 2, random.uniform(-0.6, 0.6)],
    size: [length, random.uniform(0.9, 2)],
    yaw: random.uniform(-0.3, 0.3),
    depth: steps * random.uniform(0.15, 0.2),
    steps,
  };
}

/** A furnished room, one in six with stairs going down. */
export function generateRoom(random: Random): Setting {
  const size = sized(random, [5.5, 8], [4, 6], [2.4, 3]);
  const centre = { x: size[0] / 2 - 1.2, y: random.uniform(-0.6, 0.6) };
  const far = size[0] - 1.5;
  const drops = random.index(6) === 0 ? [dropAt(random, random.uniform(1.6, 2.2))] : [];
  const room = { ...centre, yaw: random.uniform(-0.4, 0.4), reflectance: random.uniform(0.5, 0.9) };
  const shapes = [
    ...place(walls(size), room),
    ...scatter(random, furniture, [1, 4], [drops.length > 0 ? 4 : 2.6, far]),
    ...scatter(random, anywhere, [1, 4], [drops.length > 0 ? 3.8 : 1.5, far]),
  ];
  return withCamera(random, { shapes, drops }, [0.3, 1.5], [1.8, 3.5]);
}

/** Small things on a table, seen from close by. The table is the ground, and ends in a drop. */
export function generateTableTop(random: Random): Setting {
  const edge = random.uniform(1.1, 1.7);
  const drops: Drop[] = [{ position: [edge + 2, 0], size: [4, 8], depth: 0.75 }];
  const wall = solid('box', [0.1, 8, 2.5], [edge + random.uniform(0.05, 1.5), 0, -0.75]);
  const shapes = [wall, ...scatter(random, tableware, [2, 9], [0.45, edge - 0.15])];
  return withCamera(random, { shapes, drops }, [0.35, 0.8], [0.55, 0.85]);
}

/** Open ground under the sky, with a building far off, and often a ramp or a drop. */
export function generateOutdoors(random: Random): Setting {
  const from = random.uniform(2, 3);
  const feature = random.pick(['ramp', 'drop', 'none']);
  const drops = feature === 'drop' ? [dropAt(random, from)] : [];
  const length = random.uniform(1.5, 3);
  const rise = length * Math.tan(toRadians(random.uniform(3, 10)));
  const ramp = rampWithLanding([length, random.uniform(1.2, 4), rise], 3);
  const building = {
    x: random.uniform(7.5, 13),
    y: random.uniform(-5, 5),
    yaw: random.normal(0.3),
  };
  const shapes = [
    ...place([solid('box', [1, 8, 4])], { ...building, reflectance: random.uniform(0.3, 0.9) }),
    ...(feature === 'ramp' ? place(ramp, { x: from, y: random.uniform(-0.8, 0.8) }) : []),
    ...scatter(random, anywhere, [2, 6], feature === 'drop' ? [from + 2, 7] : [1.6, 6]),
  ];
  return withCamera(random, { shapes, drops }, [0.4, 1.3], [2.2, 4.5]);
}

/** Tufts of grass, which are ground, among kerbs and stones of the same height, which are not. */
export function generateRoughGround(random: Random): Setting {
  const grass: Prop = () => tuft(random, random.uniform(0.07, 0.15));
  const shapes = [
    ...scatter(random, [grass], [30, 60], [0.7, 3]),
    ...scatter(random, kerbsAndStones, [3, 6], [0.9, 2.6]),
  ];
  return withCamera(random, { shapes }, [0.45, 0.8], [1.1, 1.6]);
}
