import { formatSceneModel } from '@scenewise/formats';
import { quantile } from '@scenewise/geometry';
import { isHeldOut, outlineOf, trialsOf } from '@scenewise/ism-tree';
import type {
  Checker,
  ObserveOptions,
  Recognizer,
  SceneModel,
  SceneOutline,
  Trials,
} from '@scenewise/ism-tree';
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
  /** The median over all generated trials. */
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

/** Learning that is quicker than this is timed again, since cold code would count against the first variant. */
const warmMilliseconds = 200;

interface Learner {
  observing(options: CompareOptions): ObserveOptions;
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
  const all = trialsOf(recordings, scenes.observing({ minScore, onWarning }));
  const variants = [
    ...heuristics.map((heuristic) => ({ heuristic, options: { heuristics: [heuristic] } })),
    { heuristic: 'star', options: { star: true } },
  ];
  const isSorted = all.length > 1 && good.length + bad.length > 0;
  const whole = isSorted ? scenes.learn(recordings, { star: true, minScore }) : undefined;
  const [goodOf, badOf] = [good, bad].map((examples) =>
    whole ? byScene(scenes, whole, examples) : all.map(() => examples),
  );

  return all.flatMap(({ scene, steps, trials }, at) => {
    const own = recordings.map((recording) => recording.filter((step) => step.scene === scene));
    let step = 0;
    const shown = own.map((recording) => recording.filter(() => !isHeldOut(step++, steps)));

    return variants.map(({ heuristic, options }) => {
      const learn = (steps = shown): SceneModel => scenes.learn(steps, { ...options, minScore });
      const cold = timed(learn);
      const [model, learnMilliseconds] = cold[1] < warmMilliseconds ? timed(learn) : cold;
      let checker: Checker | undefined;
      const passes = (observation: Observation): boolean =>
        (checker ??= scenes.checker(learn(own), { minScore })).check(observation).pass;
      return {
        scene,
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
  const checkers = model.scenes.map(({ name }) => scenes.checker(model, { scene: name }));
  const worth = {
    ok: 2,
    unsure: 2,
    unseen: 0,
    turned: 1,
    misplaced: 1,
    skipped: 0,
    'wrong-type': 0,
    missing: -1,
  };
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
  const times: number[] = [];
  const isWhole = (objects: Observation['objects']): boolean => {
    const { scenes, milliseconds } = recognizer.recognize({ objects });
    times.push(milliseconds);
    return scenes.some(({ members }) => members.length === objects.length);
  };
  const results = Object.entries(trials).map(([kind, list]) => [kind, acceptanceOf(list, isWhole)]);
  return {
    ...(Object.fromEntries(results) as Record<keyof Trials, Acceptance>),
    recognizeMilliseconds: quantile(times, 1 / 2),
  };
}

function timed<Result>(work: () => Result): [Result, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}
