import { writeFileAtomically } from '@scenewise/formats/node';
import type { Recognition, Tracking } from '@scenewise/ism-tree';
import type { Observation } from '@scenewise/plugin-api';
import type { Batch, MapView } from '@scenewise/ros';
import type { FrameResult } from '../stream-map.js';

/** An input with its answer. A frame that was fused also has the `map` as it then stood. */
export type Result =
  (FrameResult & { map?: MapView }) | { observation: Observation; answer: Recognition | Tracking };

/** What an MCAP file takes: results, and a map by itself, such as the last one of a stream. */
export type McapEntry = Result | { map: MapView };

/** Seconds between results whose input has no time. */
const untimedPeriod = 0.1;

/**
 * Writes results as they come, as ROS 2 messages. A frame on a guessed ground only marks. If the
 * stream fails, an older file stays.
 */
export async function saveMcap(
  path: string,
  results: AsyncIterable<McapEntry> | Iterable<McapEntry>,
): Promise<void> {
  const ros = await import('@scenewise/ros');
  const { trustedPart } = await import('@scenewise/obstacles');
  let count = 0;
  const timeOf = (given: number | undefined): number =>
    Math.max(given ?? untimedPeriod * count++, 0);

  function batchOf(entry: McapEntry): Batch {
    if ('answer' in entry) {
      const time = timeOf(entry.answer.time);
      const messages = ros.sceneMessages(entry.observation, { ...entry.answer, time });
      return { stamp: ros.toStamp(time), messages };
    }
    if (!('source' in entry)) {
      const { stamp = ros.toStamp(timeOf(entry.map.time)) } = entry.map;
      return { stamp, messages: ros.mapMessages(entry.map) };
    }
    const [source, detection] = [entry.source, trustedPart(entry.detection)];
    const { stamp = ros.toStamp(timeOf(detection.time)) } = source;
    const messages = [
      ...ros.obstacleMessages({ ...source, stamp }, detection),
      ...ros.poseMessages(source, stamp),
      ...(entry.map ? ros.mapMessages(entry.map) : []),
    ];
    return { stamp, messages };
  }

  async function* batches(): AsyncGenerator<Batch> {
    for await (const entry of results) yield batchOf(entry);
  }
  await writeFileAtomically(path, ros.encodeMcap(batches()));
}
