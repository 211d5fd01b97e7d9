import { within } from '@scenewise/errors';
import type { Lesson, Trainer } from '@scenewise/sdk';
import { openLabelledFolder } from '@scenewise/sdk/node';
import { frameOptionsOf, pipelineOf } from '../frames.js';
import type { TrainFlags } from '../obstacle-flags.js';
import { openProject } from '../project.js';
import type { Job, Work } from './job.js';

interface Prepared {
  path: string;
  lesson: Lesson | undefined;
}

export async function createJob(
  folder: string,
  flags: TrainFlags,
): Promise<Work<Prepared> & { trainer: Trainer; labelPaths: string[] }> {
  const files = await openLabelledFolder(folder, await frameOptionsOf(flags));
  const { options, check } = await pipelineOf(flags);
  const trainer = (await openProject(flags)).trainer(options);
  const job: Job<Prepared> = async function* (input) {
    const { path } = files[input];
    const example = await files[input].read();
    within(path, () => check(example.frame));
    yield { path, lesson: within(path, () => trainer.prepare(example)) };
  };
  const paths = files.map(({ path }) => path);
  return { paths, job, trainer, labelPaths: files.map(({ labelsPath }) => labelsPath) };
}
