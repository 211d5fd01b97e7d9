import type { ScenewiseError } from '@scenewise/errors';
import type { Check, Observation, SceneTools } from '@scenewise/sdk';
import { openFile, streamObservations } from '@scenewise/sdk/node';
import type { JsonFlag } from './flags.js';
import { printJson, reportError } from './output.js';
import { topicOptionsOf } from './topic-flags.js';
import type { TopicFlags } from './topic-flags.js';

export const stoppedEarly = 'the search stopped at its budget';

/** The observations of a file, or for `-` those on standard input. */
export async function observationsFrom(
  scenewise: SceneTools,
  source: string,
  flags: TopicFlags & JsonFlag,
): Promise<AsyncIterable<Observation>> {
  const onBadLine = (error: ScenewiseError, line: number): void => {
    if (flags.json) void printJson({ line, error: error.message, code: error.code });
    reportError(error);
  };
  return source === '-'
    ? streamObservations(process.stdin, 'standard input', { ...flags, onBadLine })
    : scenewise.readObservations(await openFile(source), topicOptionsOf(flags));
}

/** The first words on the answer to an observation. */
export function titleOf(
  { time, item, looks = 1, incomplete }: Pick<Check, 'time' | 'item' | 'looks' | 'incomplete'>,
  number: number,
): string {
  const when = time === undefined ? '' : ` at ${time} s`;
  const what = item
    ? `Item ${item}${looks > 1 ? `, from ${looks} looks` : ''}`
    : `Observation ${number}${when}`;
  return `${what}${incomplete ? ` (${stoppedEarly})` : ''}`;
}
