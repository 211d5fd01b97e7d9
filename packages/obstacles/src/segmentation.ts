import { reusable } from '@scenewise/plugin-api';
import type { GroundView, HardCall, RangeFrame, RangeImage, Segments } from '@scenewise/plugin-api';
import { createSampler } from '@scenewise/tof';
import type { SampledFrame } from '@scenewise/tof';
import { createLevelling } from './levelling/index.js';
import type { Levelling, MountContext } from './levelling/index.js';
import { checkDetectorOptions } from './options.js';
import type { DetectorOptions } from './options.js';
import { runFilter, runSegmenter } from './stages.js';
import type { DetectorStages } from './stages.js';

/** What the pipeline holds after one of its stages. Its arrays are reused: copy what you keep. */
export interface StageReport {
  /** `sample`, a filter's name, `ground`, `segment`, `classify`, `obstacles` or `mask`. */
  stage: string;
  image: RangeImage;
  view?: GroundView;
  segments?: Segments;
  /** One `Label` per pixel of the working grid. */
  labels?: Uint8Array;
  /** From `classify` on: the frame's pixel that each pixel of the working grid shows. */
  sources?: Int32Array;
  /** With `obstacles`: the bumps and dips that the classifier was asked about. */
  hardCalls?: HardCall[];
}

/** What may change from frame to frame. */
export interface FrameContext extends MountContext {
  /** Called after each stage, for drawing and timing. */
  onStage?: (report: StageReport) => void;
}

export interface Segmentation extends Levelling {
  sampled: SampledFrame;
  /** Each sample's range before the filters. */
  unfiltered: Float32Array;
  /** Only where there is ground, and a segmenter. */
  segments?: Segments;
}

/** A frame with a smaller share of valid pixels is blind. */
const leastValid = 0.02;

/** The stages before the classifier, which detection and training share. */
export function createSegmentation(
  stages: DetectorStages,
  options: DetectorOptions,
): (frame: RangeFrame, context?: FrameContext) => Segmentation {
  checkDetectorOptions(options);
  const sample = createSampler(options);
  const unfilteredOf = reusable(Float32Array);
  const level = createLevelling(stages.groundFitter, options);

  return (frame, context = {}) => {
    const { onStage } = context;
    const sampled = sample(frame);
    const { image } = sampled;
    const unfiltered = unfilteredOf(image.range.length);
    unfiltered.set(image.range);
    onStage?.({ stage: 'sample', image });
    for (const filter of stages.filters) {
      runFilter(filter, image);
      onStage?.({ stage: filter.name, image });
    }
    if (isBlind(image)) image.range.fill(NaN);
    const levelling = level(image, context);
    const { source, view } = levelling;
    if (source) onStage?.({ stage: 'ground', image, view });
    const segments = source && stages.segmenter && runSegmenter(stages.segmenter, view);
    if (segments) onStage?.({ stage: 'segment', image, view, segments });
    return { ...levelling, sampled, unfiltered, segments };
  };
}

function isBlind({ range }: RangeImage): boolean {
  let missing = leastValid * range.length;
  for (let at = range.length - 1; at >= 0 && missing > 0; at--) if (range[at] > 0) missing--;
  return missing > 0;
}
