import { within } from '@scenewise/errors';
import { emptyScore, evaluationOf } from '@scenewise/sdk';
import type { Score } from '@scenewise/sdk';
import { createJob } from '../batch/evaluate-job.js';
import { runBatch } from '../batch/run.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { plural, print, printJson, table, warn } from '../output.js';

export async function evaluate(folder: string, flags: DetectFlags): Promise<void> {
  const { paths, job } = await createJob(folder, flags);
  const scores = runBatch({
    title: 'Evaluating',
    paths,
    job,
    order: { command: 'evaluate', parameters: [folder, flags] },
    shard: flags.shard,
    workers: flags.sequence ? 1 : flags.workers,
  });
  const score = emptyScore();
  let frames = 0;
  for await (const counts of scores) {
    for (const key of Object.keys(score) as (keyof Score)[]) score[key] += counts[key];
    frames++;
  }

  if (frames === 0) {
    warn(`This shard holds none of the ${plural(paths.length, 'frame')}.`);
    return;
  }
  const evaluation = within(folder, () => evaluationOf(score, frames));
  if (flags.json) return printJson(evaluation);
  const { judged, falseGround, missedGround, unknown } = score;
  const share = (pixels: number): string => `${((100 * pixels) / judged).toFixed(2)}%`;
  await print(
    `${plural(frames, 'frame')}, ${judged.toLocaleString('en')} judged pixels`,
    ...table([
      ['wrong', share(falseGround + missedGround)],
      ['  called ground, but is not', share(falseGround)],
      ['  ground, but not called so', share(missedGround)],
      ['unknown', share(unknown)],
    ]),
  );
}
