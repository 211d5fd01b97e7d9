import { ranges } from '@scenewise/errors';
import { Option } from 'commander';
import type { Command } from 'commander';
import type { CheckFlags } from './commands/check.js';
import type { CompareFlags } from './commands/compare.js';
import type { InspectFlags } from './commands/inspect.js';
import type { LearnFlags } from './commands/learn.js';
import type { RecognizeFlags } from './commands/recognize.js';
import { addJsonFlag, addProjectFlags, numberIn, numeric, repeated } from './flags.js';
import type { JsonFlag, ProjectFlags } from './flags.js';
import { addMcapFlag } from './output-flags.js';
import { addObjectTopicFlags } from './topic-flags.js';

const observationsHelp =
  'a file of the same kinds as a recording, or - for JSON Lines on standard input';

/** Declares the commands. Each loads its code when it runs, so that `--help` stays quick. */
export function addSceneCommands(program: Command): void {
  const learn = program
    .command('learn')
    .description('learn scenes from recorded demonstrations, or from definitions in .yaml files')
    .requiredOption('--out <model.json>', 'where to write the model')
    .option('--star', 'learn one flat ISM per scene')
    .option('--extend <model.json>', 'add the recordings to this model')
    .action(async (recordings: string[], flags: LearnFlags) => {
      await (await import('./commands/learn.js')).learn(recordings, flags);
    });
  addRecordingFlags(learn);

  const recognize = program
    .command('recognize')
    .description('say which scenes each observation shows')
    .argument('<model.json>', 'a model from "learn"')
    .argument('<observations>', observationsHelp)
    .option(
      '--min-confidence <share>',
      'leave out instances below this (default: 0.3)',
      numberIn(ranges.share),
    )
    .addOption(minScoreOption())
    .addOption(budgetOption())
    .option('--predict', 'give the likeliest poses of each missing object')
    .option(
      '--track',
      'merge detections over time, and say when an instance appears, changes or is lost',
    )
    .action(async (model: string, observations: string, flags: RecognizeFlags) => {
      await (await import('./commands/recognize.js')).recognize(model, observations, flags);
    });
  addJsonFlag(addProjectFlags(addObjectTopicFlags(addMcapFlag(recognize))));

  const check = program
    .command('check')
    .description(
      'say whether each kit is right, and what to fix; a fault gives status 3, and a doubt 4',
    )
    .argument('<model.json>', 'a model from "learn"')
    .argument('<observations>', observationsHelp)
    .option('--scene <name>', 'the scene to check against, if the model has several')
    .option('--live', 'take the observations for one stream, and answer each from the latest looks')
    .addOption(minScoreOption())
    .addOption(budgetOption())
    .action(async (model: string, observations: string, flags: CheckFlags) => {
      await (await import('./commands/check.js')).check(model, observations, flags);
    });
  addJsonFlag(addProjectFlags(addObjectTopicFlags(check)));

  const inspect = program
    .command('inspect')
    .description("show a model's trees, rigid groups, distance constraints and tolerances")
    .argument('<model.json>', 'a model from "learn"')
    .option('--svg <file>', 'also draw the trees')
    .option('--definition <kit.yaml>', 'also write the scenes as a definition, to edit and learn')
    .option('--scene <name>', 'only this scene')
    .action(async (model: string, flags: InspectFlags) => {
      await (await import('./commands/inspect.js')).inspect(model, flags);
    });
  addJsonFlag(inspect);

  const compare = program
    .command('compare')
    .description('test heuristics, and the star, on steps that were left out of learning')
    .option(
      '--good <observations>',
      'your own observations that should pass; may be repeated',
      repeated,
    )
    .option(
      '--bad <observations>',
      'your own observations that should fail; may be repeated',
      repeated,
    )
    .option('--trees', 'also print the tree that each heuristic builds')
    .action(async (recordings: string[], flags: CompareFlags) => {
      await (await import('./commands/compare.js')).compare(recordings, flags);
    });
  addRecordingFlags(compare);

  const plugins = program
    .command('plugins')
    .description('list the registered extensions and their options')
    .action(async (flags: ProjectFlags & JsonFlag) => {
      await (await import('./commands/plugins.js')).plugins(flags);
    });
  addJsonFlag(addProjectFlags(plugins));
}

function addRecordingFlags(command: Command): void {
  command
    .argument(
      '<recording...>',
      'JSON Lines, JSON, CSV, BOP results, asr_lib_ism SQLite or a ROS bag',
    )
    .option(
      '--heuristic <name>',
      'replaces the default, direction-continuity; may be repeated',
      repeated,
    )
    .option(
      '--scene <name>',
      'the scene, where a recording names none (default for a bag: the name of its file)',
    )
    .addOption(minScoreOption());
  addJsonFlag(addProjectFlags(addObjectTopicFlags(command)));
}

function minScoreOption(): Option {
  return new Option('--min-score <score>', 'leave out detections that score less').argParser(
    numeric(),
  );
}

function budgetOption(): Option {
  return new Option(
    '--budget <work>',
    'the work that one search may take (default: 2000000, or more for many objects)',
  ).argParser(numberIn({ least: 1, text: 'at least 1' }));
}
