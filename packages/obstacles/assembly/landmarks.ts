import { add, all, div, Floats, Output, square, sub, times } from '@scenewise/simd/assembly';

/**
 * How near the `traits` lie to each landmark, from 1 down to 0: (1 + `fallOff` d² / 4)⁻⁴, a bell like
 * Gauss's that needs no exponential. `landmarks` holds the first trait of all, then the second.
 */
export function measureNearness(
  traits: Floats,
  landmarks: Floats,
  fallOff: f32,
  nearness: Output<Floats>,
): void {
  const count = nearness.length;
  for (let landmark = 0; landmark < count; landmark += 4) {
    let squares = all(0);
    for (let trait = 0, end = traits.length; trait < end; trait++)
      squares = add(
        squares,
        square(sub(landmarks.lanes(trait * count + landmark), all(traits[trait]))),
      );
    nearness.setLanes(
      landmark,
      square(square(div(all(1), add(all(1), times(fallOff / 4, squares))))),
    );
  }
}
