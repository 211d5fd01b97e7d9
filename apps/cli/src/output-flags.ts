import type { Command } from 'commander';

/** Where results go, beside standard output. */
export interface OutputFlags {
  points?: string;
  maps?: string;
  mcap?: string;
}

export function addMcapFlag(command: Command): Command {
  return command.option('--mcap <results.mcap>', 'write the results for Foxglove and RViz');
}

export function addOutputFlags(command: Command): Command {
  return addMcapFlag(command)
    .option('--points <dir>', "write each frame's obstacle points as PCD")
    .option('--maps <dir>', "write each frame's grid as a ROS map");
}
