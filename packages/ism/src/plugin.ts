import { definePlugin } from '@scenewise/plugin-api';
import type { Rater } from '@scenewise/plugin-api';
import { steadiest } from './steadiest.js';

export const hardRater: Rater = { rate: () => 1 };

/** A Gaussian of the distance times a raised cosine of the angle, each 0.5 at its tolerance. */
export const softRater: Rater = {
  rate({ metres, radians }, tolerance) {
    const turn = Math.min(Math.PI, (Math.PI / 2) * (radians / tolerance.radians));
    return (0.5 ** ((metres / tolerance.metres) ** 2) * (1 + Math.cos(turn))) / 2;
  },
};

export default definePlugin({
  name: 'ism',
  apiVersion: 1,
  referenceSelectors: {
    steadiest: {
      description: 'Takes the object seen most often, then the one that moved least.',
      create: () => ({ select: steadiest }),
    },
  },
  raters: {
    hard: { description: 'Every member within tolerance counts fully.', create: () => hardRater },
    soft: {
      description: 'A member counts less the farther it lies from its predicted pose.',
      create: () => softRater,
    },
  },
});
