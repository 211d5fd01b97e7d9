import { within } from '@scenewise/errors';
import { emptyScore, evaluationOf, scoreMask } from '@scenewise/sdk';
import { openLabelledFolder } from '@scenewise/sdk/node';
import { createFrameJob, frameOptionsOf } from '../frames.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { plural, print, printJson, table } from '../output.js';
import { withProgress } from '../progress.js';
import { openProject } from '../project.js';

export async function evaluate(folder: string, flags: DetectFlags): Promise<void> {
  const files = await openLabelledFolder(folder, await frameOptionsOf(flags));
  const job = await createFrameJob(
    await openProject(flags),
    files.map(({ path }) => path),
    flags,
  );
  let score = emptyScore();
  for (const file of withProgress('Evaluating', files)) {
    const { frame, labels } = await file.read();
    score = scoreMask((await job(file.path, { frame })).mask, labels, score);
  }

  const evaluation = within(folder, () => evaluationOf(score, files.length));
  if (flags.json) return printJson(evaluation);
  const { judged, falseGround, missedGround, unknown } = score;
  const share = (pixels: number): string => `${((100 * pixels) / judged).toFixed(2)}%`;
  await print(
    `${plural(files.length, 'frame')}, ${judged.toLocaleString('en')} judged pixels`,
    ...table([
      ['wrong', share(falseGround + missedGround)],
      ['  called ground, but is not', share(falseGround)],
      ['  ground, but not called so', share(missedGround)],
      ['unknown', share(unknown)],
    ]),
  );
}
