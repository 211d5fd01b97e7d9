import { formatSceneModel } from '@scenewise/formats';
import { castOf, isHeldOut, outlineOf, trialsOf } from '@scenewise/ism-tree';
import type { Recognizer, SceneModel, SceneOutline, Trials } from '@scenewise/ism-tree';
import type { Recording } from '@scenewise/plugin-api';

export interface Acceptance {
  accepted: number;
  trials: number;
}

/** How one heuristic, or the star, does on one scene. */
export interface Comparison extends Record<keyof Trials, Acceptance> {
  scene: string;
  /** The name as given, or `star`. */
  heuristic: string;
  outline: SceneOutline;
  /** Of the model's JSON. */
  bytes: number;
  learnMilliseconds: number;
  /** The mean over all trials. */
  recognizeMilliseconds: number;
}

export interface CompareOptions {
  /** By default the configured ones. */
  heuristics?: readonly string[];
  minScore?: number;
  onWarning?: (message: string) => void;
}

/** Trials of each kind that run before the clock starts. */
const warmingTrials = 200;

interface Learner {
  learn(recordings: readonly Recording[], options: CompareOptions & { star?: boolean }): SceneModel;
  recognizer(model: SceneModel, options: { minConfidence: number }): Recognizer;
}

/** Learns three quarters of each scene's steps with each heuristic and as a star, and tests the rest. */
export function compareHeuristics(
  scenes: Learner,
  recordings: readonly Recording[],
  { heuristics = [], minScore, onWarning }: CompareOptions,
): Comparison[] {
  const whole = scenes.learn(recordings, { heuristics, star: true, minScore, onWarning });
  const variants = [
    ...heuristics.map((heuristic) => ({ heuristic, options: { heuristics: [heuristic] } })),
    { heuristic: 'star', options: { star: true } },
  ];

  return whole.scenes.flatMap((scene) => {
    const own = recordings.map((recording) =>
      recording.filter((step) => step.scene === scene.name),
    );
    const caster = scenes.recognizer({ ...whole, scenes: [scene] }, { minConfidence: 0 });
    const trials = trialsOf(
      scene,
      own.flat().map((step) => castOf(step, scene, caster)),
    );
    let step = 0;
    const shown = own.map((recording) => recording.filter(() => !isHeldOut(step++, scene.steps)));

    return variants.map(({ heuristic, options }) => {
      // Once to warm the code, which would otherwise count against the first variant.
      const learn = (): SceneModel => scenes.learn(shown, { ...options, minScore });
      learn();
      const [model, learnMilliseconds] = timed(learn);
      return {
        scene: scene.name,
        heuristic,
        outline: outlineOf(model.scenes[0]),
        ...test(scenes.recognizer(model, { minConfidence: 0 }), trials),
        bytes: formatSceneModel(model).length,
        learnMilliseconds,
      };
    });
  });
}

function test(
  recognizer: Recognizer,
  trials: Trials,
): Pick<Comparison, keyof Trials | 'recognizeMilliseconds'> {
  const acceptance = (observations: Trials['heldOut']): Acceptance => ({
    accepted: observations.filter((objects) =>
      recognizer
        .recognize({ objects })
        .scenes.some(({ members }) => members.length === objects.length),
    ).length,
    trials: observations.length,
  });
  const { heldOut, recombined, disturbed } = trials;
  for (const observations of [heldOut, recombined, disturbed])
    acceptance(observations.slice(0, warmingTrials));
  const [results, milliseconds] = timed(() => ({
    heldOut: acceptance(heldOut),
    recombined: acceptance(recombined),
    disturbed: acceptance(disturbed),
  }));
  const count = heldOut.length + recombined.length + disturbed.length;
  return { ...results, recognizeMilliseconds: milliseconds / Math.max(1, count) };
}

function timed<Result>(work: () => Result): [Result, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}
