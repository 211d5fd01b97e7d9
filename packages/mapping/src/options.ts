import { checkRange, optionError } from '@scenewise/errors';
import { tileCells } from './lattice.js';
import { reachOf } from './reading/footprint.js';
import type { Footprint } from './reading/footprint.js';

/** Lengths are metres. */
export interface MapOptions {
  /** The side of a cell: 0.05 by default. */
  resolution?: number;
  /** How far from a camera, along the ground, its frames are believed: 5 by default. */
  range?: number;
  /** The side of the square that rolls along with the cameras: four times `range` by default. */
  size?: number;
  /** Floor that has not been seen for this long is unknown again: 30 by default, or Infinity. */
  freeSeconds?: number;
  /** A frame that is more than this behind the map's clock clears nothing: 0.5 by default. */
  staleSeconds?: number;
  /** By how much a frame's time may be off. A camera that moves clears nothing so near to a thing: 0.1 by default. */
  stampSeconds?: number;
  /** The robot's outline, which then clears the space that it passes through. By default it clears none. */
  footprint?: Footprint;
  /** Told of each pose that is left out, and of each jump that is followed. */
  onWarning?: (message: string) => void;
  /** The side of the square that `wholeGrid` keeps of a drive. By default only the rolling one is kept. */
  history?: number;
}

export type Settings = MapOptions & Required<Omit<MapOptions, 'footprint' | 'onWarning'>>;

/** Cells along a side of the rolling square, and of the history. They bound the memory. */
const mostCells = 2048;
const mostKeptCells = 8192;

export function checkLength(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw optionError(name, value, 'a positive number of metres');
}

export function settingsOf(options: MapOptions): Settings {
  const { resolution = 0.05, range = 5, freeSeconds = 30, staleSeconds = 0.5 } = options;
  const { size = 4 * range, history = 0, stampSeconds = 0.1, footprint, onWarning } = options;
  checkRange('stampSeconds', stampSeconds, {
    text: 'a number of seconds from 0 to 1',
    least: 0,
    most: 1,
  });
  if (footprint !== undefined) reachOf(footprint);
  for (const [name, value] of Object.entries({ resolution, range, size })) checkLength(name, value);
  for (const [name, value] of Object.entries({ freeSeconds, staleSeconds })) {
    if (!(typeof value === 'number' && value > 0))
      throw optionError(name, value, 'a positive number of seconds');
  }
  if (size < 2 * range) throw optionError('size', size, `at least twice the range (${range})`);
  const most = (cells: number): string =>
    `at most ${Number((cells * resolution).toPrecision(6))} metres, with cells of ${resolution}`;
  const mostRolling = mostCells - 2 * tileCells;
  if (size > mostRolling * resolution) throw optionError('size', size, most(mostRolling));
  if (history !== 0 && checkLength('history', history) > mostKeptCells * resolution)
    throw optionError('history', history, most(mostKeptCells));
  return {
    resolution,
    range,
    size,
    freeSeconds,
    staleSeconds,
    stampSeconds,
    history,
    footprint,
    onWarning,
  };
}
