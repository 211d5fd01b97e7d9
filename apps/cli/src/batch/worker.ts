import { workerData } from 'piscina';
import { isScenewiseError } from '@scenewise/errors';
import type { ErrorCode } from '@scenewise/errors';
import type { Job, JobOrder, Work } from './job.js';

/** What a job gave, and the error that ended it early. An error's class would not reach the pool. */
export interface Outcome<Item> {
  items: Item[];
  failure?: { code: ErrorCode; message: string };
}

const commands = {
  detect: () => import('./detect-job.js'),
  evaluate: () => import('./evaluate-job.js'),
  train: () => import('./train-job.js'),
};

let job: Job<unknown> | undefined;

async function createJob({ command, parameters }: JobOrder): Promise<Job<unknown>> {
  const module = (await commands[command]()) as {
    createJob: (...given: unknown[]) => Promise<Work<unknown>>;
  };
  return (await module.createJob(...parameters)).job;
}

export default async function work(input: number): Promise<Outcome<unknown>> {
  const items: unknown[] = [];
  try {
    job ??= await createJob(workerData as JobOrder);
    for await (const item of job(input)) items.push(item);
    return { items };
  } catch (error) {
    if (!isScenewiseError(error)) throw error;
    return { items, failure: { code: error.code, message: error.message } };
  }
}
