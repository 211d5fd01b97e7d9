import { ScenewiseError, within } from '@scenewise/errors';
import { emptyScore, wrongShare } from '@scenewise/obstacles';
import type { Lesson, ObstacleModel, Score, Trainer } from '@scenewise/obstacles';

/** What a frame teaches: nothing where it shows no ground plane. */
export interface NamedLesson {
  name: string;
  lesson: Lesson | undefined;
}

export interface Evaluation extends Score {
  frames: number;
  /** The share of judged pixels where "ground or not" differs from the label. */
  wrongShare: number;
  unknownShare: number;
}

type Total = Score & { frames: number };

/** Trains on the lessons, wherever they were prepared, and counts those that it could use. */
export async function teach(
  trainer: Trainer,
  lessons: AsyncIterable<NamedLesson>,
  onWarning?: (message: string) => void,
): Promise<{ model: ObstacleModel; frames: number }> {
  let frames = 0;
  for await (const { name, lesson } of lessons) {
    if (lesson) {
      within(name, () => trainer.learn(lesson));
      frames++;
    } else onWarning?.(`${name} shows no ground plane, and was left out.`);
  }
  return { model: trainer.finish(), frames };
}

export async function totalOf(scores: AsyncIterable<Score>): Promise<Total> {
  const total = { frames: 0, ...emptyScore() };
  for await (const score of scores) {
    for (const key of Object.keys(score) as (keyof Score)[]) total[key] += score[key];
    total.frames++;
  }
  return total;
}

export function evaluationOf({ frames, ...score }: Total): Evaluation {
  if (score.judged === 0)
    throw new ScenewiseError(
      'invalid-input',
      'No pixel is labelled, so there is nothing to score.',
    );
  const unknownShare = score.unknown / score.judged;
  return { frames, wrongShare: wrongShare(score), unknownShare, ...score };
}
