import type { Observation, Recognition, SceneTools } from '@scenewise/sdk';
import { openFile, streamObservations } from '@scenewise/sdk/node';
import { topicOptionsOf } from './topic-flags.js';
import type { TopicFlags } from './topic-flags.js';

export const stoppedEarly = 'the search stopped at its budget';

/** The observations of a file, or for `-` those on standard input. */
export async function observationsFrom(
  scenewise: SceneTools,
  source: string,
  flags: TopicFlags,
): Promise<AsyncIterable<Observation>> {
  return source === '-'
    ? streamObservations(process.stdin, 'standard input', flags)
    : scenewise.readObservations(await openFile(source), topicOptionsOf(flags));
}

/** The first words on the answer to an observation. */
export function titleOf(
  { time, incomplete }: Pick<Recognition, 'time' | 'incomplete'>,
  number: number,
): string {
  const when = time === undefined ? '' : ` at ${time} s`;
  return `Observation ${number}${when}${incomplete ? ` (${stoppedEarly})` : ''}`;
}
