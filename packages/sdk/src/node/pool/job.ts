import type { ErrorCode, ScenewiseError } from '@scenewise/errors';

/** The work on the input of that number. What it yields must survive a structured clone. */
export type Job<Item> = (input: number) => AsyncIterable<Item>;

/** An input, or a frame of a stream, that has no answer. */
export interface Failure {
  path: string;
  /** Its place in a stream. */
  index?: number;
  error: ScenewiseError;
}

/** What a job tells the caller, in the inputs' order, from whichever thread it runs on. */
export interface Listeners {
  onWarning?: ((message: string) => void) | undefined;
  /** Told of each bad input or frame, in its place. The batch then goes on; without it, it ends. */
  onFailure?: ((failure: Failure) => void) | undefined;
}

/** How a batch is shared among threads and machines. */
export interface Sharing {
  /** The number of threads. By default one per core, where the batch is large enough to gain. */
  workers?: number;
  /** Takes every `count`th input, from the `index`th on. `index` runs from 1. */
  shard?: readonly [index: number, count: number];
  /** Told before each input how many are done. */
  onProgress?: (done: number, total: number) => void;
}

export interface PoolOptions extends Sharing, Listeners {
  /** The inputs depend on each other, and so run one after another on the calling thread. */
  sequence?: boolean;
  /** Items are large, so an input that gives several runs on the calling thread. */
  hasLargeItems?: boolean;
}

/** What a worker makes its own copy of a job from. */
export interface Order<Recipe> {
  recipe: Recipe;
  hasLargeItems: boolean;
  /** Whether the caller listens for failures, so that the batch goes on after one. */
  goesOn: boolean;
}

/** An error's class would not reach the pool, so a failure goes as plain data. */
export type Event<Item> =
  | { item: Item }
  | { warning: string }
  | { failure: { code: ErrorCode; message: string }; passed?: Omit<Failure, 'error'> };

/**
 * What the job on one input did, in order. Undefined leaves the input to the calling thread: a
 * stream of large items would not fit in memory, and only there does a plugin show
 * that it will never answer, since a worker's own port always gives it something to wait for.
 */
export type Report<Item> = Event<Item>[] | undefined;
