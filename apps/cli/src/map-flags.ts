import type { MapOptions } from '@scenewise/sdk';
import type { Command } from 'commander';
import { numeric } from './flags.js';

export interface MapFlags {
  resolution?: number;
  mapRange?: number;
  freeSeconds?: number;
}

export function addMapFlags(command: Command): Command {
  const metres = numeric('a positive number of metres', (value) => value > 0);
  return command
    .option('--resolution <m>', "the side of the fused map's cells (default: 0.05)", metres)
    .option('--map-range <m>', 'how far from a camera the map believes it (default: 5)', metres);
}

export function addFixedFrameFlag(command: Command): Command {
  return command
    .optionsGroup('ROS:')
    .option('--fixed-frame <frame>', "the frame of the fused map (default: tf's root)")
    .optionsGroup('Options:');
}

export function mapOptionsOf({ resolution, mapRange, freeSeconds }: MapFlags): MapOptions {
  return { resolution, range: mapRange, freeSeconds };
}
