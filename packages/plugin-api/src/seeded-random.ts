import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Draws numbers from 0 up to, but not including, 1. The same seed gives the same sequence. */
export function seededRandom(seed: number): () => number {
  // Small seeds start the generator on near-identical values until it has jumped ahead.
  const generator = xoroshiro128plus(Math.imul(seed + 1, 0x9e3779b1));
  generator.jump();
  return () => uniformFloat64(generator);
}
