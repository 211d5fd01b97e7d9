import { reusable } from '@scenewise/plugin-api';
import type { Segments } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { run } from './kernels.js';

const none = new Int32Array(0);

/** Lists the pixels of each segment, in image order. The lists are valid until the next call. */
export function createMemberLister(): (segments: Segments) => Int32Array[] {
  const pixelsOf = reusable(Int32Array);
  return ({ count, ids }) => {
    const [starts, pixels] = [new Int32Array(count + 1), pixelsOf(ids.length)];
    run('groupMembers', ids, written(starts), written(pixels));
    const { buffer } = pixels;
    const members: Int32Array[] = [];
    for (let segment = 0; segment < count; segment++) {
      const length = starts[segment + 1] - starts[segment];
      members.push(length > 0 ? new Int32Array(buffer, 4 * starts[segment], length) : none);
    }
    return members;
  };
}
