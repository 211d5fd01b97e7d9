import { quote } from '@scenewise/errors';
import type { ObjectLabel, Trajectory } from './scene.js';

/** A label as messages and listings show it: `Cup`, or `Cup#blue`. */
export function describeLabel({ type, id }: ObjectLabel): string {
  return id === '' ? type || '(no type)' : `${type}#${id}`;
}

export function describeTrajectory(trajectory: Trajectory): string {
  return `${trajectory.members ? 'the cluster of ' : ''}${quote(describeLabel(trajectory))}`;
}
