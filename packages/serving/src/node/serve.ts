import { optionError } from '@scenewise/errors';
import type { ServeOptions } from './serve-options.js';

/** Publishes obstacles, scenes or both as a ROS 2 node or through rosbridge, until `signal` aborts. */
export async function serve(options: ServeOptions): Promise<void> {
  const { detector, tracker, checker } = options;
  if (!detector && !tracker) throw optionError('detector', detector, 'given when no tracker is');
  if (checker && !tracker) throw optionError('tracker', tracker, 'given when a checker is');
  const { runLive } = await import('@scenewise/ros/node');
  const { sceneOutputs, textType } = await import('@scenewise/ros');
  const outputs = { ...sceneOutputs, ...(checker && { check: textType }) };
  const scenes = tracker ? (await import('./scene-jobs.js')).sceneJobs(tracker, options) : [];
  const jobs = [
    ...(detector ? (await import('./camera-jobs.js')).cameraJobs(detector, options) : []),
    ...scenes.map((job) => ({ ...job, outputs })),
  ];
  await runLive(jobs, options);
}
