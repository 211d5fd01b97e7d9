import { blaming } from '@scenewise/plugin-api/host';
import { quote, ScenewiseError } from '@scenewise/errors';
import { Label } from '@scenewise/plugin-api';
import type { GroundView, LabelledFrame, Segments } from '@scenewise/plugin-api';
import { checkPixelCount } from '@scenewise/tof';
import { modelFormat, modelVersion, recordStages } from './model.js';
import type { ObstacleModel } from './model.js';
import type { DetectorOptions } from './options.js';
import { createSegmentation } from './segmentation.js';
import type { Stages } from './stages.js';

/** What a classifier learns from one frame. `labels` has one `Label` per segment. */
export type Lesson = { labels: Uint8Array } & (
  { view: GroundView; segments: Segments } | { digest: unknown }
);

/** Takes labelled frames one at a time, so that a large set needs little memory. */
export interface Trainer {
  /**
   * The stages before the classifier, which any trainer with the same settings can run. Undefined
   * when the frame shows no ground plane. The lesson's arrays are reused for the next frame.
   */
  prepare(example: LabelledFrame): Lesson | undefined;
  learn(lesson: Lesson): void;
  finish(): ObstacleModel;
}

export function createTrainer(stages: Stages, options: DetectorOptions = {}): Trainer {
  const { classifier } = stages;
  const learner = blaming(classifier, 'learner()', () => classifier.product.learner?.());
  if (!learner) {
    const message = `The classifier ${quote(classifier.name)} learns nothing, so it needs no training.`;
    throw new ScenewiseError('invalid-option', message);
  }
  const segment = createSegmentation(stages, options);
  const seen = new Set<number>();
  const { halves } = learner;
  const onFrame = <Result>(work: () => Result): Result =>
    blaming(classifier, 'a training frame', work);
  return {
    prepare({ frame, labels }) {
      const { sampled, view, segments } = segment(frame);
      checkPixelCount('its labels', labels, frame);
      if (!segments) return undefined;
      const judged = majorityLabels(segments, sampled.sources, labels);
      if (!halves) return { labels: judged, view, segments };
      return { labels: judged, digest: onFrame(() => halves.digest(view, segments, judged)) };
    },
    learn(lesson) {
      for (const label of lesson.labels) seen.add(label);
      if ('digest' in lesson) onFrame(() => halves?.add(lesson.digest));
      else onFrame(() => learner.add(lesson.view, lesson.segments, lesson.labels));
    },
    finish() {
      checkBothClasses(seen);
      const learnt = blaming(classifier, 'its training set', () => learner.finish());
      return { format: modelFormat, version: modelVersion, stages: recordStages(stages), learnt };
    },
  };
}

/** A segment is judged when at least half of its pixels are. */
function majorityLabels(
  { count, ids }: Segments,
  sources: Int32Array,
  labels: Uint8Array,
): Uint8Array {
  const votes = new Int32Array(3 * count);
  const { obstacle: highest, unknown: unjudged } = Label;
  for (let at = 0; at < ids.length; at++) {
    const label = labels[sources[at]];
    if (ids[at] >= 0) votes[3 * ids[at] + (label <= highest ? label : unjudged)]++;
  }
  return new Uint8Array(count).map((_, segment) => {
    const unknown = votes[3 * segment], ground = votes[3 * segment + 1], obstacle = votes[3 * segment + 2]; // prettier-ignore
    if (ground + obstacle < Math.max(unknown, 1)) return Label.unknown;
    return ground > obstacle ? Label.ground : Label.obstacle;
  });
}

function checkBothClasses(seen: ReadonlySet<number>): void {
  const found = (['ground', 'obstacle'] as const).filter((name) => seen.has(Label[name]));
  if (found.length === 2) return;
  const fault =
    seen.size === 0
      ? 'no frame shows a ground plane'
      : found.length === 0
        ? 'no region has either label'
        : `it has only one class, ${found[0]}`;
  throw new ScenewiseError(
    'invalid-input',
    `Training data needs both ground (label 1) and obstacles (label 2), but ${fault}.`,
  );
}
