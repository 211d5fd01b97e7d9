import { formatSceneModel } from '@scenewise/formats';
import { castOf, isHeldOut, outlineOf, trialsOf } from '@scenewise/ism-tree';
import type { Checker, Recognizer, SceneModel, SceneOutline, Trials } from '@scenewise/ism-tree';
import type { Observation, Recording } from '@scenewise/plugin-api';

export interface Acceptance {
  accepted: number;
  trials: number;
}

/** How one heuristic, or the star, does on one scene. */
export interface Comparison extends Record<keyof Trials | keyof Examples, Acceptance> {
  scene: string;
  /** The name as given, or `star`. */
  heuristic: string;
  outline: SceneOutline;
  /** Of the model's JSON. */
  bytes: number;
  learnMilliseconds: number;
  /** The mean over all generated trials. */
  recognizeMilliseconds: number;
}

/** Your own observations. They are checked against what is learnt from all steps. */
interface Examples {
  /** These should pass. */
  good: readonly Observation[];
  /** These should fail. */
  bad: readonly Observation[];
}

export interface CompareOptions extends Partial<Examples> {
  /** By default the configured ones. */
  heuristics?: readonly string[];
  minScore?: number;
  onWarning?: (message: string) => void;
}

/** Trials of each kind that run before the clock starts. */
const warmingTrials = 200;
/** Learning that is quicker than this is timed again, since cold code would count against the first variant. */
const warmMilliseconds = 200;

interface Learner {
  learn(recordings: readonly Recording[], options: CompareOptions & { star?: boolean }): SceneModel;
  recognizer(model: SceneModel, options: { minConfidence: number }): Recognizer;
  checker(model: SceneModel, options: { scene?: string; minScore?: number }): Checker;
}

/** Learns three quarters of each scene's steps with each heuristic and as a star, and tests the rest. */
export function compareHeuristics(
  scenes: Learner,
  recordings: readonly Recording[],
  { heuristics = [], minScore, onWarning, good = [], bad = [] }: CompareOptions,
): Comparison[] {
  const whole = scenes.learn(recordings, { heuristics, star: true, minScore, onWarning });
  const variants = [
    ...heuristics.map((heuristic) => ({ heuristic, options: { heuristics: [heuristic] } })),
    { heuristic: 'star', options: { star: true } },
  ];
  const [goodOf, badOf] = [good, bad].map((examples) => byScene(scenes, whole, examples));

  return whole.scenes.flatMap((scene, at) => {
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
      const learn = (steps = shown): SceneModel => scenes.learn(steps, { ...options, minScore });
      const cold = timed(learn);
      const [model, learnMilliseconds] = cold[1] < warmMilliseconds ? timed(learn) : cold;
      let checker: Checker | undefined;
      const passes = (observation: Observation): boolean =>
        (checker ??= scenes.checker(learn(own), { minScore })).check(observation).pass;
      return {
        scene: scene.name,
        heuristic,
        outline: outlineOf(model.scenes[0]),
        good: acceptanceOf(goodOf[at], passes),
        bad: acceptanceOf(badOf[at], passes),
        ...test(scenes.recognizer(model, { minConfidence: 0 }), trials),
        bytes: formatSceneModel(model).length,
        learnMilliseconds,
      };
    });
  });
}

/** By scene: the observations in which it finds the most objects that concern it. */
function byScene(
  scenes: Learner,
  model: SceneModel,
  observations: readonly Observation[],
): Observation[][] {
  const lists = model.scenes.map((): Observation[] => []);
  if (observations.length === 0) return lists;
  const checkers = model.scenes.map(({ name }) => scenes.checker(model, { scene: name }));
  const worth = { ok: 2, turned: 1, misplaced: 1, skipped: 0, 'wrong-type': 0, missing: -1 };
  for (const observation of observations) {
    const fits = checkers.map((checker) =>
      checker.check(observation).roles.reduce((sum, { status }) => sum + worth[status], 0),
    );
    lists[fits.indexOf(Math.max(...fits))].push(observation);
  }
  return lists;
}

function acceptanceOf<Trial>(
  trials: readonly Trial[],
  accepts: (trial: Trial) => boolean,
): Acceptance {
  return { accepted: trials.filter(accepts).length, trials: trials.length };
}

function test(
  recognizer: Recognizer,
  trials: Trials,
): Pick<Comparison, keyof Trials | 'recognizeMilliseconds'> {
  const isWhole = (objects: Observation['objects']): boolean =>
    recognizer
      .recognize({ objects })
      .scenes.some(({ members }) => members.length === objects.length);
  const kinds = Object.entries(trials);
  for (const [, list] of kinds) acceptanceOf(list.slice(0, warmingTrials), isWhole);
  const [results, milliseconds] = timed(() =>
    Object.fromEntries(kinds.map(([kind, list]) => [kind, acceptanceOf(list, isWhole)])),
  );
  const count = kinds.reduce((sum, [, { length }]) => sum + length, 0);
  return {
    ...(results as Record<keyof Trials, Acceptance>),
    recognizeMilliseconds: milliseconds / Math.max(1, count),
  };
}

function timed<Result>(work: () => Result): [Result, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}
