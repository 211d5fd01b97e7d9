import { distance, toDegrees, angleBetween, rotate } from '@scenewise/geometry';
import { describe, expect, it } from 'vitest';
import { standing } from '../demonstrations/staging.js';
import { rampWithLanding, solid, table } from '../depth/props.js';
import { mountCamera } from '../depth/world.js';
import { Random } from '../random.js';
import { generateFlat, groundHeight, mishapAt, restingPose, sightObjects } from './index.js';

const body = { radius: 0.2, height: 1.3 };

describe('a flat', () => {
  it('follows from its seed', () => {
    expect(generateFlat(new Random(4))).toEqual(generateFlat(new Random(4)));
    expect(generateFlat(new Random(4))).not.toEqual(generateFlat(new Random(5)));
  });

  it('has a ramp, a drop, a clear start and one misplaced object, on the wrong table', () => {
    for (let seed = 0; seed < 30; seed++) {
      const { world, start, objects, tables } = generateFlat(new Random(seed));
      expect(world.shapes.filter(({ kind }) => kind === 'ramp')).toHaveLength(1);
      expect(mishapAt(world, body, ...world.drops[0].position)).toBe('fall');
      expect(mishapAt(world, { ...body, radius: 0.45 }, start.x, start.y)).toBeUndefined();
      const wrong = tables.filter((table) => table.wrong).map(({ scene }) => scene);
      expect(wrong).toHaveLength(1);
      expect(objects.filter(({ misplaced }) => misplaced).map(({ scene }) => scene)).toEqual(wrong);
    }
  });
});

describe('a body', () => {
  it('hits a table top between the legs, unless it fits under it', () => {
    const world = { shapes: table([1.2, 0.8, 0.75]) };
    expect(mishapAt(world, body, 0, 0.59)).toBe('collision');
    expect(mishapAt(world, body, 0, 0.61)).toBeUndefined();
    expect(mishapAt(world, { ...body, height: 0.5 }, 0, 0)).toBeUndefined();
  });

  it('falls as soon as its rim is over a drop', () => {
    const world = {
      shapes: [],
      drops: [{ position: [2, 0], size: [2, 1], yaw: Math.PI / 2, depth: 1 }],
    };
    expect(mishapAt(world, body, 1.31, 0)).toBe('fall');
    expect(mishapAt(world, body, 1.29, 0)).toBeUndefined();
  });

  it('climbs a ramp, but not its side, and falls off the landing', () => {
    const world = { shapes: rampWithLanding([2, 2, 0.2], 2) };
    expect(groundHeight(world, 1, 0)).toBeCloseTo(0.1);
    const [x, , z] = rotate(restingPose(world, body, 1, 0, 0).orientation, [1, 0, 0]);
    expect(z / x).toBeCloseTo(0.1);
    expect(mishapAt(world, body, 1, 0)).toBeUndefined();
    expect(mishapAt(world, body, 1.5, 1.1)).toBe('collision');
    expect(mishapAt(world, body, 3.9, 0)).toBe('fall');
  });
});

describe('the localiser', () => {
  const cup = (x, y = 0) => ({ type: 'Cup', size: [0.1, 0.1, 0.1], ...standing(x, y, 1) });
  const sightings = (object, shapes = []) => {
    const random = new Random(1);
    return Array.from({ length: 500 }, () =>
      sightObjects([object], { shapes }, mountCamera({ height: 1 }), random),
    ).flat();
  };

  it('misses one sighting in ten, and has the stated noise', () => {
    const seen = sightings(cup(1), [solid('box', [0.1, 0.1, 0.1], [1, 0, 0.95])]);
    const rms = (error) =>
      Math.sqrt(seen.reduce((sum, one) => sum + error(one) ** 2, 0) / seen.length);
    expect(seen.length / 500).toBeCloseTo(0.9, 1);
    expect(rms(({ position }) => distance(position, [1, 0, 1])) / 0.012).toBeCloseTo(1, 1);
    expect(
      rms(({ orientation }) => toDegrees(angleBetween(orientation, [0, 0, 0, 1]))) / 2,
    ).toBeCloseTo(1, 1);
  });

  it('sees nothing too far off, beside it, behind it or behind something else', () => {
    for (const object of [cup(1.45), cup(0.8, 0.5), cup(-1)]) expect(sightings(object)).toEqual([]);
    expect(sightings(cup(1), [solid('box', [0.05, 0.3, 1.2], [0.7, 0, 0])])).toEqual([]);
    expect(sightings(cup(1), [solid('box', [0.05, 0.3, 1.2], [1.3, 0, 0])])).not.toEqual([]);
  });
});
