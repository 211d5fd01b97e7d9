import { angleBetween, distance } from '@scenewise/geometry';
import { definePlugin } from '@scenewise/plugin-api';
import type { Rater, ReferenceSelector, Trajectory } from '@scenewise/plugin-api';

/** A turn counts as the way that a point this far from the object's centre travels. */
const objectRadius = 0.05;
/** Motions that differ by less are equal, so that rounding never picks the reference. */
const motionResolution = 1e-9;

function motionOf({ poses }: Trajectory): number {
  const seen = poses.filter((pose) => pose !== undefined);
  let metres = 0;
  for (let t = 1; t < seen.length; t++) {
    metres += distance(seen[t - 1].position, seen[t].position);
    metres += objectRadius * angleBetween(seen[t - 1].orientation, seen[t].orientation);
  }
  return metres;
}

/** H_F of section IV-A: the object seen most often, then the one that moved least. */
export const steadiestSelector: ReferenceSelector = {
  select(candidates) {
    const sightings = candidates.map(({ poses }) => poses.filter(Boolean).length);
    const most = Math.max(...sightings);
    const motions = candidates.map((candidate, index) =>
      sightings[index] === most ? motionOf(candidate) : Infinity,
    );
    const least = Math.min(...motions);
    return motions.findIndex((motion) => motion <= least + motionResolution);
  },
};

export const hardRater: Rater = { rate: () => 1 };

/** A Gaussian of the distance times a raised cosine of the angle, each 0.5 at its tolerance. */
export const softRater: Rater = {
  rate({ metres, radians }, tolerance) {
    const turn = Math.min(Math.PI, (Math.PI / 2) * (radians / tolerance.radians));
    return (0.5 ** ((metres / tolerance.metres) ** 2) * (1 + Math.cos(turn))) / 2;
  },
};

export const ismPlugin = definePlugin({
  name: 'ism',
  apiVersion: 1,
  referenceSelectors: {
    steadiest: {
      description: 'Takes the object seen most often, then the one that moved least.',
      create: () => steadiestSelector,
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
