import { ranges } from '@scenewise/errors';
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import type { RecordFlags } from './commands/record.js';
import type { ServeFlags } from './commands/serve.js';
import { addJsonFlag, addProjectFlags, numberIn, repeated } from './flags.js';
import { addMapFlags } from './map-flags.js';
import { addDetectorFlags } from './obstacle-flags.js';
import {
  addAxesFlag,
  addDetectionFlags,
  addFrameTopicFlags,
  addObjectFrameFlags,
} from './topic-flags.js';
import type { LinkOptions } from './topic-flags.js';

const seconds = numberIn(ranges.seconds);

function websocket(text: string): string {
  if (/^wss?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It must be of the form ws://HOST:9090.');
}

interface LinkFlags {
  ros2?: boolean;
  rosbridge?: string;
}

function addLinkFlags(command: Command): Command {
  const ros2 = new Option('--ros2', 'run as a ROS 2 node, which takes --ros-args ... at the end');
  return command
    .addOption(ros2.conflicts('rosbridge'))
    .option('--rosbridge <url>', 'use this rosbridge server, as ws://HOST:9090', websocket);
}

/**
 * Declares the commands that can talk to a live robot. Each loads its code when it runs. `rosArgs`
 * are what followed `--ros-args`.
 */
export function addRosCommands(program: Command, rosArgs: readonly string[]): void {
  program.hook('preAction', (_, command) => {
    if (rosArgs.length > 0 && !command.opts<LinkFlags>().ros2)
      program.error('error: --ros-args needs --ros2');
  });
  const linkOf = ({ ros2, rosbridge }: LinkFlags): LinkOptions | undefined =>
    ros2 ? { ros2: { rosArgs } } : rosbridge === undefined ? undefined : { url: rosbridge };

  const serve = program
    .command('serve')
    .description(
      'publish obstacles, a map and scenes on a live robot; repeat --topic for several cameras',
    );
  addLinkFlags(serve)
    .option('--scenes <model.json>', 'also track the scenes of this model from "learn"')
    .option('--check <scene>', "with --scenes, publish a verdict on that scene's arrangement")
    .option('--no-obstacles', 'only track scenes')
    .option('--no-map', 'publish no fused map, and so wait for no odometry')
    .option('--free-seconds <seconds>', 'how long unseen floor stays free (default: 30)', seconds)
    .option(
      '--namespace <name>',
      "of the published topics (default: /scenewise, or the node's name)",
    )
    .option('--stale-after <seconds>', 'silence after which input is stale (default: 1)', seconds)
    .action(async (flags: ServeFlags & LinkFlags) => {
      const link = linkOf(flags) ?? program.error('error: give --ros2, or --rosbridge and a URL');
      if (!flags.obstacles && !flags.scenes) program.error('error: --no-obstacles needs --scenes');
      if (flags.check !== undefined && !flags.scenes)
        program.error('error: --check needs --scenes');
      await (await import('./commands/serve.js')).serve(link, flags);
    });
  addFrameTopicFlags(addAxesFlag(addDetectorFlags(addMapFlags(serve))))
    .optionsGroup('ROS:')
    .option('--detections <name>', 'a topic of detections; repeat it to merge several', repeated);
  addObjectFrameFlags(serve);

  const record = program
    .command('record')
    .description('write a demonstration from a bag or a live robot; Ctrl-C ends it')
    .argument('[bag]', 'a ROS 1 or ROS 2 bag');
  addLinkFlags(record)
    .requiredOption('--scene <name>', 'the scene that is being shown')
    .requiredOption('--out <recording.jsonl>', 'where to write it')
    .option('--append', 'add to that recording, in place of replacing it')
    .option('--every <seconds>', 'keep at most one step in this time', seconds)
    .action(async (bag: string | undefined, flags: RecordFlags & LinkFlags) => {
      const source = bag ?? linkOf(flags);
      if (source === undefined || (bag && linkOf(flags)))
        program.error('error: give either a bag, --ros2 or --rosbridge');
      await (await import('./commands/record.js')).record(source, flags);
    });
  addJsonFlag(addProjectFlags(addDetectionFlags(record)));
}
