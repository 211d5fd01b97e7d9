import type { Random } from '../random.js';
import { chair, place, pole, solid, stone, walls } from './props.js';
import { scatter, sized, withCamera } from './scatter.js';
import type { Prop, Setting } from './scatter.js';
import type { Drop } from './world.js';

const lowThings: Prop[] = [
  // A hose, a block, a parcel and a stone.
  (random) => [solid('box', sized(random, [0.025, 0.04], [0.4, 1.2], [0.025, 0.04]))],
  (random) => [solid('box', sized(random, [0.05, 0.15], [0.05, 0.15], [0.03, 0.07]))],
  (random) => [solid('box', sized(random, [0.1, 0.3], [0.1, 0.3], [0.05, 0.12]))],
  (random) => stone(sized(random, [0.08, 0.2], [0.08, 0.2], [0.05, 0.1])),
];

const tallThings: Prop[] = [
  chair,
  (random) => pole(random.uniform(0.012, 0.03), random.uniform(0.4, 1)),
  (random) => [solid('box', sized(random, [0.2, 0.6], [0.2, 0.9], [0.2, 1.2]))],
];

/** One can drive over it. */
const mat: Prop = (random) => [
  { ...solid('box', sized(random, [0.4, 1], [0.4, 1], [0.004, 0.016])), ground: 'all' },
];

const dropKinds: ((random: Random) => Pick<Drop, 'size' | 'depth' | 'steps'>)[] = [
  // A step, a flight of stairs, a pit and a loading dock.
  (random) => ({ size: [12, random.uniform(1, 14)], depth: random.uniform(0.08, 0.25) }),
  (random) => ({ size: [3, random.uniform(0.9, 6)], depth: random.uniform(1.4, 1.9), steps: 10 }),
  (random) => ({
    size: [random.uniform(0.4, 1.5), random.uniform(0.4, 1.5)],
    depth: random.uniform(0.15, 2),
  }),
  (random) => ({ size: [12, 14], depth: random.uniform(0.4, 1.3) }),
];

/** Its near edge lies ahead, or runs along one side of the robot's way. */
function dropInView(random: Random): Drop {
  const drop = random.pick(dropKinds)(random);
  const [length, width] = drop.size;
  if (random.index(3) === 0) {
    const y = random.pick([-1, 1]) * (width / 2 + random.uniform(0.2, 0.8));
    return { ...drop, position: [random.uniform(0, 1.5) + length / 2, y] };
  }
  const yaw = random.uniform(-0.6, 0.6);
  const ahead = random.uniform(0.9, 2.8) + length / 2;
  return { ...drop, position: [ahead * Math.cos(yaw), ahead * Math.sin(yaw)], yaw };
}

function isOver({ position, size, yaw = 0 }: Drop, x: number, y: number): boolean {
  const [along, across] = [x - position[0], y - position[1]];
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const margin = 0.6;
  return (
    Math.abs(cos * along + sin * across) < size[0] / 2 + margin &&
    Math.abs(cos * across - sin * along) < size[1] / 2 + margin
  );
}

/**
 * A hall with what is hard to see from a small robot: low, thin and black things, and mats that are
 * no obstacle. Half of the floors are glossy, and two in five have a drop.
 */
export function generateHazards(random: Random): Setting {
  const drops = random.index(5) < 2 ? [dropInView(random)] : [];
  const things = [
    ...scatter(random, lowThings, [0, 4], [0.8, 3.5]),
    ...scatter(random, tallThings, [0, 3], [1.5, 5]),
    ...scatter(random, [mat], [0, 1], [1, 3]),
    ...place(scatter(random, tallThings, [0, random.index(2)], [1, 3]), { reflectance: 0 }),
  ].filter(({ position: [x, y] }) => !drops.some((drop) => isOver(drop, x, y)));
  const size = sized(random, [6, 11], [2, 8], [4.5, 5]);
  const hall = place(walls(size), {
    x: size[0] / 2 - 1,
    z: -2,
    yaw: random.uniform(-0.2, 0.2),
    reflectance: random.uniform(0.4, 0.9),
  });
  const gloss = random.index(2) * random.uniform(0.05, 0.45);
  return withCamera(random, { shapes: [...hall, ...things], drops, gloss }, [0.3, 1.2], [1.5, 4]);
}
