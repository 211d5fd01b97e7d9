import { compose } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import { Label, reusable } from '@scenewise/plugin-api';
import type { HardCall, RangeFrame } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { createHazardFinder } from './hard-calls/index.js';
import { run } from './kernels.js';
import { baseFromCameraOf, cameraFromLevelOf } from './levelling/level-frame.js';
import type { GroundSource } from './levelling/index.js';
import { defaultMaxHeight } from './options.js';
import type { DetectorOptions } from './options.js';
import { createBeamCaster } from './outputs/beams.js';
import { createSurveyor } from './outputs/cover.js';
import { gridOf } from './outputs/grid.js';
import type { GridOptions, OccupancyGrid } from './outputs/grid.js';
import { fullSizeMask, unknownShareOf } from './outputs/mask.js';
import { boxRegions } from './outputs/obstacle.js';
import type { Obstacle } from './outputs/obstacle.js';
import { pointsOf } from './outputs/points.js';
import type { LabelledPoints } from './outputs/points.js';
import { samplesOf } from './outputs/samples.js';
import type { Samples } from './outputs/samples.js';
import { scanOf } from './outputs/scan.js';
import type { Scan } from './outputs/scan.js';
import { createSegmentation } from './segmentation.js';
import type { FrameContext } from './segmentation.js';
import { runClassifier, runHardCall } from './stages.js';
import type { Stages } from './stages.js';

/** The outputs that are made only on request. */
export interface DetectRequest extends FrameContext {
  scan?: boolean;
  grid?: boolean | GridOptions;
  points?: boolean;
  /** What a map needs. */
  samples?: boolean;
}

/** The answer to one frame, in its optical frame. It is the caller's to keep. */
export interface Detection {
  /** With `no-ground`, every valid return is an obstacle. With `blind`, everything is unknown. */
  status: 'ok' | 'no-ground' | 'blind';
  time?: number;
  frameId?: string;
  unknownShare: number;
  /** The upward normal, the camera's height, and what told this plane from other level surfaces. */
  ground: { normal: Vec3; height: number; source: GroundSource } | null;
  /** Nearest first. An empty list never means free by itself. */
  obstacles: Obstacle[];
  drops: Obstacle[];
  /** One `Label` per pixel of the frame. */
  mask: Uint8Array;
  /** The frame of the scan and the grid: on the ground under the camera, x forward, z up. */
  cameraFromLevel: Pose;
  /** Only with a mount. */
  baseFromLevel?: Pose;
  scan?: Scan;
  grid?: OccupancyGrid;
  points?: LabelledPoints;
  samples?: Samples;
  milliseconds: number;
}

/** Keeps its buffers from frame to frame, so make one per camera and use it for every frame. */
export interface Detector {
  detect(frame: RangeFrame, request?: DetectRequest): Detection;
}

/** The classifier, if it learns, must have its model loaded. */
export function createDetector(stages: Stages, options: DetectorOptions = {}): Detector {
  const segment = createSegmentation(stages, options);
  const findHazards = createHazardFinder(options);
  const survey = createSurveyor(options.maxHeight ?? defaultMaxHeight);
  const castBeams = createBeamCaster();
  const labelsOf = reusable(Uint8Array);

  function detect(frame: RangeFrame, request: DetectRequest = {}): Detection {
    const started = performance.now();
    const { sampled, unfiltered, plane, view, source, segments } = segment(frame, request);
    const labels = labelsOf(view.range.length);
    const { image, sources } = sampled;
    const hardCalls: HardCall[] = [];
    const report = (stage: string): void =>
      request.onStage?.({ stage, image, view, segments, labels, sources, hardCalls });
    const isHazard = (call: HardCall): boolean | undefined => {
      if (request.onStage) hardCalls.push({ ...call, pixels: call.pixels.slice() });
      return runHardCall(stages.classifier, call, view);
    };

    if (segments) {
      const verdicts = runClassifier(stages.classifier, view, segments);
      run('labelPixels', segments.ids, verdicts, written(labels));
      report('classify');
    } else labelEveryReturn(view.range, labels);

    const cameraFromLevel = cameraFromLevelOf(plane);
    const regions = findHazards(
      sampled,
      { view, ground: plane, labels, unfiltered },
      segments && isHazard,
    );
    const { obstacles, drops } = boxRegions(regions, view, cameraFromLevel, sampled.stride);
    report('obstacles');
    const mask = fullSizeMask(sampled, view, plane, labels);
    const unknownShare = unknownShareOf(mask);
    report('mask');

    const needsCover = request.scan || request.grid || request.samples;
    const cover = needsCover ? survey(sampled, view, labels, mask) : undefined;
    const { baseFromCamera = options.mount && baseFromCameraOf(options.mount) } = request;
    return {
      status: unknownShare === 1 ? 'blind' : segments ? 'ok' : 'no-ground',
      time: frame.time,
      frameId: frame.frameId,
      unknownShare,
      ground: source ? { normal: plane.normal, height: plane.offset, source } : null,
      obstacles,
      drops,
      mask,
      cameraFromLevel,
      baseFromLevel: baseFromCamera && compose(baseFromCamera, cameraFromLevel),
      scan:
        cover && request.scan
          ? scanOf(castBeams(view, cameraFromLevel, cover), cameraFromLevel, sampled.reach)
          : undefined,
      grid:
        cover && request.grid
          ? gridOf(
              view,
              cameraFromLevel,
              cover,
              regions.list,
              request.grid === true ? {} : request.grid,
            )
          : undefined,
      points: request.points ? pointsOf(view, labels, regions.list) : undefined,
      samples:
        cover && request.samples ? samplesOf(sampled, view, !!segments, labels, cover) : undefined,
      milliseconds: performance.now() - started,
    };
  }
  return { detect };
}

function labelEveryReturn(range: Float32Array, labels: Uint8Array): void {
  const { obstacle, unknown } = Label;
  for (let at = 0; at < range.length; at++) labels[at] = range[at] > 0 ? obstacle : unknown;
}
