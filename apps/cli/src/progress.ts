import { SingleBar } from 'cli-progress';

/** Work that ends sooner than this many milliseconds shows no bar. */
const PATIENCE = 300;

/** Yields the items, with a bar on standard error while that is a terminal and the work is long. */
export function* withProgress<Item>(title: string, items: readonly Item[]): Generator<Item> {
  const started = performance.now();
  const bar = new SingleBar({
    format: `${title} {bar} {value}/{total}, {eta_formatted} left`,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    linewrap: true,
  });
  try {
    for (const [done, item] of items.entries()) {
      if (bar.isActive) bar.update(done);
      else if (performance.now() - started > PATIENCE) bar.start(items.length, done);
      yield item;
    }
  } finally {
    bar.stop();
  }
}
