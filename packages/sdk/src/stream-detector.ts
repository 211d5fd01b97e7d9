import type { Detector } from '@scenewise/obstacles';
import type { StreamDetector } from '@scenewise/serving';
import type { Config } from './config.js';
import type { DetectOptions, Obstacles } from './obstacles.js';

/** Each stream gets a detector of its own, which learns that camera's height and holds it. */
export function createStreamDetector(
  obstacles: Obstacles,
  config: Config,
  options: DetectOptions = {},
): StreamDetector {
  const forSeparateFrames = obstacles.detector(options);
  const hasOwnMount =
    options.mount ??
    (options.cameraHeight === undefined && !options.movingCamera && config.obstacles?.mount);
  let forStream: Detector | undefined;
  let lastIndex = Infinity;
  return {
    detect({ frame, index, baseFromCamera, baseMayBeRaised }, request) {
      const context = hasOwnMount ? request : { baseFromCamera, baseMayBeRaised, ...request };
      if (index === undefined) return forSeparateFrames.detect(frame, context);
      if (!forStream || index <= lastIndex)
        forStream = obstacles.detector({ ...options, sequence: true });
      lastIndex = index;
      return forStream.detect(frame, context);
    },
  };
}
