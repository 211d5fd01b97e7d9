import { scoreMask } from '@scenewise/sdk';
import type { Score } from '@scenewise/sdk';
import { openLabelledFolder } from '@scenewise/sdk/node';
import { createFrameJob, frameOptionsOf } from '../frames.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { openProject } from '../project.js';
import type { Job, Work } from './job.js';

export async function createJob(folder: string, flags: DetectFlags): Promise<Work<Score>> {
  const files = await openLabelledFolder(folder, await frameOptionsOf(flags));
  const paths = files.map(({ path }) => path);
  const detect = await createFrameJob(await openProject(flags), paths, flags);
  const job: Job<Score> = async function* (input) {
    const { frame, labels } = await files[input].read();
    yield scoreMask((await detect(paths[input], { frame })).mask, labels);
  };
  return { paths, job };
}
