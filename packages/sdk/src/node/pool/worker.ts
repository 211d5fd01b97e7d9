import { performance } from 'node:perf_hooks';
import { isScenewiseError } from '@scenewise/errors';
import { workerData } from 'piscina';
import type { Event, Job, Listeners, Order, Report } from './job.js';
import { forbidExit } from './no-exit.js';

// What a plugin logs would otherwise land among the caller's answers, at any moment.
console.log = console.info = console.debug = console.error;
const exit = forbidExit();
// Node's own way to end a failed worker is the function that now throws.
process.on('uncaughtException', () => exit(1));

const { recipe, hasLargeItems, goesOn } = workerData as Order<never>;
/** Milliseconds of waiting, with nothing to do and no new item, after which a worker gives up. */
const patience = 3000;

type JobMaker = (recipe: never, listeners: Listeners) => Promise<Job<unknown>>;

let job: Job<unknown> | undefined;
let events: Event<unknown>[];
let hasGivenUp = false;

/** What a worker's module exports by default. `makeJob` is called once, with the work's `recipe`. */
export function workOn(makeJob: JobMaker): (inputs: number[]) => Promise<unknown> {
  return async (inputs) => {
    const reports = [];
    for (const input of inputs)
      reports.push(hasGivenUp ? undefined : await unlessStuck(input, makeJob));
    return reports;
  };
}

function unlessStuck(input: number, makeJob: JobMaker): Promise<Report<unknown>> {
  const idle = (): number => performance.eventLoopUtilization().idle;
  let [count, since] = [0, idle()];
  return new Promise((resolve, reject) => {
    const watch = setInterval(() => {
      if (events.length > count) [count, since] = [events.length, idle()];
      if (idle() - since < patience) return;
      hasGivenUp = true;
      clearInterval(watch);
      resolve(undefined);
    }, patience / 10);
    void reportOn(input, makeJob)
      .then(resolve, reject)
      .finally(() => clearInterval(watch));
  });
}

const listeners: Listeners = {
  onWarning: (warning) => events.push({ warning }),
  onFailure: goesOn
    ? ({ error: { code, message }, ...passed }) =>
        events.push({ failure: { code, message }, passed })
    : undefined,
};

async function reportOn(input: number, makeJob: JobMaker): Promise<Report<unknown>> {
  events = [];
  let items = 0;
  try {
    job ??= await makeJob(recipe, listeners);
    for await (const item of job(input)) {
      if (hasGivenUp || (hasLargeItems && ++items > 1)) return undefined;
      events.push({ item });
    }
  } catch (error) {
    if (!isScenewiseError(error)) throw error;
    events.push({ failure: { code: error.code, message: error.message } });
  }
  return events;
}
