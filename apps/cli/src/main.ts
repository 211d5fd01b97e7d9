import { isScenewiseError } from '@scenewise/errors';
import { splitRosArgs } from '@scenewise/ros/ros-args';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addObstacleCommands } from './obstacle-commands.js';
import { exit, exitNow, reportError, statusSoFar } from './output.js';
import { addRosCommands } from './ros-commands.js';
import { addSceneCommands } from './scene-commands.js';
import { addStudioCommand } from './studio-command.js';

/** Runs the command line, and returns the exit status: 1 for a failed run, 2 for bad usage, 3 for a failed check, 4 for an unsure one. */
async function main(args: readonly string[]): Promise<number> {
  const program = new Command('scenewise')
    .description('Recognises scenes from object poses, and detects obstacles in depth frames.')
    .version(manifest.version)
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();
  addSceneCommands(program);
  addObstacleCommands(program);
  const { own, rosArgs } = splitRosArgs(args);
  addRosCommands(program, rosArgs);
  addStudioCommand(program);

  // Standard output is for answers, also when a plugin logs.
  console.log = console.info = console.debug = console.error;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, needs no message. But the work is not done.
    if (error.code !== 'EPIPE') console.error(`error: Cannot write the output: ${error.message}`);
    exitNow(error.code === 'EPIPE' && statusSoFar() === 3 ? 3 : 1);
  });
  process.on('uncaughtException', (error) => void reportStray(error));

  try {
    await program.parseAsync(own, { from: 'user' });
    return statusSoFar();
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (!isScenewiseError(error)) throw error;
    reportError(error);
    return 1;
  }
}

/** A fault outside any call of ours, as in a plugin's timer. */
async function reportStray(error: unknown): Promise<void> {
  const blamed = (await import('@scenewise/sdk/tooling')).blameLoadedPlugin(error);
  if (blamed) reportError(blamed);
  else console.error(error);
  exit(1);
}

// A run that stops before its end, with nothing left to wait for, has not gone well.
process.on('beforeExit', () => (process.exitCode = 1));
void main(process.argv.slice(2)).then(exit);
