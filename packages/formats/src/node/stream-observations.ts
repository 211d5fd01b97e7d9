import { createInterface } from 'node:readline';
import { within } from '@scenewise/errors';
import type { Observation } from '@scenewise/plugin-api';
import { parseLine } from '../poses/json-steps.js';

/** Yields each line of JSON Lines as it arrives. Errors name the stream as `name`. */
export async function* streamObservations(
  input: NodeJS.ReadableStream,
  name: string,
): AsyncGenerator<Observation> {
  let number = 0;
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    // Trimming also takes a byte order mark away.
    const text = line.trim().normalize();
    number++;
    if (text !== '') yield within(name, () => parseLine(text, number));
  }
}
