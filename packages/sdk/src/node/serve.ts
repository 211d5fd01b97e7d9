import { optionError } from '@scenewise/errors';
import type { Recognizer } from '@scenewise/ism-tree';
import type { Observation, SourceFrame } from '@scenewise/plugin-api';
import type { Job, ListenOptions } from '@scenewise/ros/node';
import type { StreamDetector } from '../stream-detector.js';
import type { Result } from './result-files.js';

export interface ServeOptions extends ListenOptions {
  /** Finds obstacles in the depth topic, which `topics` may name. */
  detector?: StreamDetector;
  recognizer?: Recognizer;
  /** The Detection3DArray topics. Where there is only one, it is chosen. */
  detectionTopics?: readonly string[];
  /** Told of each result as it is published. */
  onResult?: (result: Result) => void;
}

/** Publishes obstacles, scenes or both through rosbridge, until `signal` aborts. */
export async function serve(options: ServeOptions): Promise<void> {
  const { detector, recognizer, detectionTopics = [], onResult } = options;
  const { obstacleMessages, sceneMessages } = await import('@scenewise/ros');
  const { frameFeed, objectFeed, runLive } = await import('@scenewise/ros/node');
  let index = 0;
  const obstacles: Job<SourceFrame> | undefined = detector && {
    name: 'depth',
    feed: frameFeed(options),
    handle(received) {
      // One stream across lost connections, so that the camera's height stays learnt.
      const source = { ...received, index: index++ };
      const detection = detector.detect(source, { points: true, scan: true });
      onResult?.({ source, detection });
      return obstacleMessages(source, detection);
    },
  };
  const scenes: Job<Observation> | undefined = recognizer && {
    name: 'objects',
    feed: objectFeed({ ...options, topics: detectionTopics }),
    handle(observation) {
      const answer = recognizer.recognize(observation);
      onResult?.({ observation, answer });
      return sceneMessages(observation, answer);
    },
  };
  const jobs = [obstacles, scenes].filter((job) => job !== undefined);
  if (jobs.length === 0) throw optionError('detector', detector, 'given when no tracker is');
  await runLive(jobs, options);
}
