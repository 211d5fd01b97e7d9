import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { isScenewiseError, ScenewiseError, within } from '@scenewise/errors';
import type { Observation, PoseOptions } from '@scenewise/plugin-api';
import { parseLine } from '../poses/json-steps.js';
import { toMetres } from '../poses/units.js';

const mostLineBytes = 50e6;

export interface StreamOptions extends PoseOptions {
  /** Told of each line that is no observation, with its number. The stream then goes on; without it, it ends. */
  onBadLine?: (error: ScenewiseError, line: number) => void;
}

/** Yields each line of JSON Lines as it arrives. Errors name the stream as `name`. */
export async function* streamObservations(
  input: Readable,
  name: string,
  { unit, onBadLine }: StreamOptions = {},
): AsyncGenerator<Observation> {
  let number = 0;
  let unended = 0;
  input.on('data', ({ length }: Uint8Array | string) => {
    unended += length;
    if (unended - length <= mostLineBytes) return;
    const message = `${name}: A line is longer than ${mostLineBytes / 1e6} MB, which is the limit. Give one observation per line.`;
    input.destroy(new ScenewiseError('invalid-input', message));
  });
  const lines = createInterface({ input, crlfDelay: Infinity }).on('line', () => (unended = 0));
  for await (const line of lines) {
    // Trimming also takes a byte order mark away.
    const text = line.trim().normalize();
    number++;
    if (text === '') continue;
    let observation: Observation;
    try {
      observation = within(name, () => toMetres(parseLine(text, number), unit));
    } catch (error) {
      if (!onBadLine || !isScenewiseError(error)) throw error;
      onBadLine(error, number);
      continue;
    }
    yield observation;
  }
}
