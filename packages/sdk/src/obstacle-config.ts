import { detectorRanges as ranges } from '@scenewise/obstacles/ranges';
import * as z from 'zod/mini';
import { choice, described, number, numberIn, positive } from './config-parts.js';

/** The `obstacles` part of the configuration. */
export const obstacles = z.partial(
  z.strictObject({
    preset: z.enum(['default', 'paper']),
    filters: described("In order. They replace the preset's.", z.array(choice)),
    groundFitter: described('facets (the default) or mount.', choice),
    segmenter: choice,
    classifier: choice,
    nonAmbiguityRange: described(
      "Metres at which a time-of-flight camera's phase wraps.",
      numberIn(ranges.nonAmbiguityRange),
    ),
    cameraHeight: described(
      'Metres above the ground. It is trusted to within 6 cm.',
      numberIn(ranges.cameraHeight),
    ),
    mount: described(
      "x, y, z in metres and roll, pitch, yaw in radians of the camera's body on the base.",
      z.tuple([number, number, positive, number, number, number]),
    ),
    minHeight: described(
      'What is lower is ground. By default it follows range and noise.',
      numberIn(ranges.minHeight),
    ),
    maxHeight: described(
      'What is higher stays out of the list, the scan and the grid: 2 by default.',
      numberIn(ranges.maxHeight),
    ),
    minDrop: described(
      'What is less deep is ground. By default it follows range and noise.',
      numberIn(ranges.minDrop),
    ),
    minRange: described('What is nearer to the camera is unknown.', numberIn(ranges.minRange)),
    maxRange: described(
      'What is farther from the camera is unknown: 30 by default.',
      numberIn(ranges.maxRange),
    ),
    minConfidence: described(
      "A pixel with less confidence is unknown. By default it needs over half of the frame's highest.",
      numberIn(ranges.minConfidence),
    ),
    maxGap: described(
      'The widest gap in the floor that may be free: 0.1 by default.',
      numberIn(ranges.maxGap),
    ),
    maxSlopeDegrees: described(
      'The steepest ground: 15 by default.',
      numberIn(ranges.maxSlopeDegrees),
    ),
  }),
);
