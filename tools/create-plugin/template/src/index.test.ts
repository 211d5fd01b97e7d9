import { demonstrations, testPlugin } from '@scenewise/plugin-kit';
import { expect, test } from 'vitest';
import plugin from './index.js';

testPlugin(plugin);

test('a cup stays near its plate, and not near the cereal box', () => {
  const { trajectories, context } = demonstrations.breakfast();
  const [box, plate, cup] = trajectories;
  const nearby = plugin.heuristics.nearby.create({ metres: 0.3 });
  expect(nearby.rate(plate, cup, context)).toBe(1);
  expect(nearby.rate(box, plate, context)).toBe(0);
});
