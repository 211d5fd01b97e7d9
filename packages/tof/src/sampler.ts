import { reusable } from '@scenewise/plugin-api';
import type { RangeFrame, RangeImage } from '@scenewise/plugin-api';
import { changed, written } from '@scenewise/simd';
import { Endless } from '#wasm';
import { Absence, findTooClose, markIgnored, withholdUnsure } from './absence.js';
import { createBorderFinder } from './border.js';
import { checkFrame, checkPixelCount } from './check-frame.js';
import { checkScale, defaultMinRange, scaleOf } from './depth-unit.js';
import { splitPoints } from './directions.js';
import { run } from './kernels.js';
import { aim, createLayouts } from './layout.js';
import type { Layout } from './layout.js';
import { findWrap } from './wrap.js';

/** Lengths are metres. */
export interface SamplerOptions {
  /** Without it, a wrap that the frame shows is found. */
  nonAmbiguityRange?: number;
  /** What is nearer, or farther, along its ray is unknown: 0.02 and 30 by default. */
  minRange?: number;
  maxRange?: number;
  /** One value per pixel of the frame: those that are not 0 are unknown. */
  ignoreMask?: Uint8Array;
  /** A pixel whose confidence is lower is unknown. By default it must be over half of the frame's highest. */
  minConfidence?: number;
  /** The frames are one camera's stream, so a pixel that has ever given depth is no part of its border. */
  sequence?: boolean;
  /** Larger frames are sampled at the smallest stride that leaves at most this many pixels. */
  workingPixels?: number;
}

/** A frame and its working grid. */
export interface SampledFrame extends Pick<
  Layout,
  'directions' | 'stride' | 'sources' | 'middleRays'
> {
  frame: RangeFrame;
  /** Times `scale`, each is its pixel's depth, or in a `range` frame its range. */
  values: Float32Array | Uint16Array;
  scale: number;
  /** A pixel is valid between these ranges. */
  limits: [nearest: number, farthest: number];
  /** The range past which the camera reports nothing. */
  reach: number;
  /** One `Absence` per sample. */
  absences: Uint8Array;
  /** The samples in which the camera says that something is nearer than it can measure (REP 117). */
  tooClose: number[];
  image: RangeImage;
}

/** A little more than the paper's 176x144. */
const workingPixels = 26_000;
/** In millimetres, cameras' error codes such as 32001 lie beyond these metres, and no useful return. */
export const defaultMaxRange = 30;
/** A saturated count is never a measurement. */
const saturated = 0xffff;

/**
 * Checks frames and turns them into range images. Each sample stands for a block of pixels. It shows
 * the middle one, or else a thin thing in front of that. Each result is valid until the next call.
 */
export function createSampler(options: SamplerOptions = {}): (frame: RangeFrame) => SampledFrame {
  const { ignoreMask, minRange = defaultMinRange, maxRange = defaultMaxRange } = options;
  const layOut = createLayouts(options.workingPixels ?? workingPixels);
  const [copyOf, rangeOf, noiseOf, amplitudeOf] = [0, 1, 2, 3].map(() => reusable(Float32Array));
  const absencesOf = reusable(Uint8Array);
  const markBorder = createBorderFinder(options.sequence ?? false);

  /** The frame's own values, or a copy where they must change. */
  function valuesOf(frame: RangeFrame, { directions }: Layout): SampledFrame['values'] {
    const isChanged = ignoreMask ?? frame.confidence;
    if (frame.kind !== 'points' && !isChanged && isReadInPlace(frame.values)) return frame.values;
    const copy = copyOf(frame.width * frame.height);
    if (frame.kind === 'points') splitPoints(frame, directions, copy);
    else copy.set(frame.values);
    return copy;
  }

  /** Writes each sample's value into `samples`, and turns its ray to the pixel that it shows. */
  function pick(frame: RangeFrame, layout: Layout, values: Values, samples: Float32Array): void {
    const { stride, middles, sources } = layout;
    if (stride === 1) samples.set(values);
    else {
      sources.set(middles);
      const nearest = minRange / scaleOf(frame);
      const rest = [frame.width, stride, nearest, changed(sources), written(samples)] as const;
      if (values.BYTES_PER_ELEMENT === 2) run('pickCounts', values as Uint16Array, ...rest);
      else run('pickFloats', values as Float32Array, ...rest);
    }
    if (frame.kind === 'points' || stride > 1) aim(layout, frame);
  }

  return (frame) => {
    checkFrame(frame);
    if (ignoreMask) checkPixelCount('the ignore mask', ignoreMask, frame);
    const layout = layOut(frame);
    const values = valuesOf(frame, layout);
    const absences = absencesOf(layout.middles.length).fill(Absence.unexplained);
    markBorder(values, frame, layout, absences);
    if (frame.confidence)
      withholdUnsure(frame.confidence, options.minConfidence, values, layout, absences);
    if (ignoreMask) markIgnored(ignoreMask, values, frame.width, layout, absences);
    const range = rangeOf(layout.middles.length);
    pick(frame, layout, values, range);

    const { directions, stride, sources, middleRays, lengths, width, height, fx, fy, rays } =
      layout;
    checkScale(frame, range, lengths);
    const scale = scaleOf(frame);
    const isCounted = frame.kind !== 'points' && frame.values.BYTES_PER_ELEMENT === 2;
    const farthest = Math.min(maxRange, isCounted ? (saturated - 1) * scale : Infinity);
    const span = new Float32Array(8);
    const endless = run('toRanges', changed(range), lengths, scale, minRange, farthest, written(span)); // prettier-ignore
    const [least, most] = [Math.min(...span.subarray(0, 4)), Math.max(...span.subarray(4))];

    const noise = noiseOf(range.length).fill(0);
    const amplitude =
      frame.amplitude && gather(frame.amplitude, sources, amplitudeOf(range.length));
    const image: RangeImage = {
      width,
      height,
      fx,
      fy,
      rays,
      range,
      noise,
      amplitude,
      nonAmbiguityRange: options.nonAmbiguityRange ?? frame.nonAmbiguityRange,
    };
    image.nonAmbiguityRange ??= findWrap(image, least, most);
    const limits: SampledFrame['limits'] = [minRange, farthest];
    const reach = endless & Endless.far ? most : farthest;
    return {
      frame,
      directions,
      stride,
      sources,
      middleRays,
      values,
      scale,
      limits,
      reach,
      absences,
      tooClose: endless & Endless.near ? findTooClose(values, sources, absences) : [],
      image,
    };
  };
}

type Values = SampledFrame['values'];

const isReadInPlace = (values: Values): boolean =>
  ['Uint16Array', 'Float32Array'].includes(values[Symbol.toStringTag]);

function gather(values: Values, sources: Int32Array, into: Float32Array): Float32Array {
  if (values.length === into.length) into.set(values);
  else for (let at = 0; at < into.length; at++) into[at] = values[sources[at]];
  return into;
}
