import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { ScenewiseError } from '@scenewise/errors';
import { detectFiles } from '@scenewise/sdk/node';
import { detectAndMapFiles } from '@scenewise/sdk/tooling';
import type { DetectFilesOptions, Failure, McapEntry } from '@scenewise/sdk/node';
import { answerOf, describe } from '../detection-text.js';
import { withMcap } from '../mcap.js';
import { optionsOf } from '../obstacle-flags.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { hasFailed, print, printJson, reportError } from '../output.js';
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
): AsyncGenerator<McapEntry> {
  const options = { ...optionsOf(flags), ...listeners };
  const onFailure = ({ path, index, error }: Failure): void => {
    // The only input's fault is simply the run's.
    if (index === undefined && paths.length === 1 && path === paths[0]) throw error;
    const { code, message } = error;
    if (flags.json) void printJson({ frame: basename(path), index, error: message, code });
    reportError(error);
  };
  const run = flags.mcap === undefined ? detectFiles : detectAndMapFiles;
  for await (const item of run(paths, { ...options, onFailure })) {
    if ('map' in item) {
      yield item;
      continue;
    }
    const { path, index, answer, result } = item;
    const name = basename(path);
    await (flags.json
      ? printJson(answerOf(name, index, answer))
      : print(...describe(index === undefined ? name : `${name}, frame ${index}`, answer)));
    if (result) yield result;
  }
  if (hasFailed() && flags.mcap !== undefined && existsSync(flags.mcap))
    throw new ScenewiseError(
      'io',
      `Not every frame was answered, so the older ${flags.mcap} is kept.`,
    );
}
