import { ranges } from '@scenewise/errors';

/** The range of each of a detector's options that is one number. It loads none of the detector. */
export const detectorRanges = {
  nonAmbiguityRange: ranges.metres,
  minRange: ranges.metres,
  maxRange: ranges.metres,
  cameraHeight: ranges.metres,
  minHeight: ranges.metres,
  minDrop: ranges.metres,
  maxHeight: ranges.metres,
  maxGap: ranges.metres,
  minConfidence: { text: 'a number from 0 on', least: 0 },
  maxSlopeDegrees: { text: 'from 0 to 45', least: 0, most: 45 },
};
