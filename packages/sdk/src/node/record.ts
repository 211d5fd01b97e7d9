import { existsSync } from 'node:fs';
import { appendFile, realpath, rename, stat } from 'node:fs/promises';
import { isScenewiseError, optionError, ScenewiseError } from '@scenewise/errors';
import { decodeText, formatSteps, parseLine } from '@scenewise/formats';
import { fileError, parseFile, writeFileAtomically } from '@scenewise/formats/node';
import type { Observation } from '@scenewise/plugin-api';
import type { ListenOptions } from '@scenewise/ros/node';

export interface RecordOptions {
  scene: string;
  /** Keep at most one step in this many seconds. By default every step is kept. */
  every?: number;
  /** Add a demonstration to the recording at the path, in place of replacing it. */
  append?: boolean;
  /** Ends the recording, with what it has. */
  signal?: AbortSignal;
}

/** The objects that a robot publishes, until `signal` aborts. It reconnects by itself. */
export async function* listenForObjects(options: ListenOptions): AsyncGenerator<Observation> {
  yield* (await import('@scenewise/ros/node')).listenForObjects(options);
}

/**
 * Writes a demonstration as JSON Lines, and gives the number of its steps. Each step is written as
 * it comes, so a crash loses none. An older file is replaced only by a run that ends well; until
 * then the steps are in `PATH.partial`.
 */
export async function recordSteps(
  observations: AsyncIterable<Observation> | Iterable<Observation>,
  path: string,
  { scene, every = 0, append = false, signal }: RecordOptions,
): Promise<number> {
  if (!scene) throw optionError('scene', scene, 'a name');
  const old = await stat(path).catch(() => undefined);
  if (old && !old.isFile())
    throw new ScenewiseError('io', `Cannot write ${path}: it is not a regular file.`);
  const draft = old && !append ? unusedName(`${await realpath(path)}.partial`) : path;
  const separator = old && append ? await parseFile(path, separatorAfter) : undefined;
  const fail = (error: unknown): never => {
    throw fileError(draft, 'write', error);
  };

  let count = 0;
  try {
    for await (const observation of thin(observations, every)) {
      const newDemonstration = (count === 0 && separator !== undefined) || undefined;
      const line = formatSteps([{ ...observation, scene, newDemonstration }]);
      if (count === 0 && separator === undefined) await writeFileAtomically(draft, line);
      else await appendFile(draft, count === 0 ? `${separator ?? ''}${line}` : line).catch(fail);
      count++;
      if (signal?.aborted) break;
    }
  } catch (error) {
    if (count === 0 || !isScenewiseError(error)) throw error;
    throw new ScenewiseError(
      error.code,
      `${error.message} The ${count} steps so far are in ${draft}.`,
    );
  }
  if (count === 0)
    throw new ScenewiseError('invalid-input', `No object was seen, so ${path} was not written.`);
  if (draft !== path) await rename(draft, await realpath(path)).catch(fail);
  return count;
}

/** An earlier run's steps may still lie under the plain name. */
function unusedName(name: string): string {
  let unused = name;
  for (let number = 2; existsSync(unused); number++) unused = `${name}${number}`;
  return unused;
}

/** What must come between a JSON Lines file and one more line. Other files are refused. */
function separatorAfter(bytes: Uint8Array): string {
  const lines = decodeText(bytes).split('\n');
  lines.forEach((line, index) => line.trim() && parseLine(line, index + 1));
  return lines.at(-1) === '' ? '' : '\n';
}

async function* thin(
  observations: AsyncIterable<Observation> | Iterable<Observation>,
  every: number,
): AsyncGenerator<Observation> {
  let last = -Infinity;
  for await (const observation of observations) {
    const { time = NaN, objects } = observation;
    // A microsecond's grace, since stamps one period apart differ by rounding.
    if (objects.length === 0 || Math.abs(time - last) < every - 1e-6) continue;
    last = time;
    yield observation;
  }
}
