import { scoreMask } from '@scenewise/sdk';
import type { Score } from '@scenewise/sdk';
import { openLabelledFolder } from '@scenewise/sdk/node';
import { createFrameJob, frameOptionsOf } from '../frames.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { openProject } from '../project.js';
import type { Job } from './job.js';

export async function createJob(folder: string, flags: DetectFlags): Promise<Job<Score>> {
  const files = await openLabelledFolder(folder, await frameOptionsOf(flags));
  const detect = await createFrameJob(
    await openProject(flags),
    files.map(({ path }) => path),
    flags,
  );
  return async function* (input) {
    const { frame, labels } = await files[input].read();
    yield scoreMask((await detect(files[input].path, { frame })).mask, labels);
  };
}
