import type { MapOptions } from '@scenewise/sdk';
import type { Command } from 'commander';
import { numeric } from './flags.js';

export interface MapFlags {
  resolution?: number;
  mapRange?: number;
  freeSeconds?: number;
  footprint?: number;
}

export function addMapFlags(command: Command): Command {
  const metres = numeric('a positive number of metres', (value) => value > 0);
  return command
    .option('--resolution <m>', "the side of the fused map's cells (default: 0.05)", metres)
    .option('--map-range <m>', 'how far from a camera the map believes it (default: 5)', metres)
    .option(
      '--footprint <radius>',
      "let the robot's own body clear the space that it passes through",
      metres,
    );
}

export function addFixedFrameFlag(command: Command): Command {
  return command
    .optionsGroup('ROS:')
    .option('--fixed-frame <frame>', "the frame of the fused map (default: tf's root)")
    .optionsGroup('Options:');
}

export function mapOptionsOf({
  resolution,
  mapRange,
  freeSeconds,
  footprint: radius,
}: MapFlags): MapOptions {
  return {
    resolution,
    range: mapRange,
    freeSeconds,
    footprint: radius === undefined ? undefined : { radius },
  };
}
