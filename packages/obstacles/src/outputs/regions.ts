import { Label, reusable } from '@scenewise/plugin-api';
import type { GroundView, Segments } from '@scenewise/plugin-api';
import { createMemberLister } from '@scenewise/range-clusters';
import { written } from '@scenewise/simd';
import { run } from '../kernels.js';

/** Neighbours belong together when their ranges differ by under this many pixel widths. */
const joinWidths = 10;
/** A region with fewer pixels is noise, unless it fills this share of a small image. */
const leastPixels = 8;
const leastShare = 0.001;

/** Connected obstacle pixels, or connected drop pixels, of the working grid. */
export interface Region {
  id: number;
  label: Label;
  pixels: Int32Array;
}

/** `list` leaves out specks and false drops, which `ids` and `count` still number. */
export interface Regions extends Segments {
  list: Region[];
}

export const leastPixelsOf = ({ range }: Pick<GroundView, 'range'>): number =>
  Math.min(leastPixels, leastShare * range.length);

/** `ids` gives each pixel's region. */
export type RegionTest = (region: Region, ids: Int32Array) => boolean;

/**
 * Finds the regions up to `maxHeight`. Specks, and those that fail `isReal`, become unknown in
 * `labels`. The regions' pixels are valid until the next call.
 */
export function createRegionFinder(
  maxHeight: number,
): (view: GroundView, labels: Uint8Array, isReal: RegionTest) => Regions {
  const idsOf = reusable(Int32Array);
  const listMembers = createMemberLister();
  return ({ width, fx, range, noise, z }, labels, isReal) => {
    const ids = idsOf(labels.length);
    const join = joinWidths / Math.abs(fx);
    const count = run(
      'connectRegions',
      labels,
      range,
      noise,
      z,
      width,
      join,
      maxHeight,
      written(ids),
    );
    const least = leastPixelsOf({ range });
    const { unknown } = Label;
    const list: Region[] = [];
    for (const [id, pixels] of listMembers({ count, ids }).entries()) {
      const region = { id, label: labels[pixels[0]] as Label, pixels };
      if (pixels.length >= least && isReal(region, ids)) list.push(region);
      else for (const at of pixels) labels[at] = unknown;
    }
    return { ids, count, list };
  };
}
