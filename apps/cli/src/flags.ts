import { isWithin } from '@scenewise/errors';
import type { NumberRange } from '@scenewise/errors';
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';

/** The flags that say where the configuration and plugins are. */
export interface ProjectFlags {
  config?: string;
  plugin?: string[];
}

export interface JsonFlag {
  json?: boolean;
}

/** For a flag that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For a flag that takes a number. `constraint` completes "It must be ...". */
export function numeric(
  constraint = 'a number',
  holds: (value: number) => boolean = () => true,
): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (Number.isFinite(value) && holds(value)) return value;
    throw new InvalidArgumentError(`It must be ${constraint}.`);
  };
}

/** For a flag whose range the library states. */
export function numberIn(range: NumberRange): (text: string) => number {
  return numeric(range.text, (value) => isWithin(value, range));
}

export function addProjectFlags(command: Command): Command {
  return command
    .option('--config <file>', 'the configuration (default: scenewise.config.json, if it exists)')
    .option('--plugin <path-or-package>', 'load a plugin; may be repeated', repeated);
}

export function addJsonFlag(command: Command): Command {
  return command.option('--json', 'print one JSON object per line, and nothing else');
}
