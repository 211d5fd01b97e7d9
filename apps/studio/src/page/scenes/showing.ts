import { messageOf } from '@scenewise/errors';
import { remember } from '../../documents/remember.js';
import { inUnitOf } from '../../documents/scenes.js';
import type { Contest, Origin, Piece, SceneDocument, Teaching } from '../../documents/scenes.js';
import type { Learnt, LearntScene, Steps, StepSource } from '../../worker/scenes/api.js';
import type { Verdict } from '../../worker/scenes/verdict.js';
import type { WorkerApi } from '../../worker/main.js';
import type { Shower } from '../desk/desk.js';
import { Stopped } from '../desk/link.js';
import type { Link } from '../desk/link.js';
import { catalogue } from '../project.js';

/** What a document shows. Each part is the same object for as long as it has not changed. */
export interface SceneView {
  examples: string[];
  learnt?: Learnt;
  scene?: LearntScene;
  steps?: Steps;
  step?: number;
  /** The step's objects as they were recorded. */
  recorded?: Piece[];
  verdict?: Verdict & { warnings: string[] };
  /** These two are found only while they are looked at, since they take many checks or models. */
  report?: Awaited<ReturnType<WorkerApi['report']>>;
  comparison?: Awaited<ReturnType<WorkerApi['compare']>>;
  /** Why there is none. The rest is still shown, so that other heuristics can be chosen. */
  comparisonFault?: string;
}

export function teachingOf({ origin, heuristics, star }: SceneDocument): Teaching | undefined {
  return origin && { origin, heuristics, star };
}

export function createShower(link: Link): Shower<SceneDocument, SceneView> {
  const start = remember(async () => {
    catalogue.value = await link.ask('catalogue');
    return link.ask('sceneExamples');
  });
  const learn = remember((teaching: Teaching) => link.ask('learn', teaching));
  const stepsOf = remember((source: StepSource) => link.ask('describeSteps', source));
  const piecesAt = remember((source: StepSource, step: number) =>
    link.ask('piecesAt', source, step),
  );
  const report = remember((teaching: Teaching, name: string) => link.ask('report', teaching, name));
  const compare = remember((origin: Origin, contest: Contest) =>
    link.ask('compare', origin, contest),
  );

  return async (document) => {
    const [examples, teaching] = [await start(), teachingOf(document)];
    if (!teaching) return { examples };
    const learnt = await learn(teaching);
    const sceneNamed = (name: string | undefined): LearntScene =>
      learnt.scenes.find((scene) => scene.name === name) ?? learnt.scenes[0];

    const { ism, contest, mode } = document;
    const [observations, good, bad] = [document.observations, contest.good, contest.bad].map(
      (files) => files && inUnitOf(teaching.origin, files),
    );
    const source = observations ?? {
      origin: teaching.origin,
      scene: sceneNamed(document.scene).name,
    };
    const steps = await stepsOf(source);
    if (steps.count === 0) return { examples, learnt, scene: sceneNamed(document.scene) };
    const usual = observations && mode === 'Check' ? steps.itemEnds[0] : steps.usual;
    const step = Math.min(document.step ?? usual, steps.count - 1);
    const recorded = await piecesAt(source, step);

    const trial = { teaching, observations };
    const scene = sceneNamed(
      document.scene ?? (observations && (await link.ask('bestScene', trial, recorded))),
    );
    const shown = { source, step, pieces: document.pieces ?? recorded };
    const verdict = await link.ask('judge', trial, { name: scene.name, ism }, shown);
    const view = { examples, learnt, scene, steps, step, recorded, verdict };
    if (mode === 'Report') return { ...view, report: await report(teaching, scene.name) };
    if (mode !== 'Compare') return view;
    try {
      return { ...view, comparison: await compare(teaching.origin, { ...contest, good, bad }) };
    } catch (error) {
      if (error instanceof Stopped) throw error;
      return { ...view, comparisonFault: messageOf(error) };
    }
  };
}
