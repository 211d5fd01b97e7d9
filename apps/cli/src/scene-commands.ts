import type { Command } from 'commander';
import type { LearnFlags } from './commands/learn.js';
import type { RecognizeFlags } from './commands/recognize.js';
import { addJsonFlag, addProjectFlags, numeric, repeated } from './flags.js';
import type { JsonFlag } from './flags.js';
import { addObjectTopicFlags } from './topic-flags.js';

/** Declares the commands. Each loads its code when it runs, so that `--help` stays quick. */
export function addSceneCommands(program: Command): void {
  const learn = program
    .command('learn')
    .description('learn scenes from recorded demonstrations')
    .argument(
      '<recording...>',
      'JSON Lines, JSON, CSV, BOP results, asr_lib_ism SQLite or a ROS bag',
    )
    .requiredOption('--out <model.json>', 'where to write the model')
    .option(
      '--heuristic <name>',
      'replaces the default, direction-continuity; may be repeated',
      repeated,
    )
    .option('--scene <name>', 'the scene that a bag shows (default: the name of its file)')
    .option('--star', 'learn one flat ISM per scene')
    .option('--min-score <score>', 'leave out detections that score less', numeric())
    .action(async (recordings: string[], flags: LearnFlags) => {
      await (await import('./commands/learn.js')).learn(recordings, flags);
    });
  addJsonFlag(addProjectFlags(addObjectTopicFlags(learn)));

  const recognize = program
    .command('recognize')
    .description('say which scenes each observation shows')
    .argument('<model.json>', 'a model from "learn"')
    .argument(
      '<observations>',
      'a file of the same kinds as a recording, or - for JSON Lines on standard input',
    )
    .option(
      '--min-confidence <share>',
      'leave out instances below this (default: 0.3)',
      numeric('a number from 0 to 1', (value) => value >= 0 && value <= 1),
    )
    .option('--predict', 'give the likeliest poses of each missing object')
    .action(async (model: string, observations: string, flags: RecognizeFlags) => {
      await (await import('./commands/recognize.js')).recognize(model, observations, flags);
    });
  addJsonFlag(addProjectFlags(addObjectTopicFlags(recognize)));

  const inspect = program
    .command('inspect')
    .description("show a model's trees: which heuristic joined what, at what rating")
    .argument('<model.json>', 'a model from "learn"')
    .action(async (model: string, flags: JsonFlag) => {
      await (await import('./commands/inspect.js')).inspect(model, flags);
    });
  addJsonFlag(inspect);
}
