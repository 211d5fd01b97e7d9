import { optionError } from '@scenewise/errors';
import { mapMessages, obstacleMessages } from '@scenewise/ros';
import type { MapView, Outgoing, PlacedFrame } from '@scenewise/ros';
import { frameFeeds, defaultStaleAfter } from '@scenewise/ros/node';
import type { Job } from '@scenewise/ros/node';
import { gridPeriod, StreamMap } from '../stream-map.js';
import type { ServeOptions } from './serve-options.js';

const now = (): number => performance.now() / 1000;
const messagesOf = (view: MapView | undefined): Outgoing[] => (view ? mapMessages(view) : []);

/** What `serve` does with depth: one job for each camera, and one map for all. */
export function cameraJobs(
  given: NonNullable<ServeOptions['detector']>,
  { map: mapOptions = {}, ...options }: ServeOptions,
): Job<PlacedFrame>[] {
  const { staleAfter = defaultStaleAfter, onResult, onWarning } = options;
  const withPoses = mapOptions !== false;
  const feeds = frameFeeds({ ...options, withPoses });
  if (feeds.length > 1 && typeof given !== 'function')
    throw optionError('topics', options.topics, 'one topic, unless `detector` is a function');
  const map = new StreamMap({ ...options, map: mapOptions || undefined });
  /** When the map last had news. Undefined once its free floor has been withdrawn. */
  let newsAt: number | undefined;

  const withdraw = (): Outgoing[] => {
    const view = newsAt === undefined ? undefined : map.hazardGrid();
    newsAt = undefined;
    return messagesOf(view);
  };
  const idle = (): Outgoing[] => {
    const silence = now() - (newsAt ?? Infinity);
    if (silence > staleAfter) return withdraw();
    return silence > gridPeriod ? messagesOf(map.pendingGrid()) : [];
  };
  // The robot may have started again by the next connection, with its odometry at zero.
  const end = (): Outgoing[] => {
    const messages = withdraw();
    map.restart();
    return messages;
  };

  return feeds.map((feed) => {
    const detector = typeof given === 'function' ? given() : given;
    let index = 0;
    let hasWarned = !withPoses;
    const handle = (received: PlacedFrame): Outgoing[] => {
      // One stream across lost connections, so that the camera's height stays learnt.
      const frame = { ...received, index: index++ };
      const request = { points: true, scan: true, samples: frame.world !== undefined };
      const { fusion, ...result } = map.add({
        source: frame,
        detection: detector.detect(frame, request),
      });
      if (fusion === 'no-pose' && !hasWarned) onWarning?.(unplaced(frame));
      hasWarned ||= fusion === 'no-pose';
      const view = map.viewAfter(result.source);
      onResult?.({ ...result, map: view });
      if (view) newsAt = now();
      return [
        ...(view ? mapMessages(view) : idle()),
        ...obstacleMessages(result.source, result.detection),
      ];
    };
    return { name: 'depth', feed, handle, idle, end };
  });
}

const unplaced = ({ topic = '' }: PlacedFrame): string =>
  `Frames of ${topic} are left out of the map while tf does not place them in its fixed frame. Publish odometry on tf, or name a frame with --fixed-frame.`;
