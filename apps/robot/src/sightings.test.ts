import { expect, it } from 'vitest';
import { Sightings } from './sightings.js';

it('takes a table that has drifted for the same one, and moves its unseen objects along', () => {
  const sightings = new Sightings();
  const at = (type, x) => ({ type, position: [x, 0, 0.8] });
  for (const time of [0, 1])
    sightings.add([at('Plate', 2), at('Cup', 2.3), at('Vase', 6)], [0, 0, 1], time);
  sightings.add([at('Plate', 2.3)], [0, 0, 1], 100);
  expect(sightings.objects.map(({ position }) => position[0].toFixed(2))).toEqual([
    '2.30',
    '2.60',
    '6.00',
  ]);
});
