import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { numeric } from './flags.js';

/** How a batch of separate frames or whole streams is divided. */
export interface BatchFlags {
  workers?: number;
  shard?: [index: number, count: number];
}

export function addBatchFlags(command: Command): Command {
  const count = numeric(
    'a whole number from 1 to 256',
    (value) => Number.isInteger(value) && value >= 1 && value <= 256,
  );
  return command
    .option('--workers <n>', 'threads (default: one per core, for a large batch)', count)
    .addOption(
      new Option('--shard <i/n>', 'take every nth input, from the ith; i runs from 1')
        .argParser(parseShard)
        .conflicts('sequence'),
    );
}

function parseShard(text: string): BatchFlags['shard'] {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return [index, count];
  throw new InvalidArgumentError('It must be I/N with I from 1 to N, such as 2/8.');
}
