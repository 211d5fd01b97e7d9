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

export function analyse(detector: Detector, source: SourceFrame): Analysis {
  const { frame, baseFromCamera, baseMayBeRaised } = source;
  const drawing = new StageDrawing();
  const mount = { baseFromCamera, baseMayBeRaised };
  const { points } = detector.detect(frame, { ...mount, onStage: drawing.onStage, points: true });
  // Once more without drawing, so that the time is that of detection alone.
  const detection = detector.detect(frame, mount);
  const levelFromCamera = invert(detection.cameraFromLevel);
  const levelled = (box: Obstacle): Obstacle => ({ ...box, ...compose(levelFromCamera, box) });
  return {
    ...detection,
    obstacles: detection.obstacles.map(levelled),
    drops: detection.drops.map(levelled),
    points,
    width: frame.width,
    height: frame.height,
    levelFromCamera,
    pictures: drawing.pictures,
  };
}
