import { quantile } from '@scenewise/geometry';
import { Relief } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { apart } from './rim.js';

const probes = 100;

/** How far the floor's height usually changes within a few pixels, as a share of range. */
export function rippleOf({ width, elevation, range, relief }: GroundView): number {
  const changes: number[] = [];
  const last = range.length - apart * width;
  for (let n = 0; n < 4 * probes && changes.length < probes && last > 0; n++) {
    const at = Math.floor(((n * 0.618034) % 1) * last);
    const nearer = at + apart * width;
    if (relief[at] === Relief.flat && relief[nearer] === Relief.flat)
      changes.push(Math.abs(elevation[at] - elevation[nearer]) / range[at]);
  }
  return quantile(changes, 0.5);
}
