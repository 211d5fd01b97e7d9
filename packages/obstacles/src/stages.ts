import { Label } from '@scenewise/plugin-api';
import { blaming, pluginBreach } from '@scenewise/plugin-api/host';
import type {
  Classifier,
  Configured,
  Filter,
  Ground,
  GroundFitter,
  GroundPrior,
  GroundSurface,
  GroundView,
  HardCall,
  RangeImage,
  Segmenter,
  Segments,
} from '@scenewise/plugin-api';
import { norm } from '@scenewise/geometry';
import type { Plane } from '@scenewise/geometry';
import { isHazardByRule } from './hard-calls/rule.js';
import { run } from './kernels.js';

/** The parts of the pipeline that plugins provide. */
export interface Stages {
  filters: Configured<Filter>[];
  /** By default the `facets` fitter of @scenewise/ground. */
  groundFitter?: Configured<GroundFitter>;
  segmenter: Configured<Segmenter>;
  classifier: Configured<Classifier>;
}

/** With no segmenter, each pixel is labelled by its relief, and the classifier makes only the hard calls. */
export type DetectorStages = Omit<Stages, 'segmenter'> & Partial<Pick<Stages, 'segmenter'>>;

const describe = ({ width, height }: RangeImage): string => `a ${width}x${height} image`;

export function runFilter(filter: Configured<Filter>, image: RangeImage): void {
  blaming(filter, describe(image), () => filter.product.apply(image));
  // Checking costs as much as a filter does, and this package's own are tested.
  if (filter.name.startsWith('obstacles/')) return;
  const stray = run('findStrayRange', image.range);
  if (stray < 0) return;
  const input = `pixel ${stray} of ${describe(image)}`;
  throw pluginBreach(filter.name, input, image.range[stray], 'a positive range or NaN');
}

export function runGroundFitter(
  fitter: Configured<GroundFitter>,
  image: RangeImage,
  prior: GroundPrior,
): Ground | undefined {
  const ground = blaming(fitter, describe(image), () => fitter.product.fit(image, prior));
  if (ground === undefined) return undefined;
  const { plane, warp = 0, surface, covariance } = Object(ground) as Partial<Ground>;
  if (!(isPlane(plane) && plane.offset > 0 && warp >= 0)) {
    const expected = 'undefined, or a plane with a unit normal and a positive offset';
    throw pluginBreach(fitter.name, describe(image), { plane, warp }, expected);
  }
  if (
    covariance &&
    !(Array.isArray(covariance) && covariance.flat().filter(Number.isFinite).length === 9)
  )
    throw pluginBreach(
      fitter.name,
      describe(image),
      covariance,
      'a covariance of three rows of three numbers',
    );
  if (!surface || fitsImage(surface, image)) return ground;
  const expected =
    'a surface with a whole side, a Float32Array of one level per cell, and ramps within those cells';
  throw pluginBreach(fitter.name, describe(image), surface, expected);
}

function isPlane(plane: Partial<Plane> | undefined): plane is Plane {
  const isUnit = plane?.normal?.length === 3 && Math.abs(norm(plane.normal) - 1) < 1e-3;
  return isUnit && Number.isFinite(plane.offset);
}

function fitsImage(
  { side = NaN, levels, ramps }: Partial<GroundSurface>,
  image: RangeImage,
): boolean {
  const count = Math.ceil(image.width / side) * Math.ceil(image.height / side);
  return (
    Number.isInteger(side) &&
    side > 0 &&
    levels?.[Symbol.toStringTag] === 'Float32Array' &&
    levels.length === count &&
    Array.isArray(ramps) &&
    ramps.every(({ plane, cells }) => isPlane(plane) && cells.every((cell) => cell in levels))
  );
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

/** Whether a bump is an obstacle, or a dip a drop. */
export function runHardCall(
  classifier: Configured<Classifier>,
  call: HardCall,
  view: GroundView,
): boolean | undefined {
  const { name, product } = classifier;
  if (!product.isHazard) return isHazardByRule(call);
  const verdict = blaming(classifier, `a ${call.kind}`, () => product.isHazard?.(call, view));
  if (typeof verdict === 'boolean' || (verdict as unknown) === undefined) return verdict;
  throw pluginBreach(name, `a ${call.kind}`, verdict, 'true, false or undefined');
}
