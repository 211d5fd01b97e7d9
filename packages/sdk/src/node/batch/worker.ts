import { isScenewiseError } from '@scenewise/errors';
import type { ErrorCode } from '@scenewise/errors';
import { workerData } from 'piscina';
import { jobs } from './jobs.js';
import type { Items, Job } from './jobs.js';
import type { DetectFilesOptions } from './options.js';

/** What a worker makes its own copy of a job from. */
export interface Order {
  name: keyof Items;
  paths: readonly string[];
  options: DetectFilesOptions;
}

/** An error's class would not reach the pool, so a failure goes as plain data. */
export type Event<Item> =
  { item: Item } | { warning: string } | { failure: { code: ErrorCode; message: string } };

/**
 * What the job on one input did, in order. Undefined leaves the input to the calling thread: a
 * stream whose whole results are wanted would not fit in memory.
 */
export type Report<Item> = Event<Item>[] | undefined;

// What a plugin logs would otherwise land among the caller's answers, at any moment.
console.log = console.info = console.debug = console.error;

const { name, paths, options } = workerData as Order;
let job: Job<unknown> | undefined;
let events: Event<unknown>[];

export default async function work(inputs: number[]): Promise<Report<unknown>[]> {
  const reports = [];
  for (const input of inputs) reports.push(await reportOn(input));
  return reports;
}

async function reportOn(input: number): Promise<Report<unknown>> {
  events = [];
  let items = 0;
  try {
    const onWarning = (warning: string): void => void events.push({ warning });
    job ??= await jobs[name](paths, { ...options, onWarning });
    for await (const item of job(input)) {
      if (options.results && ++items > 1) return undefined;
      events.push({ item });
    }
  } catch (error) {
    if (!isScenewiseError(error)) throw error;
    events.push({ failure: { code: error.code, message: error.message } });
  }
  return events;
}
