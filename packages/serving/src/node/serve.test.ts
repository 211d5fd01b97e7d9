import { expect, it } from 'vitest';
import { streamDetector as detector } from '../robot.fixture.js';
import { serve } from './serve.js';

it.each([
  [{}, /detector must be given when no tracker is/],
  [{ detector, checker: {} }, /tracker must be given when a checker is/],
  [{ detector }, /url must be of the form/],
])('refuses %o', async (options, message) => {
  await expect(serve(options)).rejects.toThrow(message);
});
