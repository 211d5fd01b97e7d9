import { basename } from 'node:path';
import { detectFiles } from '@scenewise/sdk/node';
import type { DetectFilesOptions, Result } from '@scenewise/sdk/node';
import { answerOf, describe } from '../detection-text.js';
import { withMcap } from '../mcap.js';
import { optionsOf } from '../obstacle-flags.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { print, printJson } from '../output.js';
import { withProgress } from '../progress.js';

export async function detect(paths: string[], flags: DetectFlags): Promise<void> {
  const run = (listeners?: DetectFilesOptions): Promise<void> =>
    withMcap(flags.mcap, paths, detectAll(paths, flags, listeners));
  // On a terminal, the answers themselves show the progress.
  await (process.stdout.isTTY ? run() : withProgress('Detecting', run));
}

async function* detectAll(
  paths: string[],
  flags: DetectFlags,
  listeners?: DetectFilesOptions,
): AsyncGenerator<Result> {
  const options = { ...optionsOf(flags), ...listeners, results: flags.mcap !== undefined };
  for await (const { path, index, answer, result } of detectFiles(paths, options)) {
    const name = basename(path);
    await (flags.json
      ? printJson(answerOf(name, index, answer))
      : print(...describe(index === undefined ? name : `${name}, frame ${index}`, answer)));
    if (result) yield result;
  }
}
