import { once } from 'node:events';
import type { StudioOptions } from '@scenewise/studio';
import type { Command } from 'commander';
import { addProjectFlags, numeric } from './flags.js';
import type { ProjectFlags } from './flags.js';
import { interruption } from './interrupt.js';
import { print } from './output.js';

type StudioFlags = ProjectFlags & Pick<StudioOptions, 'port'>;

const port = numeric(
  'a whole number from 0 to 65535',
  (value) => Number.isInteger(value) && value >= 0 && value <= 65535,
);

/** Declares `studio`, which loads its code when it runs. */
export function addStudioCommand(program: Command): void {
  const command = program
    .command('studio')
    .description('look at scenes, obstacles and the sample robot in a browser; Ctrl-C ends it')
    .option('--port <number>', 'on 127.0.0.1 (default: 4680, or a free one)', port)
    .action(async ({ config, plugin, port }: StudioFlags) => {
      const { serveStudio } = await import('@scenewise/studio');
      const studio = await serveStudio({ config, plugins: plugin, port });
      const interrupted = once(interruption(), 'abort');
      await print(`Open ${studio.url} in a browser. Ctrl-C ends the studio.`);
      await interrupted;
      await studio.close();
    });
  addProjectFlags(command);
}
