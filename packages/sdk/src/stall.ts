/** What becomes of a wait that does not end. */
export interface Watch {
  /** The error for one that never can. */
  stalled: () => Error;
  /** Told of one that has lasted long, though something may still end it. It may throw, to end it. */
  onLong?: ((seconds: number) => void) | undefined;
}

const longSeconds = 10;

/** How to end each wait that is under way. */
const waits = new Set<() => void>();
let isListening = false;

/**
 * The result of work that a plugin has a part in. Where a promise can never settle, Node runs out of
 * things to do and exits as if all were well. This then rejects with `stalled()` instead.
 */
export function unlessStalled<Result>(
  work: Result | PromiseLike<Result>,
  { stalled, onLong }: Watch,
): Promise<Result> {
  if (!isListening && 'process' in globalThis) {
    isListening = true;
    process.on('beforeExit', () => {
      // The latest wait is the innermost, which the others may be waiting for.
      const end = [...waits].at(-1);
      if (end) setImmediate(end);
    });
  }
  return new Promise((resolve, reject) => {
    const end = (): void => {
      waits.delete(end);
      reject(stalled());
    };
    const tell = async (): Promise<void> => Promise.resolve(onLong?.(longSeconds));
    const timer = onLong && setTimeout(() => void tell().catch(reject), 1000 * longSeconds);
    // The timer must not be what keeps Node running. A browser's has no such method.
    (timer as { unref?: () => void } | undefined)?.unref?.();
    waits.add(end);
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => {
        waits.delete(end);
        clearTimeout(timer);
      });
  });
}

/** `unlessStalled` for each item of a stream. */
export async function* watched<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  watch: Watch,
): AsyncGenerator<Item> {
  const iterator =
    Symbol.asyncIterator in items ? items[Symbol.asyncIterator]() : items[Symbol.iterator]();
  for (;;) {
    const next = await unlessStalled(iterator.next(), watch);
    if (next.done) return;
    let isLeft = true;
    try {
      yield next.value;
      isLeft = false;
    } finally {
      if (isLeft) await unlessStalled(iterator.return?.(), watch);
    }
  }
}
