import { compose } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import { Label, reusable } from '@scenewise/plugin-api';
import type { HardCall, RangeFrame } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { createEvidenceSorter } from './evidence/kinds.js';
import { samplesOf } from './evidence/samples.js';
import type { Samples } from './evidence/samples.js';
import { blockTooClose, tooCloseMetres } from './evidence/too-close.js';
import { TopView } from './evidence/top-view.js';
import { createHazardFinder } from './hard-calls/index.js';
import { run } from './kernels.js';
import { baseFromCameraOf, cameraFromLevelOf } from './levelling/level-frame.js';
import type { GroundSource } from './levelling/index.js';
import { defaultMaxHeight } from './options.js';
import type { DetectorOptions } from './options.js';
import { createBeamCaster } from './outputs/beams.js';
import { gridOf } from './outputs/grid.js';
import type { GridOptions, OccupancyGrid } from './outputs/grid.js';
import { fullSizeMask, unknownShareOf } from './outputs/mask.js';
import { boxRegions } from './outputs/obstacle.js';
import type { Obstacle } from './outputs/obstacle.js';
import { pointsOf } from './outputs/points.js';
import type { LabelledPoints } from './outputs/points.js';
import { scanOf } from './outputs/scan.js';
import type { Scan } from './outputs/scan.js';
import { createSegmentation } from './segmentation.js';
import type { FrameContext } from './segmentation.js';
import { runClassifier, runHardCall } from './stages.js';
import type { DetectorStages } from './stages.js';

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
  /**
   * The upward normal, the camera's height, and what told this plane from other level surfaces. Where it
   * is not `fitted` to floor in the frame, it is where the mount or the height puts it.
   */
  ground: { normal: Vec3; height: number; source: GroundSource; fitted: boolean } | null;
  /** Whether nothing but the depth told the camera's height. The ground may then be a table top, so clear nothing by it. */
  isGroundGuessed: boolean;
  /** What a person should know of this answer, as sentences. */
  warnings: string[];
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

const tooCloseWarning =
  'Something is too close to the camera to be measured, and blocks its bearings.';

const noConfidenceWarning =
  'A least confidence is set, but the frame has no confidence image, so all of its pixels count.';

/** The classifier, if it learns, must have its model loaded. */
export function createDetector(stages: DetectorStages, options: DetectorOptions = {}): Detector {
  const segment = createSegmentation(stages, options);
  const findHazards = createHazardFinder(options);
  const sortEvidence = createEvidenceSorter(options.maxHeight ?? defaultMaxHeight);
  const castBeams = createBeamCaster(options);
  let top: TopView | undefined;
  const labelsOf = reusable(Uint8Array);

  function detect(frame: RangeFrame, request: DetectRequest = {}): Detection {
    const started = performance.now();
    const segmentation = segment(frame, request);
    const { sampled, unfiltered, plane, view, source, segments } = segmentation;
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
    } else if (source) run('labelByRelief', view.relief, written(labels));
    else labelEveryReturn(view.range, labels);
    if (source) report('classify');

    const cameraFromLevel = cameraFromLevelOf(plane);
    const regions = findHazards(
      sampled,
      { view, ground: plane, labels, unfiltered },
      source && isHazard,
    );
    const { obstacles, drops } = boxRegions(regions, view, cameraFromLevel, sampled.stride);
    report('obstacles');
    const mask = fullSizeMask(sampled, view, plane, labels);
    const unknownShare = unknownShareOf(mask);
    report('mask');

    const tooClose = blockTooClose(sampled.tooClose, view, cameraFromLevel, labels);
    const { scan, grid, points, samples: needsSamples } = request;
    const evidence =
      scan || grid || needsSamples ? sortEvidence(sampled, view, labels, mask) : undefined;
    const samples =
      evidence && (grid || needsSamples)
        ? samplesOf(segmentation, labels, evidence, tooClose ? tooCloseMetres : 0)
        : undefined;
    const { baseFromCamera = options.mount && baseFromCameraOf(options.mount) } = request;
    return {
      status: unknownShare === 1 ? 'blind' : source ? 'ok' : 'no-ground',
      time: frame.time,
      frameId: frame.frameId,
      unknownShare,
      ground: source
        ? { normal: plane.normal, height: plane.offset, source, fitted: segmentation.isFitted }
        : null,
      isGroundGuessed: segmentation.isGuess,
      warnings: [
        segmentation.warning,
        tooClose && tooCloseWarning,
        options.minConfidence && !frame.confidence ? noConfidenceWarning : undefined,
      ].filter((text) => text !== undefined),
      obstacles,
      drops,
      mask,
      cameraFromLevel,
      baseFromLevel: baseFromCamera && compose(baseFromCamera, cameraFromLevel),
      scan:
        evidence && scan
          ? scanOf(castBeams(view, cameraFromLevel, evidence), cameraFromLevel, sampled.reach)
          : undefined,
      grid:
        samples && grid
          ? gridOf(samples, cameraFromLevel, (top ??= new TopView()), grid === true ? {} : grid)
          : undefined,
      points: points ? pointsOf(view, labels, regions.list, tooClose) : undefined,
      samples: needsSamples ? samples : undefined,
      milliseconds: performance.now() - started,
    };
  }
  return { detect };
}

function labelEveryReturn(range: Float32Array, labels: Uint8Array): void {
  const { obstacle, unknown } = Label;
  for (let at = 0; at < range.length; at++) labels[at] = range[at] > 0 ? obstacle : unknown;
}
