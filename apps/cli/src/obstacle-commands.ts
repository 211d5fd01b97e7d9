import { Command, Option } from 'commander';
import { addBatchFlags } from './batch-flags.js';
import type { MapCommandFlags } from './commands/map.js';
import { addFixedFrameFlag, addMapFlags } from './map-flags.js';
import { addDetectFlags, addFrameFlags } from './obstacle-flags.js';
import type { DetectFlags, TrainFlags } from './obstacle-flags.js';
import { addOutputFlags } from './output-flags.js';
import { addAxesFlag, addFrameTopicFlags, addObjectTopicFlags } from './topic-flags.js';

const framesHelp = 'PNG, PGM, .npy, PCD, PLY, SwissRanger exports, ROS bags, or folders of them';
const labelled = 'a folder of NAME.depth.png, NAME.labels.png and camera.yaml';

/** Declares the commands. Each loads its code when it runs, so that `--help` stays quick. */
export function addObstacleCommands(program: Command): void {
  const detect = program
    .command('detect')
    .description('find the ground, obstacles and drops in depth frames')
    .argument('<frame...>', framesHelp)
    .action(async (frames: string[], flags: DetectFlags) => {
      await (await import('./commands/detect.js')).detect(frames, flags);
    });
  addDetectFlags(detect).option('--scan', 'with --json, add a planar scan to each answer');
  addBatchFlags(addFixedFrameFlag(addFrameTopicFlags(addAxesFlag(addOutputFlags(detect)))));

  const map = program
    .command('map')
    .description(
      'fuse the depth frames of a drive into a ROS map; repeat --topic to choose cameras',
    )
    .argument('<frame...>', framesHelp)
    .requiredOption('--out <name>', 'write NAME.pgm and NAME.yaml')
    .option('--poses <poses.csv>', 'for loose frames, a row of time,x,y,z,qx,qy,qz,qw for each')
    .addOption(
      new Option(
        '--camera-poses <file>',
        'such a table or a TUM trajectory of the optical frame, with the floor near z = 0',
      ).conflicts(['poses', 'mount', 'cameraHeight']),
    )
    .action(async (frames: string[], flags: MapCommandFlags) => {
      await (await import('./commands/map.js')).map(frames, flags);
    });
  // The poses are a table like any other, with the same flags for its unit and titles.
  for (const option of addObjectTopicFlags(new Command()).options)
    if (['unit', 'columns'].includes(option.name())) map.addOption(option);
  addFixedFrameFlag(
    addFrameTopicFlags(addAxesFlag(addOutputFlags(addDetectFlags(addMapFlags(map))))),
  );

  const train = program
    .command('train')
    .description('train an obstacle model on labelled frames')
    .argument('<dir>', labelled)
    .requiredOption('--out <model.json>', 'where to write the model')
    .action(async (folder: string, flags: TrainFlags) => {
      await (await import('./commands/train.js')).train(folder, flags);
    });
  addBatchFlags(addFrameFlags(train));

  const evaluate = program
    .command('evaluate')
    .description('score obstacle detection against labelled frames')
    .argument('<dir>', labelled)
    .action(async (folder: string, flags: DetectFlags) => {
      await (await import('./commands/evaluate.js')).evaluate(folder, flags);
    });
  addBatchFlags(addDetectFlags(evaluate));
}
