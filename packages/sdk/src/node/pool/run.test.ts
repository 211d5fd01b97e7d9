import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { runInOrder } from './run.js';

const folder = mkdtempSync(join(tmpdir(), 'scenewise-pool-'));
afterAll(() => rmSync(folder, { recursive: true }));
const built = (name) =>
  JSON.stringify(new URL(`../../../dist/node/pool/${name}.js`, import.meta.url).href);
const write = (name, source) => {
  writeFileSync(join(folder, name), source);
  return pathToFileURL(join(folder, name));
};

/** Early inputs take longest. The third warns, and the fifth is bad. */
const job = write(
  'job.mjs',
  `import { threadId } from 'node:worker_threads';
import { passOver } from ${built('index')};
import { ScenewiseError } from ${JSON.stringify(new URL('../../../../errors/dist/index.js', import.meta.url).href)};
export const makeJob = async (paths, listeners) => async function* (input) {
  await new Promise((resolve) => setTimeout(resolve, 5 * (paths.length - input)));
  if (input === 2) listeners.onWarning('odd');
  if (input === 4) passOver(listeners, new ScenewiseError('invalid-input', 'bad'), paths[input]);
  else yield { input, threadId };
};`,
);
const worker = write(
  'worker.mjs',
  `import { workOn } from ${built('worker')};
import { makeJob } from './job.mjs';
export default workOn(makeJob);`,
);

async function run(options) {
  const paths = Array.from({ length: 8 }, (_, input) => `file ${input}`);
  const { makeJob } = await import(job.href);
  const [log, threads] = [[], new Set()];
  const listeners = {
    onWarning: (message) => log.push(message),
    onFailure: ({ path, error }) => log.push(`${path}: ${error.message}`),
  };
  const work = { worker, recipe: paths, makeJob: (given) => makeJob(paths, given) };
  for await (const { input, threadId } of runInOrder(paths, work, { ...listeners, ...options })) {
    log.push(input);
    threads.add(threadId);
  }
  return { log, threads };
}

test('threads give items, warnings and failures in the order that one thread does', async () => {
  const [one, two] = [await run({ workers: 1 }), await run({ workers: 2 })];
  expect(one.log).toEqual([0, 1, 'odd', 2, 3, 'file 4: bad', 5, 6, 7]);
  expect(two.log).toEqual(one.log);
  expect([...two.threads].filter((thread) => one.threads.has(thread))).toEqual([]);
});

test('a shard takes every Nth input, and a failure that nobody listens for ends the run', async () => {
  expect((await run({ shard: [2, 2] })).log).toEqual([1, 3, 5, 7]);
  await expect(run({ workers: 2, onFailure: undefined })).rejects.toMatchObject({
    code: 'invalid-input',
    message: 'bad',
  });
  await expect(run({ shard: [3, 2] })).rejects.toThrow('shard');
});
