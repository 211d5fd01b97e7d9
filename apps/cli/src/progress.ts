import type { BatchOptions } from '@scenewise/sdk/node';
import { warn } from './output.js';

/** Work that ends sooner than this many milliseconds shows no bar. */
const patience = 300;

type Listeners = Pick<BatchOptions, 'onProgress' | 'onWarning'>;

/** Runs a batch with a bar on standard error, while that is a terminal and the work is long. */
export async function withProgress<Result>(
  title: string,
  work: (listeners: Listeners) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work({ onWarning: warn });
  const { SingleBar } = await import('cli-progress');
  const started = performance.now();
  const bar = new SingleBar({
    format: `${title} {bar} {value}/{total}, {eta_formatted} left`,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    linewrap: true,
  });
  try {
    return await work({
      onProgress(done, total) {
        if (bar.isActive) bar.update(done);
        else if (performance.now() - started > patience) bar.start(total, done);
      },
      onWarning(message) {
        bar.stop();
        warn(message);
      },
    });
  } finally {
    bar.stop();
  }
}
