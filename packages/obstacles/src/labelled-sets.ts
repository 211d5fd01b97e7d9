import { ScenewiseError, within } from '@scenewise/errors';
import type { LabelledFrame } from '@scenewise/plugin-api';
import type { ObstacleModel } from './model.js';
import type { DetectorOptions } from './options.js';
import { createReferee } from './safety/referee.js';
import type { Answer } from './safety/referee.js';
import { addNumbers, SafetyTally } from './safety/tally.js';
import type { FrameSafety, Safety } from './safety/tally.js';
import { emptyScore, scoreMask, wrongShare } from './score.js';
import type { Score } from './score.js';
import type { Lesson, Trainer } from './trainer.js';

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
  /** Counts of objects, for the detector and for a costmap's plain height rule on the true ground. */
  safety: Safety;
  heightRule: Safety;
}

type Total = Omit<Evaluation, 'wrongShare' | 'unknownShare'>;

/** How one frame was answered. A frame with no labelled ground has only its `score`. */
export interface FrameScore {
  score: Score;
  safety?: FrameSafety;
  heightRule?: FrameSafety;
}

export function createScorer({
  maxHeight,
}: DetectorOptions): (example: LabelledFrame, answer: Answer) => FrameScore {
  const refereeOf = createReferee(maxHeight);
  return (example, answer) => {
    const score = scoreMask(answer.mask, example.labels);
    const referee = refereeOf(example);
    return { score, safety: referee?.judge(answer), heightRule: referee?.judgeHeightRule() };
  };
}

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

export async function totalOf(scores: AsyncIterable<FrameScore>): Promise<Total> {
  const [pixels, safety, heightRule] = [emptyScore(), new SafetyTally(), new SafetyTally()];
  let frames = 0;
  for await (const frame of scores) {
    addNumbers(pixels, frame.score);
    safety.add(frame.safety);
    heightRule.add(frame.heightRule);
    frames++;
  }
  return { frames, ...pixels, safety: safety.total, heightRule: heightRule.total };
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
