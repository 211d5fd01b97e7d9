import { basename } from 'node:path';
import { writeFileAtomically } from '@scenewise/formats/node';
import type { Recognition, Tracking } from '@scenewise/ism-tree';
import type { Detection, LabelledPoints, OccupancyGrid } from '@scenewise/obstacles';
import { Label } from '@scenewise/plugin-api';
import type { Observation, SourceFrame } from '@scenewise/plugin-api';
import type { Batch } from '@scenewise/ros';

/** An input with its answer. */
export type Result =
  | { source: SourceFrame; detection: Detection }
  | { observation: Observation; answer: Recognition | Tracking };

/** Seconds between results whose input has no time. */
const UNTIMED_PERIOD = 0.1;

/** Writes the points of obstacles (label 2) and of drop edges (label 3) as binary PCD. */
export async function saveObstaclePoints(
  path: string,
  { obstacles, drops }: LabelledPoints,
): Promise<void> {
  const { concatenate, writePcd } = await import('@scenewise/formats/frames');
  const points = concatenate([obstacles, drops], Float32Array);
  const labels = new Uint32Array(points.length / 3)
    .fill(Label.obstacle)
    .fill(Label.drop, obstacles.length / 3);
  await writeFileAtomically(path, writePcd({ width: labels.length, height: 1, points, labels }));
}

/** Writes the grid as `STEM.pgm` and `STEM.yaml`, which ROS `map_server` loads. */
export async function saveRosMap(stem: string, grid: OccupancyGrid): Promise<void> {
  const { writeRosMap } = await import('@scenewise/formats/frames');
  const { pgm, yaml } = writeRosMap(grid, `${basename(stem)}.pgm`);
  await writeFileAtomically(`${stem}.pgm`, pgm);
  await writeFileAtomically(`${stem}.yaml`, yaml);
}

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
