import type { Checker, SceneTracker } from '@scenewise/ism-tree';
import type { MapOptions } from '@scenewise/mapping';
import type { ListenOptions } from '@scenewise/ros/node';
import type { Verdict } from '../live-check.js';
import type { StreamDetector } from '../stream-detector.js';
import type { Result } from './results.js';

export interface ServeOptions extends ListenOptions {
  /** Finds obstacles in the depth topic. For several `topics`, give a function that makes one for each. */
  detector?: StreamDetector | (() => StreamDetector);
  /** The options of the fused map, or false for none. */
  map?: MapOptions | false;
  /** Follows scenes through the detections and `objectFrames`. */
  tracker?: SceneTracker;
  /** Checks the tracker's objects. */
  checker?: Checker;
  /** The Detection3DArray topics. Where there is only one, it is chosen. */
  detectionTopics?: readonly string[];
  /** Told of each result as it is published. */
  onResult?: (result: Result) => void;
  /** Told when the checker's verdict changes. */
  onVerdict?: (verdict: Verdict) => void;
}
