import { Random } from '@scenewise/simulator';
import { expect, it } from 'vitest';
import { isInside } from '../drive.fixture.js';
import { outlineOf } from './outline.js';

it('covers exactly the given cells, whatever their holes and parts', () => {
  const random = new Random(1);
  const all = Array.from({ length: 81 }, (_, at) => [(at % 9) - 4, Math.floor(at / 9) - 4]);
  for (let trial = 0; trial < 200; trial++) {
    const share = random.uniform(0.2, 0.95);
    const cells = all.filter(() => random.uniform() < share);
    const polygon = outlineOf(cells);
    expect(all.filter(([x, y]) => isInside(polygon, x + 0.4137, y + 0.5871))).toEqual(cells);
    const twiceTheArea = polygon.reduce(
      (sum, [x, y], n) => sum + polygon.at(n - 1)[0] * y - x * polygon.at(n - 1)[1],
      0,
    );
    expect(twiceTheArea).toBe(2 * cells.length);
  }
});
