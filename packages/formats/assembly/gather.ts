import { Bytes, Floats, Ints, Output } from '@scenewise/simd/assembly';

/** Interleaves channels of floats. `layouts` has the offset, stride and row stride of each. */
export function gatherFloats(
  bytes: Bytes,
  layouts: Ints,
  width: i32,
  values: Output<Floats>,
): void {
  const channels = layouts.length / 3;
  const height = values.length / channels / width;
  for (let row = 0; row < height; row++) {
    for (let channel = 0; channel < channels; channel++) {
      const stride = layouts[3 * channel + 1];
      let from = bytes.address(layouts[3 * channel] + row * layouts[3 * channel + 2]);
      let to = values.address(row * width * channels + channel);
      const end = to + 4 * width * channels;
      do {
        store<f32>(to, load<f32>(from));
        from += stride;
        to += 4 * channels;
      } while (to < end);
    }
  }
}
