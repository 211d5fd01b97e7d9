import type { Observation } from '@scenewise/plugin-api';

/**
 * The looks at one item after another. An item ends at its `lastLook`, or before the first observation
 * of another. One with no item stands alone, and is given at once.
 */
export async function* itemsOf(
  observations: AsyncIterable<Observation> | Iterable<Observation>,
): AsyncGenerator<Observation[]> {
  let looks: Observation[] = [];
  for await (const observation of observations) {
    if (looks.length > 0 && looks[0].item !== observation.item) yield looks.splice(0);
    looks.push(observation);
    if (observation.item && !observation.lastLook) continue;
    yield looks;
    looks = [];
  }
  if (looks.length > 0) yield looks;
}
