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

/** What the job on one input did, in order. An error's class would not reach the pool. */
export type Report<Item> = (
  { item: Item } | { warning: string } | { failure: { code: ErrorCode; message: string } }
)[];

// What a plugin logs would otherwise land among the caller's answers, at any moment.
console.log = console.info = console.debug = console.error;

const { name, paths, options } = workerData as Order;
let job: Job<unknown> | undefined;
let report: Report<unknown>;

/** Undefined for a stream whose whole results are wanted, since those would not fit in memory. */
export default async function work(input: number): Promise<Report<unknown> | undefined> {
  report = [];
  let items = 0;
  try {
    const onWarning = (warning: string): void => void report.push({ warning });
    job ??= await jobs[name](paths, { ...options, onWarning });
    for await (const item of job(input)) {
      if (options.results && ++items > 1) return undefined;
      report.push({ item });
    }
  } catch (error) {
    if (!isScenewiseError(error)) throw error;
    report.push({ failure: { code: error.code, message: error.message } });
  }
  return report;
}
