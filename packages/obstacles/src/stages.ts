import { isScenewiseError, locate } from '@scenewise/errors';
import { Label, pluginBreach, pluginCrash } from '@scenewise/plugin-api';
import type {
  Classifier,
  Configured,
  Filter,
  GroundView,
  RangeImage,
  Segmenter,
  Segments,
} from '@scenewise/plugin-api';
import { run } from './kernels.js';

/** The parts of the pipeline that plugins provide. */
export interface Stages {
  filters: Configured<Filter>[];
  segmenter: Configured<Segmenter>;
  classifier: Configured<Classifier>;
}

/** Runs a plugin's code, and names the plugin if it throws. */
export function blaming<Result>(
  { name }: { name: string },
  input: string,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    throw isScenewiseError(error) ? locate(name, error) : pluginCrash(name, input, error);
  }
}

const describe = ({ width, height }: RangeImage): string => `a ${width}x${height} image`;

export function runFilter(filter: Configured<Filter>, image: RangeImage): void {
  blaming(filter, describe(image), () => filter.product.apply(image));
}

export function runSegmenter(segmenter: Configured<Segmenter>, view: GroundView): Segments {
  const segments = blaming(segmenter, describe(view), () => segmenter.product.segment(view));
  const { count = NaN, ids } = Object(segments) as Partial<Segments>;
  const breach = (actual: unknown, expected: string): never => {
    throw pluginBreach(segmenter.name, describe(view), actual, expected);
  };
  if (
    ids?.[Symbol.toStringTag] !== 'Int32Array' ||
    ids.length !== view.range.length ||
    !Number.isInteger(count) ||
    count < 0
  ) {
    return breach(
      { count, ids: ids?.length },
      `a count and an Int32Array of ${view.range.length} ids`,
    );
  }
  const stray = run('findStrayId', ids, count);
  return stray < 0 ? segments : breach(ids[stray], `ids from -1 to ${count - 1}`);
}

/** One label per segment. */
export function runClassifier(
  classifier: Configured<Classifier>,
  view: GroundView,
  segments: Segments,
): Uint8Array {
  const verdicts = blaming(classifier, describe(view), () =>
    classifier.product.classify(view, segments),
  );
  if ((verdicts as typeof verdicts | undefined)?.length !== segments.count) {
    throw pluginBreach(classifier.name, describe(view), verdicts, `${segments.count} labels`);
  }
  const labels = new Uint8Array(segments.count);
  for (let segment = 0; segment < labels.length; segment++) {
    labels[segment] = verdicts[segment];
    if (labels[segment] === verdicts[segment] && labels[segment] <= Label.obstacle) continue;
    const expected = '0 (unknown), 1 (ground) or 2 (obstacle)';
    throw pluginBreach(classifier.name, `segment ${segment}`, verdicts[segment], expected);
  }
  return labels;
}
