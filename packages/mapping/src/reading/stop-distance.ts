import { isRecord, optionError } from '@scenewise/errors';
import { CellKind } from '../cells.js';
import type { Cells } from '../cells.js';
import { checkLength } from '../options.js';
import { forCellsUnder, reachOf } from './footprint.js';
import type { Footprint } from './footprint.js';
import type { Place } from './place.js';

/** A velocity in the base's own frame, as in a ROS Twist. What is left out is 0. */
export interface Motion {
  /** Metres per second forward, and to the left. */
  linear?: number;
  lateral?: number;
  /** Radians per second, anticlockwise. */
  angular?: number;
}

export interface StopOptions {
  /** Metres that are looked ahead. By default the map's `range`. */
  range?: number;
  /** With `pass`, only hazards stop the robot. By default floor that has not been seen does too. */
  unknown?: 'stop' | 'pass';
}

/** How far the robot can go on at one velocity. */
export interface Stop {
  /** Along the base's path. For a turn on the spot this is 0, so go by `seconds`. */
  metres: number;
  seconds: number;
  /** What is in the way. With `none`, the way is free for the whole range, or for a full circle. */
  reason: 'obstacle' | 'drop' | 'edge' | 'unknown' | 'none';
}

const reasons = ['unknown', 'none', 'obstacle', 'drop', 'edge'] as const;
/** Cells that any part of the robot moves between two tests. */
const stepCells = 0.25;

export function stopOf(
  cells: Cells,
  freeSince: number,
  start: Place,
  footprint: Footprint,
  motion: Motion,
  { range, unknown = 'stop' }: StopOptions & { range: number },
): Stop {
  const { lattice } = cells;
  // The path depends only on the ratios of the three, which stay finite however slow the robot is.
  const parts = checkMotion(motion);
  const pace = Math.max(...parts.map(Math.abs)) || 1;
  const [linear, lateral, angular] = parts.map((part) => part / pace);
  if (!['stop', 'pass'].includes(unknown))
    throw optionError('unknown', unknown, '"stop" or "pass"');
  const speed = Math.hypot(linear, lateral);
  const fastest = speed + Math.abs(angular) * reachOf(footprint);
  // Beyond the square all is unknown, so a longer look can find nothing new.
  const way = Math.min(checkLength('range', range), 2 * lattice.side * lattice.resolution);
  const horizon = Math.min(way / speed, (2 * Math.PI) / Math.abs(angular));
  const steps = fastest > 0 ? Math.ceil((horizon * fastest) / (stepCells * lattice.resolution)) : 0;

  // The robot stands on the floor under it, whether or not a camera has seen that.
  const underfoot = new Set<string>();
  let seconds = 0;
  for (let step = 0; step <= steps; step++) {
    const time = step && (horizon * step) / steps;
    const found = new Set<CellKind>();
    forCellsUnder(
      lattice,
      footprint,
      advance(start, linear, lateral, angular, time),
      (column, row) => {
        const kind = cells.kindAt(column, row, freeSince);
        if (kind >= CellKind.occupied) found.add(kind);
        else if (kind === CellKind.free || unknown === 'pass') return;
        else if (step === 0) underfoot.add(`${column},${row}`);
        else if (!underfoot.has(`${column},${row}`)) found.add(kind);
      },
    );
    if (found.size > 0)
      return {
        metres: speed * seconds,
        seconds: seconds / pace,
        reason: reasons[Math.max(...found)],
      };
    seconds = time;
  }
  return { metres: speed * seconds, seconds: horizon / pace, reason: 'none' };
}

function checkMotion(motion: Motion): [linear: number, lateral: number, angular: number] {
  const given: unknown = motion;
  const isMotion =
    isRecord(given) &&
    Object.entries(given).every(
      ([key, value]) =>
        ['linear', 'lateral', 'angular'].includes(key) &&
        (value === undefined || Number.isFinite(value)),
    );
  if (!isMotion) throw optionError('velocity', motion, 'numbers named linear, lateral and angular');
  const { linear = 0, lateral = 0, angular = 0 } = motion;
  return [linear, lateral, angular];
}

/** The place after some seconds along an arc, by its chord. */
function advance(
  { x, y, yaw }: Place,
  linear: number,
  lateral: number,
  angular: number,
  seconds: number,
): Place {
  const half = (angular * seconds) / 2;
  const chord = half === 0 ? seconds : seconds * (Math.sin(half) / half);
  const [cos, sin] = [chord * Math.cos(yaw + half), chord * Math.sin(yaw + half)];
  return {
    x: x + cos * linear - sin * lateral,
    y: y + sin * linear + cos * lateral,
    yaw: yaw + 2 * half,
  };
}
