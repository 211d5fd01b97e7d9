import { within } from '@scenewise/errors';
import { scoreMask, teach, wrongShare } from '@scenewise/obstacles';
import type { NamedLesson } from '@scenewise/obstacles';
import { givenFile } from '../../documents/files.js';
import type { GivenFile } from '../../documents/files.js';
import type { Settings } from '../../documents/settings.js';
import { openFrames } from './frames.js';
import { examplesOf } from './labelled.js';
import type { LabelledSet } from './labelled.js';

export interface Trained {
  file: GivenFile;
  /** Those that showed a ground plane. The warnings name the others. */
  frames: number;
  /** Of the labelled pixels of those frames. */
  wrongShare: number;
  warnings: string[];
}

/** Trains one model on all the sets, each read with its own options, and scores it on them. */
export async function train(sets: readonly LabelledSet[], stages: Settings): Promise<Trained> {
  const used: LabelledSet[] = [];
  async function* lessons(): AsyncGenerator<NamedLesson> {
    for (const { frames, places } of sets) {
      const open = await openFrames(frames, stages);
      const trainer = open.pipeline.trainer();
      const leftOut = new Set<string>();
      for await (const example of examplesOf(open, places)) {
        const lesson = within(example.name, () => trainer.prepare(example));
        if (!lesson) leftOut.add(example.name);
        yield { name: example.name, lesson };
      }
      used.push({ frames, places: places.filter(({ name }) => !leftOut.has(name)) });
    }
  }
  const warnings: string[] = [];
  const learner = (await openFrames(sets[0].frames, stages)).pipeline.trainer();
  const { model, frames } = await teach(learner, lessons(), (text) => warnings.push(text));
  const file = givenFile(new File([`${JSON.stringify(model)}\n`], 'obstacle-model.json'));
  return { file, frames, wrongShare: await wrongShareOn(used, file), warnings };
}

async function wrongShareOn(sets: readonly LabelledSet[], model: GivenFile): Promise<number> {
  let [wrong, judged] = [0, 0];
  for (const { frames, places } of sets) {
    const open = await openFrames(frames, { model });
    const detector = open.pipeline.detector();
    for await (const { frame, labels } of examplesOf(open, places)) {
      const score = scoreMask(detector.detect({ frame }).mask, labels);
      if (score.judged > 0) wrong += wrongShare(score) * score.judged;
      judged += score.judged;
    }
  }
  return wrong / judged;
}
