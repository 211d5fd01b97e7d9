/** Up to `count` of the pixels. Steps of the golden ratio cannot fall in with the rows of an image. */
export function probesOf(pixels: ArrayLike<number>, count: number): number[] {
  const probes: number[] = [];
  for (let n = 0; n < Math.min(count, pixels.length); n++) {
    const place = pixels.length <= count ? n : Math.floor(((n * 0.618034) % 1) * pixels.length);
    probes.push(pixels[place]);
  }
  return probes;
}
