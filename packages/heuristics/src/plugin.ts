import { toRadians } from '@scenewise/geometry';
import { definePlugin, withOptions } from '@scenewise/plugin-api';
import * as z from 'zod';
import { continuity } from './continuity.js';

const direction = {
  breakDegrees: z.number().positive().max(180).default(45),
  together: z.number().min(0).max(1).default(0.9),
};

export default definePlugin({
  name: 'heuristics',
  apiVersion: 1,
  heuristics: {
    'direction-continuity': {
      description: 'Links objects whose direction from each other seldom changes.',
      threshold: 0.99,
      ...withOptions(z.strictObject(direction), ({ breakDegrees, together }) =>
        continuity({ directionRadians: toRadians(breakDegrees), together }),
      ),
    },
  },
});
