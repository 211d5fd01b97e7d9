import { conjugate, rotate } from '@scenewise/geometry';
import obstaclesPlugin, { createDetector } from '@scenewise/obstacles';
import type { StageReport } from '@scenewise/obstacles';
import { Label, Relief } from '@scenewise/plugin-api';
import type {
  GroundPrior,
  GroundView,
  HardCall,
  RangeImage,
  Segments,
} from '@scenewise/plugin-api';
import { createRegistry } from '@scenewise/registry';
import {
  createTofSensor,
  generateOutdoors,
  generateRoom,
  generateTableTop,
  Random,
} from '@scenewise/simulator';

/** A simulated frame, as each stage of the pipeline receives it. */
export interface StagedFrame {
  name: string;
  image: RangeImage;
  view: GroundView;
  segments: Segments;
  hardCalls: HardCall[];
  /** What a robot would know of its ground. */
  prior: GroundPrior;
  /** One `Label` per segment, by its height. */
  labels: Uint8Array;
}

const small = { width: 41, height: 33, fx: 40, fy: 40, cx: 20, cy: 16 };
const settings = [
  { name: 'a room', generate: generateRoom },
  {
    name: 'a table top, at 41x33 and without amplitude',
    generate: generateTableTop,
    camera: small,
  },
  { name: 'outdoor ground', generate: generateOutdoors },
];

/** Frames of several sizes, with noise, wrapped ranges and unknown pixels. */
export function stagedFrames(): StagedFrame[] {
  const registry = createRegistry([obstaclesPlugin]);
  const detector = createDetector({
    filters: [registry.create('filters', 'noise')],
    segmenter: registry.create('segmenters', 'range-clusters'),
    classifier: registry.create('classifiers', 'geometric'),
  });
  return settings.map(({ name, generate, camera }) => {
    const random = new Random(1);
    const { world, worldFromCamera } = generate(random);
    const { frame } = createTofSensor({ camera }).capture(world, worldFromCamera, random);
    frame.values.fill(NaN, 5 * frame.width + 3, 7 * frame.width);
    const reports = new Map<string, StageReport>();
    const onStage = (report: StageReport): void =>
      void reports.set(report.stage, structuredClone(report));
    detector.detect(camera ? { ...frame, amplitude: undefined } : frame, { onStage });

    const { image, view, segments } = reports.get('segment') as Required<StageReport>;
    const labels = new Uint8Array(segments.count);
    segments.ids.forEach(
      (id, at) =>
        id >= 0 && (labels[id] = view.relief[at] === Relief.flat ? Label.ground : Label.obstacle),
    );
    const { hardCalls } = reports.get('obstacles') as Required<StageReport>;
    const up = rotate(conjugate(worldFromCamera.orientation), [0, 0, 1]);
    const height = worldFromCamera.position[2];
    const prior: GroundPrior = {
      up,
      height,
      heights: [height - 0.06, height + 0.06],
      maxSlope: 0.26,
    };
    return { name, image, view, segments, hardCalls, prior, labels };
  });
}
