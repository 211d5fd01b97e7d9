import { optionError } from '@scenewise/errors';
import { frameOutputs, mapOutputs, obstacleMessages } from '@scenewise/ros';
import type { Outgoing, PlacedFrame } from '@scenewise/ros';
import { defaultStaleAfter, frameFeeds, isGrave } from '@scenewise/ros/node';
import type { Job, Turn } from '@scenewise/ros/node';
import { faultOf } from './camera-faults.js';
import { Heartbeat } from './heartbeat.js';
import { LiveMap } from './live-map.js';
import type { ServeOptions } from './serve-options.js';

/** What `serve` does with depth: one job for each camera, and one map for all. */
export function cameraJobs(
  given: NonNullable<ServeOptions['detector']>,
  { map: mapOptions = {}, ...options }: ServeOptions,
): Job<PlacedFrame>[] {
  const { staleAfter = defaultStaleAfter, onResult } = options;
  const withPoses = mapOptions !== false;
  const feeds = frameFeeds({ ...options, withPoses });
  if (feeds.length > 1 && typeof given !== 'function')
    throw optionError('topics', options.topics, 'one topic, unless `detector` is a function');
  const map = new LiveMap({ ...options, map: mapOptions || undefined }, staleAfter);
  const heartbeat = new Heartbeat(feeds.length, staleAfter);
  const controls = {
    services: { clear_map: () => map.clear() },
    requests: { clear_area: (text: string) => map.clearArea(text) },
  };

  return feeds.map((feed, camera) => {
    const detector = typeof given === 'function' ? given() : given;
    let index = 0;
    const handle = (received: PlacedFrame, turn: Turn): Outgoing[] => {
      // One stream across lost connections, so that the camera's height stays learnt.
      const frame = { ...received, index: index++ };
      const isWanted = (...outputs: string[]): boolean =>
        onResult !== undefined || outputs.some((output) => turn.isHeard(output));
      const points = isWanted('marking', 'clearing');
      const request = { points, scan: true, samples: frame.world !== undefined };
      const { source, detection, fusion, view, messages } = map.add(
        { source: frame, detection: detector.detect(frame, request) },
        turn.now,
        { scan: isWanted('map_scan'), obstacles: isWanted('tracks', 'track_markers') },
      );
      onResult?.({ source, detection, map: view });
      turn.fault ??= faultOf(source, detection, withPoses ? fusion : undefined);
      return [
        ...obstacleMessages(source, detection),
        ...messages,
        ...(isGrave(turn.fault) ? [] : heartbeat.after(camera, source, turn.now)),
      ];
    };
    return {
      name: 'depth',
      feed,
      outputs: { ...frameOutputs, ...(withPoses && mapOutputs) },
      ...(withPoses && camera === 0 && controls),
      handle,
      idle: ({ now }) => map.idle(now),
      end: () => map.end(),
    };
  });
}
