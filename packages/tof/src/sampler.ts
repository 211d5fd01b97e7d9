import { ScenewiseError } from '@scenewise/errors';
import { reusable } from '@scenewise/plugin-api';
import type { RangeFrame, RangeImage } from '@scenewise/plugin-api';
import { changed } from '@scenewise/simd';
import { checkFrame, checkPixelCount } from './check-frame.js';
import { run } from './kernels.js';
import { createLayouts, gather } from './layout.js';
import type { Layout } from './layout.js';

export interface SamplerOptions {
  /** Metres. */
  nonAmbiguityRange?: number;
  /** One value per pixel of the frame: those that are not 0 are unknown. */
  ignoreMask?: Uint8Array;
  /** Larger frames are sampled at the smallest stride that leaves at most this many pixels. */
  workingPixels?: number;
}

/** A frame and its working grid. */
export interface SampledFrame extends Pick<Layout, 'directions' | 'stride' | 'sources'> {
  frame: RangeFrame;
  /** Each pixel of the frame shows its direction times its value times `scale`. */
  values: Float32Array;
  scale: number;
  image: RangeImage;
}

/** A little more than the paper's 176x144. */
const WORKING_PIXELS = 26_000;
/** No depth camera measures nearer, or on the whole farther, than these metres. */
const NEAREST = 0.02;
const FARTHEST = 100;

/** Checks frames and turns them into range images. Each result is valid until the next call. */
export function createSampler(options: SamplerOptions = {}): (frame: RangeFrame) => SampledFrame {
  const { nonAmbiguityRange, ignoreMask, workingPixels = WORKING_PIXELS } = options;
  const layOut = createLayouts(workingPixels);
  const [valuesOf, rangeOf, noiseOf, amplitudeOf] = [0, 1, 2, 3].map(() => reusable(Float32Array));

  return (frame) => {
    checkFrame(frame);
    if (ignoreMask) checkPixelCount('the ignore mask', ignoreMask, frame);
    const { directions, stride, sources, lengths, width, height, fx, fy, rays } = layOut(frame);
    const values = valuesOf(frame.width * frame.height);
    if (frame.kind === 'points') values.fill(1);
    else values.set(frame.values);
    for (let at = 0; ignoreMask && at < values.length; at++) if (ignoreMask[at]) values[at] = NaN;

    const count = sources.length;
    const image: RangeImage = {
      width,
      height,
      fx,
      fy,
      rays,
      range: gather(values, sources, rangeOf(count)),
      noise: noiseOf(count).fill(0),
      amplitude: frame.amplitude && gather(frame.amplitude, sources, amplitudeOf(count)),
      nonAmbiguityRange: nonAmbiguityRange ?? frame.nonAmbiguityRange,
    };
    const sampled = { frame, directions, stride, sources, values, scale: scaleOf(frame), image };
    checkScale(sampled, lengths);
    run('toRanges', changed(image.range), lengths, sampled.scale, NEAREST);
    return sampled;
  };
}

function scaleOf(frame: RangeFrame): number {
  if (frame.kind === 'points') return 1;
  return frame.scale ?? (frame.values.BYTES_PER_ELEMENT === 2 ? 0.001 : 1);
}

/** A spot check of the unit of depth. `range` still holds the frame's own values. */
function checkScale({ frame, scale, image: { range } }: SampledFrame, lengths: Float32Array): void {
  let near = 0;
  let plausible = 0;
  let far = 0;
  for (let at = 0; at < range.length; at += 31) {
    const metres = range[at] * lengths[at] * scale;
    if (!(metres > 0 && metres < Infinity)) continue;
    if (metres < NEAREST) near++;
    else if (metres > FARTHEST) far++;
    else plausible++;
  }
  if (far > 20 * plausible) refuseScale(`more than ${FARTHEST} m away`);
  // With no scale given, tiny ranges are what a covered lens shows.
  if (near > 20 * plausible && frame.kind !== 'points' && frame.scale !== undefined) {
    refuseScale(`nearer than ${NEAREST} m`);
  }
}

function refuseScale(fault: string): never {
  throw new ScenewiseError(
    'invalid-input',
    `Nearly every point is ${fault}, so the unit of depth must be wrong. Set the metres per count with --depth-scale (the frame's scale): 0.001 for millimetres.`,
  );
}
