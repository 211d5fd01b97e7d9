import { checkOutput } from '@scenewise/formats/node';
import { saveMcap } from '@scenewise/sdk/node';
import type { McapEntry } from '@scenewise/sdk/node';

/** An orderly exit takes an unfinished file away. */
export function exitOnInterrupt(): void {
  process.once('SIGINT', () => process.exit(130));
}

/** Runs a command's work to its end, and writes its results as MCAP where a path is given. */
export async function withMcap(
  path: string | undefined,
  inputs: readonly string[],
  work: AsyncGenerator<McapEntry>,
): Promise<void> {
  if (path === undefined) {
    while (!(await work.next()).done);
    return;
  }
  await checkOutput(path, 'an MCAP file of results', inputs);
  exitOnInterrupt();
  await saveMcap(path, work);
}
