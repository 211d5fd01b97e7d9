import { parseInput } from '@scenewise/formats';
import { readIgnoreMaskPng } from '@scenewise/formats/frames';
import type { RangeFrame } from '@scenewise/plugin-api';
import { createSampler } from '@scenewise/tof';
import type { OpenFrames } from './frames.js';

/** What takes a frame's ignored and unsure returns out of it. A frame that has no such images is left as it is. */
export async function withholderOf(
  options: OpenFrames['options'],
): Promise<(frame: RangeFrame) => RangeFrame> {
  const ignored = options.ignoreMask && (await parseInput(options.ignoreMask, readIgnoreMaskPng));
  const minConfidence = options.minConfidence;
  const sample = createSampler({ ignoreMask: ignored?.values, minConfidence });
  return (frame) => {
    if (!ignored && !frame.confidence) return frame;
    const { values: kept } = sample(frame);
    if (frame.kind === 'points')
      return {
        ...frame,
        points: frame.points.map((x, at) => (kept[Math.floor(at / 3)] ? x : NaN)),
      };
    return { ...frame, values: frame.values.map((value, at) => (kept[at] === 0 ? 0 : value)) };
  };
}
