import type { FrameGrid } from '@scenewise/plugin-api';
import type { Layout } from './layout.js';

/** Why some pixels of a sample's block have no depth, where that is known. */
export const Absence = {
  /** Either they all have depth, or they got no return. */
  unexplained: 0,
  /** They are part of the sensor's dead border. */
  border: 1,
  /** They are painted in the ignore mask. */
  ignored: 2,
  /** The camera has too little confidence in them. */
  unsure: 3,
} as const;

type Values = Float32Array | Uint16Array;
type Confidence = NonNullable<FrameGrid['confidence']>;

/** Makes the mask's pixels invalid. */
export function markIgnored(
  mask: Uint8Array,
  values: Values,
  frameWidth: number,
  { stride, width }: Layout,
  absences: Uint8Array,
): void {
  const { ignored } = Absence;
  for (let row = 0, at = 0; at < mask.length; row++) {
    const first = Math.floor(row / stride) * width;
    for (let column = 0; column < frameWidth; column++, at++) {
      if (!mask[at]) continue;
      values[at] = 0;
      absences[first + Math.floor(column / stride)] = ignored;
    }
  }
}

/** Makes invalid the returns with less than the `least` confidence. */
export function withholdUnsure(
  confidence: Confidence,
  least: number | undefined,
  values: Values,
  { middles }: Layout,
  absences: Uint8Array,
): void {
  // Cameras count confidence up to 2, 255 or 65535, so only the frame can tell what is much.
  const limit = least ?? Math.max(0.501 * highestOf(confidence, middles), Number.MIN_VALUE);
  const { unexplained, unsure } = Absence;
  for (let at = 0; at < middles.length; at++) {
    const pixel = middles[at];
    const isUnsure = !(confidence[pixel] >= limit) && values[pixel] > 0;
    if (isUnsure && absences[at] === unexplained) absences[at] = unsure;
  }
  withhold(confidence, limit, values);
}

function withhold(confidence: Confidence, limit: number, values: Values): void {
  for (let at = 0; at < values.length; at++)
    if (!(confidence[at] >= limit) && values[at] > 0) values[at] = 0;
}

function highestOf(confidence: Confidence, pixels: Int32Array): number {
  let highest = 0;
  for (let n = 0; n < pixels.length; n++)
    if (confidence[pixels[n]] > highest) highest = confidence[pixels[n]];
  return highest;
}

export function findTooClose(values: Values, sources: Int32Array, absences: Uint8Array): number[] {
  return [...sources.keys()].filter(
    (at) => values[sources[at]] === -Infinity && absences[at] === Absence.unexplained,
  );
}
