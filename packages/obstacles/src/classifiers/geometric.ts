import { Label, Relief } from '@scenewise/plugin-api';
import type { Classifier } from '@scenewise/plugin-api';

/** Learns nothing: a segment is ground when most of its pixels are flat. */
export const geometricClassifier: Classifier = {
  classify({ relief }, { count, ids }) {
    const { flat } = Relief;
    const flatness = new Int32Array(count);
    for (let at = 0; at < ids.length; at++) {
      if (ids[at] >= 0) flatness[ids[at]] += relief[at] === flat ? 1 : -1;
    }
    return flatness.map((balance) => (balance > 0 ? Label.ground : Label.obstacle));
  },
};
