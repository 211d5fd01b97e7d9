import { within } from '@scenewise/errors';
import type { Lesson } from '@scenewise/sdk';
import { openLabelledFolder } from '@scenewise/sdk/node';
import { frameOptionsOf, pipelineOf } from '../frames.js';
import type { TrainFlags } from '../obstacle-flags.js';
import { openProject } from '../project.js';
import type { Job } from './job.js';

export async function createJob(
  folder: string,
  flags: TrainFlags,
): Promise<Job<{ path: string; lesson: Lesson | undefined }>> {
  const files = await openLabelledFolder(folder, await frameOptionsOf(flags));
  const { options, check } = await pipelineOf(flags);
  const trainer = (await openProject(flags)).trainer(options);
  return async function* (input) {
    const { path } = files[input];
    const example = await files[input].read();
    within(path, () => check(example.frame));
    yield { path, lesson: within(path, () => trainer.prepare(example)) };
  };
}
