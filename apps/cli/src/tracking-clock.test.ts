import { expect, test } from 'vitest';
import { createTrackingClock } from './tracking-clock.js';

test('observations with no stamp are whole tenths of a second apart', () => {
  const timeOf = createTrackingClock(() => undefined);
  expect([1, 2, 3, 4].map(() => timeOf({ objects: [] }))).toEqual([0, 0.1, 0.2, 0.3]);
});
