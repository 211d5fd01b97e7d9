import { optionError } from '@scenewise/errors';
import type { ServeOptions } from './serve-options.js';

/** Publishes obstacles, scenes or both through rosbridge, until `signal` aborts. */
export async function serve(options: ServeOptions): Promise<void> {
  const { detector, tracker, checker } = options;
  if (!detector && !tracker) throw optionError('detector', detector, 'given when no tracker is');
  if (checker && !tracker) throw optionError('tracker', tracker, 'given when a checker is');
  const { runLive } = await import('@scenewise/ros/node');
  const jobs = [
    ...(detector ? (await import('./camera-jobs.js')).cameraJobs(detector, options) : []),
    ...(tracker ? (await import('./scene-jobs.js')).sceneJobs(tracker, options) : []),
  ];
  await runLive(jobs, options);
}
