// Wilson, "Fast lossless depth image compression" (2017), as compressed_depth_image_transport has it.
import { refuse, viewOf } from '@scenewise/formats/frames';
import type { StoredImage } from '@scenewise/formats/frames';
import { checkImageSize } from '@scenewise/geometry';

const sizeBytes = 8;

/** The width and the height, then runs of zeros and runs of differences between pixels in turn. */
export function readRvl(bytes: Uint8Array): StoredImage {
  const damaged = (): never => refuse('The RVL image is cut short or damaged.');
  if (bytes.length < sizeBytes) damaged();
  const [width, height] = [0, 4].map((at) => viewOf(bytes).getUint32(at, true));
  checkImageSize(width, height);

  let nibbleAt = 2 * sizeBytes;
  const end = 2 * (bytes.length - (bytes.length % 4));
  /** Three bits a nibble, lowest first. The nibbles run down from the top of little-endian words. */
  const next = (): number => {
    for (let value = 0, shift = 0; nibbleAt < end && shift < 30; shift += 3) {
      const nibble = bytes[(nibbleAt >> 1) ^ 3] >> (nibbleAt++ & 1 ? 0 : 4);
      value |= (nibble & 7) << shift;
      if ((nibble & 8) === 0) return value;
    }
    return damaged();
  };

  const values = new Uint16Array(width * height);
  for (let pixel = 0, count = 0; pixel < values.length;) {
    pixel += next();
    const runEnd = pixel + next();
    if (runEnd > values.length) damaged();
    for (; pixel < runEnd; pixel++) {
      const zigzag = next();
      values[pixel] = count = (count + ((zigzag >> 1) ^ -(zigzag & 1))) & 0xffff;
    }
  }
  return { width, height, values, type: 'u2' };
}
