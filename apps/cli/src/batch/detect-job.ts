import { basename } from 'node:path';
import { openFile } from '@scenewise/sdk/node';
import type { Result } from '@scenewise/sdk/node';
import { answerOf, describe } from '../detection-text.js';
import { createFrameJob, frameOptionsOf } from '../frames.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { openProject } from '../project.js';
import { topicOptionsOf } from '../topic-flags.js';
import type { Job, Work } from './job.js';

/** What to print for a frame, as JSON or as lines; and all of its result, where MCAP needs that. */
export interface Answer {
  json?: unknown;
  lines?: string[];
  result?: Result;
}

export async function createJob(
  paths: readonly string[],
  flags: DetectFlags,
): Promise<Work<Answer>> {
  const scenewise = await openProject(flags);
  const detect = await createFrameJob(scenewise, paths, flags);
  const options = { ...(await frameOptionsOf(flags)), ...topicOptionsOf(flags), axes: flags.axes };
  const job: Job<Answer> = async function* (input) {
    const name = basename(paths[input]);
    for await (const source of scenewise.readFrames(await openFile(paths[input]), options)) {
      const { index } = source;
      const detection = await detect(paths[input], source);
      const result = flags.mcap === undefined ? undefined : { source, detection };
      yield flags.json
        ? {
            result,
            json: answerOf(name, index, flags.scan ? detection : { ...detection, scan: undefined }),
          }
        : {
            result,
            lines: describe(index === undefined ? name : `${name}, frame ${index}`, detection),
          };
    }
  };
  return { paths, job };
}
