import { trainManifold } from '@scenewise/manifold';
import type { ManifoldModel } from '@scenewise/manifold';
import type { HardCall } from '@scenewise/plugin-api';
import { featuresOf, traitsOf } from './features.js';

export interface JudgedCall {
  call: HardCall;
  isHazard: boolean;
}

export interface HardCallModel {
  landmarks: number[];
  /** The label 1 is a hazard. */
  manifold: ManifoldModel;
}

export type HardCallModels = Record<HardCall['kind'], HardCallModel>;

/** Of each kind. Building the neighbour graph takes time with the square of the samples. */
const [mostSamples, landmarkCount] = [20_000, 250];
/** Fewer of them are kept to vote, since every program that imports the package parses them. */
const kept = 4000;
const options = { dimensions: 1, voters: 101, ridge: 1e-4, supervision: 10 };

/** Up to `count` of the items, evenly spread. */
function thinned<Item>(items: readonly Item[], count: number): Item[] {
  return items.filter((_, n) => (n * count) % items.length < count);
}

/** Learns one embedding for bumps and one for dips. */
export function trainHardCalls(judged: readonly JudgedCall[]): HardCallModels {
  const train = (kind: HardCall['kind']): HardCallModel => {
    const chosen = thinned(
      judged.filter(({ call }) => call.kind === kind),
      mostSamples,
    );
    // Rounded now, since the weights would not bear the rounding of a stored model.
    const places = thinned(chosen, landmarkCount).map(({ call }) => traitsOf(call));
    const landmarks = places[0].flatMap((_, trait) =>
      places.map((place) => Math.round(100 * place[trait]) / 100),
    );
    const flat = Float32Array.from(landmarks);
    const samples = chosen.map(({ call }) => featuresOf(call, flat));
    const labels = chosen.map(({ isHazard }) => +isHazard);
    const manifold = trainManifold({ samples, labels }, options);
    // Stored in order, which spares a detector's first frame the sorting.
    const order = thinned([...labels.keys()], kept).sort(
      (a, b) => manifold.points[a][0] - manifold.points[b][0],
    );
    const voters = {
      points: order.map((n) => manifold.points[n]),
      labels: order.map((n) => labels[n]),
    };
    return { landmarks, manifold: { ...manifold, ...voters } };
  };
  return { bump: train('bump'), dip: train('dip') };
}
