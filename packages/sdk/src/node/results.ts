import { writeFileAtomically } from '@scenewise/formats/node';
import type { Recognition, Tracking } from '@scenewise/ism-tree';
import type { Detection } from '@scenewise/obstacles';
import type { Observation, SourceFrame } from '@scenewise/plugin-api';
import type { Batch } from '@scenewise/ros';

/** An input with its answer. */
export type Result =
  | { source: SourceFrame; detection: Detection }
  | { observation: Observation; answer: Recognition | Tracking };

/** Seconds between results whose input has no time. */
const UNTIMED_PERIOD = 0.1;

/** Writes results as they come, as ROS 2 messages. If their stream fails, an older file stays. */
export async function saveMcap(
  path: string,
  results: AsyncIterable<Result> | Iterable<Result>,
): Promise<void> {
  const { encodeMcap, obstacleMessages, sceneMessages, toStamp } = await import('@scenewise/ros');
  async function* batches(): AsyncGenerator<Batch> {
    let count = 0;
    for await (const result of results) {
      const given = 'source' in result ? result.detection.time : result.answer.time;
      const time = Math.max(given ?? UNTIMED_PERIOD * count++, 0);
      if ('source' in result) {
        const { stamp = toStamp(time) } = result.source;
        yield { stamp, messages: obstacleMessages({ ...result.source, stamp }, result.detection) };
      } else {
        yield {
          stamp: toStamp(time),
          messages: sceneMessages(result.observation, { ...result.answer, time }),
        };
      }
    }
  }
  await writeFileAtomically(path, encodeMcap(batches()));
}
