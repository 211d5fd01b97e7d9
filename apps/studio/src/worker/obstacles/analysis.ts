import { compose, invert } from '@scenewise/geometry';
import { StageDrawing } from '@scenewise/sdk';
import type { Detection, Obstacle, Picture, Pose, RangeFrame } from '@scenewise/sdk';
import type { SourceFrame, StreamDetector } from '@scenewise/sdk';
import { greysOf } from './greys.js';

/** One frame's way through the pipeline. */
export interface Analysis extends Detection {
  width: number;
  height: number;
  levelFromCamera: Pose;
  /** The obstacles and then the drops, in the level frame. */
  boxes: Obstacle[];
  pictures: Picture[];
  /** A grey for each of the frame's own pixels, to paint on. */
  greys: Uint8Array;
  /** Metres per count, for an image. */
  depthScale?: number;
}

/** The time is the best of these, which draw nothing. */
const timedRuns = 3;

/** `detector` sees the frame once, as in the command. `spare` is another, which takes the time. */
export function analyse(
  detector: StreamDetector,
  spare: StreamDetector,
  source: SourceFrame,
): Analysis {
  const { frame } = source;
  const drawing = new StageDrawing();
  const detection = detector.detect(source, {
    onStage: drawing.onStage,
    points: true,
    scan: true,
    samples: true,
  });
  const levelFromCamera = invert(detection.cameraFromLevel);
  const levelled = (box: Obstacle): Obstacle => ({ ...box, ...compose(levelFromCamera, box) });
  return {
    ...detection,
    boxes: [...detection.obstacles, ...detection.drops].map(levelled),
    milliseconds: bestTime(spare, source) ?? detection.milliseconds,
    width: frame.width,
    height: frame.height,
    levelFromCamera,
    pictures: drawing.pictures,
    greys: greysOf(frame),
    depthScale: frame.kind === 'points' ? undefined : metresPerCount(frame),
  };
}

/** Undefined for a frame that only its stream can answer, because alone its unit would be doubted. */
function bestTime(detector: StreamDetector, source: SourceFrame): number | undefined {
  try {
    const time = (): number => detector.detect({ ...source, index: undefined }).milliseconds;
    return Math.min(...Array.from({ length: timedRuns }, time));
  } catch {
    return undefined;
  }
}

export function metresPerCount({ scale, values }: Exclude<RangeFrame, { kind: 'points' }>): number {
  return scale ?? (values instanceof Uint16Array ? 0.001 : 1);
}
