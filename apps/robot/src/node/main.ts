import { printable } from '@scenewise/errors';
import { splitRosArgs } from '@scenewise/ros/ros-args';
import { isScenewiseError } from '@scenewise/sdk';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { SimulatedRun } from '../simulation/run.js';
import { describeScene, describeScore } from '../describe.js';
import type { RobotFlags } from './on-robot.js';

interface Flags extends RobotFlags {
  headless?: boolean;
  seed: number;
  json?: boolean;
  ros2?: boolean;
  rosbridge?: string;
  simulator?: string;
  model?: string;
}

/** Runs the command line, and returns the exit status: 1 for a failed run, 2 for bad usage. */
export async function main(args: readonly string[]): Promise<number> {
  const program = createProgram();
  try {
    const { own, rosArgs } = splitRosArgs(args);
    await run(program.parse(own, { from: 'user' }), rosArgs);
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (!isScenewiseError(error)) throw error;
    console.error(`error: ${printable(error.message)}`);
    return 1;
  }
}

async function run(program: Command, rosArgs: string[]): Promise<void> {
  const flags = program.opts<Flags>();
  const print = (json: object, lines: string[]): void =>
    console.log(flags.json ? JSON.stringify(json) : lines.map(printable).join('\n'));
  if (rosArgs.length > 0 && !flags.ros2 && flags.simulator === undefined)
    program.error('error: --ros-args needs --ros2 or --simulator.');
  if (flags.simulator !== undefined) {
    const { runSimulator } = await import('./simulator-node.js');
    const score = await runSimulator(flags.seed, flags.simulator, rosArgs);
    print(score, [describeScore(score)]);
  } else if (flags.headless) {
    const { score, scenes } = new SimulatedRun(flags).finish();
    print({ ...score, scenes }, [...scenes.flatMap(describeScene), describeScore(score)]);
  } else if ((flags.ros2 ?? flags.rosbridge) !== undefined && flags.model !== undefined) {
    const { runOnRobot } = await import('./on-robot.js');
    const link = flags.ros2
      ? { ros2: { name: 'scenewise_robot', rosArgs } }
      : { url: flags.rosbridge };
    const result = await runOnRobot(link, flags.model, flags);
    print(result, result.scenes.flatMap(describeScene));
  } else {
    program.error(
      'error: Give --headless for a simulated flat, or --model with --ros2 or --rosbridge for a real robot.',
    );
  }
}

function createProgram(): Command {
  const program = new Command('scenewise-robot')
    .description('Searches a flat for learnt scenes, and reports what is out of place.')
    .showHelpAfterError('Add --help for usage.')
    .exitOverride()
    .option('--no-predict', 'search without predicting where missing objects are')
    .option('--json', 'print one JSON object')
    .optionsGroup('In the simulator:')
    .option('--headless', 'run in a simulated flat')
    .addOption(
      new Option('--seed <n>', 'which flat')
        .default(1)
        .argParser(parseSeed)
        .conflicts(['rosbridge', 'ros2']),
    )
    .addOption(
      new Option(
        '--simulator <model.json>',
        'be only the flat and the hardware, as a ROS 2 node, and write its scenes to this file',
      ).conflicts('headless'),
    )
    .optionsGroup('On a real robot:');
  for (const option of [
    new Option('--ros2', 'run as a ROS 2 node, which takes --ros-args ... at the end').conflicts(
      'rosbridge',
    ),
    new Option('--rosbridge <url>', 'or use this server, as ws://HOST:9090'),
    new Option('--model <file>', 'the scenes to look for, from `scenewise learn`'),
    new Option('--drive', 'publish velocities; without it the robot only looks'),
    new Option('--depth-topic <name>', 'a depth image or cloud'),
    new Option('--detections-topic <name>', 'a Detection3DArray'),
    new Option('--velocity-topic <name>', 'a Twist or a TwistStamped').default('cmd_vel'),
    new Option('--stamped', 'send a TwistStamped, where that topic is not listed'),
    new Option('--fixed-frame <name>', "the world's tf frame").default('odom'),
    new Option('--base-frame <name>', 'the tf frame on the floor').default('base_footprint'),
    new Option('--sight-range <m>', "the localiser's range").default(1.2).argParser(parseMetres),
    new Option('--non-ambiguity-range <m>', "where the camera's phase wraps").argParser(
      parseMetres,
    ),
  ])
    program.addOption(option.conflicts(['headless', 'simulator']));
  return program;
}

function parseSeed(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of up to nine digits.');
}

function parseMetres(text: string): number {
  if (Number(text) > 0 && Number(text) < Infinity) return Number(text);
  throw new InvalidArgumentError('Give a number of metres above 0.');
}
