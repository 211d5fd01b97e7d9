import { Label } from '@scenewise/plugin-api';
import type { GroundView, Segments } from '@scenewise/plugin-api';
import { createMemberLister } from '@scenewise/range-clusters';
import { featureKinds } from './features.js';
import { normalise, reliefOf } from './patches.js';
import type { PatchOptions } from './patches.js';

/** What training needs of a frame's judged segments, in a few flat arrays that are quick to clone. */
export interface Digest {
  width: number;
  /** By segment. Its pixels run up to its end, from the end before. */
  labels: number[];
  reliefs: number[];
  sizes: number[];
  ends: number[];
  /** Each segment's patch; or all of its members, while the patch's side is still to be chosen. */
  pixels: Int32Array;
  /** The features of those pixels. */
  values: Float32Array;
}

export function createDigester(
  options: PatchOptions,
): (view: GroundView, segments: Segments, labels: Uint8Array) => Digest {
  const features = featureKinds[options.features];
  const listMembers = createMemberLister();
  const patch = options.side === 'optimal' ? undefined : new Int32Array(options.side ** 2);
  return (view, segments, given) => {
    const [labels, reliefs, sizes, ends, kept]: number[][] = [[], [], [], [], []];
    listMembers(segments).forEach((members, segment) => {
      if (given[segment] === Label.unknown || members.length === 0) return;
      if (patch) {
        normalise(options, members, view.width, patch);
        for (const member of patch) kept.push(members[member]);
      } else for (const pixel of members) kept.push(pixel);
      labels.push(given[segment]);
      reliefs.push(reliefOf(view, members));
      sizes.push(members.length);
      ends.push(kept.length);
    });
    const pixels = new Int32Array(kept);
    const values = new Float32Array(kept.length * features.channels);
    features.write(view, pixels, values);
    return {
      width: view.width,
      labels,
      reliefs,
      sizes,
      ends,
      pixels,
      values,
    };
  };
}
