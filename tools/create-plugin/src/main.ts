import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { pluginNameOf, scaffold, version } from './scaffold.js';

new Command('create-scenewise-plugin')
  .description('Writes a Scenewise plugin package with one heuristic and its tests.')
  .version(version)
  .argument('<folder>', 'a new or empty folder')
  .option('--name <package>', "the npm package's name (default: the folder's)")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action((folder: string, { name = basename(resolve(folder)) }: { name?: string }) => {
    try {
      scaffold(folder, name);
      console.log(
        `Wrote ${name}, with the heuristic ${pluginNameOf(name)}/nearby in src/index.ts. Next:`,
      );
      console.log(`\n  cd ${folder}\n  npm install\n  npm test`);
    } catch (error) {
      console.error(`error: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  })
  .parse();
