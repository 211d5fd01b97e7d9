import type { Result } from '@scenewise/sdk/node';
import { createJob } from '../batch/detect-job.js';
import { runBatch } from '../batch/run.js';
import { withMcap } from '../mcap.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { print, printJson } from '../output.js';

export async function detect(paths: string[], flags: DetectFlags): Promise<void> {
  await withMcap(flags.mcap, paths, detectAll(paths, flags));
}

async function* detectAll(paths: string[], flags: DetectFlags): AsyncGenerator<Result> {
  const answers = runBatch({
    // On a terminal, the answers themselves show the progress.
    title: process.stdout.isTTY ? undefined : 'Detecting',
    ...(await createJob(paths, flags)),
    order: { command: 'detect', parameters: [paths, flags] },
    shard: flags.shard,
    // A worker hands over a whole stream at once, and whole results of that would not fit in memory.
    workers: flags.sequence || flags.mcap !== undefined ? 1 : flags.workers,
  });
  for await (const { json, lines, result } of answers) {
    await (lines ? print(...lines) : printJson(json));
    if (result) yield result;
  }
}
