import { compose, invert } from '@scenewise/geometry';
import { StageDrawing } from '@scenewise/sdk';
import type { Detection, Detector, Obstacle, Picture, Pose, SourceFrame } from '@scenewise/sdk';

/** One frame's way through the pipeline. Boxes are in the level frame, and points are optical. */
export interface Analysis extends Detection {
  width: number;
  height: number;
  levelFromCamera: Pose;
  pictures: Picture[];
}

/** The time is the best of these, which draw nothing. */
const TIMED_RUNS = 3;

export function analyse(detector: Detector, source: SourceFrame): Analysis {
  const { frame, baseFromCamera, baseMayBeRaised } = source;
  const drawing = new StageDrawing();
  const mount = { baseFromCamera, baseMayBeRaised };
  const detection = detector.detect(frame, { ...mount, onStage: drawing.onStage, points: true });
  const times = Array.from(
    { length: TIMED_RUNS },
    () => detector.detect(frame, mount).milliseconds,
  );
  const levelFromCamera = invert(detection.cameraFromLevel);
  const levelled = (box: Obstacle): Obstacle => ({ ...box, ...compose(levelFromCamera, box) });
  return {
    ...detection,
    obstacles: detection.obstacles.map(levelled),
    drops: detection.drops.map(levelled),
    milliseconds: Math.min(...times),
    width: frame.width,
    height: frame.height,
    levelFromCamera,
    pictures: drawing.pictures,
  };
}
