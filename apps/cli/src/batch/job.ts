/**
 * The work on one input: a frame's file, or a whole stream. What it yields must survive a
 * structured clone, since it may come from a worker.
 */
export type Job<Item> = (input: number) => AsyncIterable<Item>;

/** What a command's `createJob` gives: the job, and the paths of its inputs. */
export interface Work<Item> {
  paths: readonly string[];
  job: Job<Item>;
}

/** How a worker makes its own copy of a command's job. */
export interface JobOrder {
  command: 'detect' | 'evaluate' | 'train';
  /** The arguments of the command's `createJob`. */
  parameters: unknown[];
}
