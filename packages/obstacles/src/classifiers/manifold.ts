import { ScenewiseError } from '@scenewise/errors';
import { ManifoldClassifier } from '@scenewise/manifold';
import { Label, Relief, reusable } from '@scenewise/plugin-api';
import type { Classifier } from '@scenewise/plugin-api';
import { createMemberLister } from '@scenewise/range-clusters';
import { isHazardByVote } from '../hard-calls/manifold.js';
import { featureKinds } from './features.js';
import { createLearner } from './learner.js';
import { normalise, reliefOf } from './patches.js';
import type { Learnt, ManifoldClassifierOptions } from './patches.js';
import { isGround } from './vote.js';

/** Section 5: embeds each segment's normalised patch, and lets its neighbours there vote. */
export function createManifoldClassifier(options: ManifoldClassifierOptions): Classifier {
  const features = featureKinds[options.features];
  const listMembers = createMemberLister();
  const [chosenOf, vectorsOf] = [reusable(Int32Array), reusable(Float32Array)];
  let loaded: { side: number; majority: number; manifold: ManifoldClassifier } | undefined;
  return {
    isHazard: isHazardByVote,
    learner: () => createLearner(options),
    load(learnt) {
      const { side, majority, manifold } = Object(learnt) as Learnt;
      loaded = { side, majority, manifold: new ManifoldClassifier(manifold) };
      const fits =
        Number.isInteger(side) &&
        side > 0 &&
        side * side * features.channels === loaded.manifold.inputs;
      if (fits && majority >= 0.5 && majority <= 1) return;
      throw new ScenewiseError(
        'invalid-model',
        "The model's patch or majority does not fit its projection. Train it again.",
      );
    },
    classify(view, segments) {
      if (!loaded)
        throw new ScenewiseError('invalid-model', 'It has no model. Train one, and give it.');
      const { side, majority, manifold } = loaded;
      const patch = new Int32Array(side * side);
      const members = listMembers(segments);
      const filled = members.reduce((count, { length }) => count + +(length > 0), 0);
      const chosen = chosenOf(segments.count * patch.length).subarray(0, filled * patch.length);
      for (let segment = 0, next = 0; segment < members.length; segment++) {
        const pixels = members[segment];
        if (pixels.length === 0) continue;
        normalise(options, pixels, view.width, patch);
        for (let place = 0; place < patch.length; place++) chosen[next++] = pixels[patch[place]];
      }
      const vectors = vectorsOf(segments.count * manifold.inputs).subarray(
        0,
        filled * manifold.inputs,
      );
      features.write(view, chosen, vectors);

      const labels = new Uint8Array(segments.count);
      for (let segment = 0, offset = 0; segment < labels.length; segment++) {
        const pixels = members[segment];
        if (pixels.length === 0) continue;
        const support = manifold.support(Label.ground, vectors, offset);
        const isFlat = reliefOf(view, pixels) === Relief.flat;
        labels[segment] = isGround(support, majority, isFlat) ? Label.ground : Label.obstacle;
        offset += manifold.inputs;
      }
      return labels;
    },
  };
}
