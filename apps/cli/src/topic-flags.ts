import type { ListenOptions } from '@scenewise/ros/node';
import type { ReadOptions, TopicOptions } from '@scenewise/sdk';
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { numeric, repeated } from './flags.js';
import { warn } from './output.js';

export type LinkOptions = Pick<ListenOptions, 'ros2' | 'url'>;

export interface TopicFlags
  extends Omit<TopicOptions, 'topics' | 'tfTopics'>, Pick<ReadOptions, 'unit' | 'columns'> {
  topic?: string[];
  tfTopic?: string[];
}

export function addObjectFrameFlags(command: Command): Command {
  return command
    .optionsGroup('ROS:')
    .option(
      '--object-frames <names>',
      'tf frames that are objects, with commas between them; * stands for any text',
      (text: string, earlier?: string[]) => [
        ...(earlier ?? []),
        ...text.split(',').map((name) => name.trim()),
      ],
    )
    .option('--fixed-frame <frame>', "the frame of objects and of the map (default: tf's root)")
    .optionsGroup('Options:');
}

export function addDetectionFlags(command: Command): Command {
  command
    .optionsGroup('ROS:')
    .option('--topic <name>', 'the detections, where there are several', repeated);
  return addObjectFrameFlags(addTfTopicFlag(command));
}

/** For commands that read objects from bags and from files of poses. */
export function addObjectTopicFlags(command: Command): Command {
  const unit = new Option('--unit <unit>', 'of positions, where the file states none (default: m)');
  command
    .addOption(unit.choices(['m', 'cm', 'mm']))
    .option('--columns <name=title,...>', "a table's own titles, as x=t_x,qw=q_w", parseColumns);
  return addDetectionFlags(command);
}

function parseColumns(text: string, earlier?: Record<string, string>): Record<string, string> {
  const pairs = text.split(',').map((pair) => /^\s*([^=]+?)\s*=\s*(\S.*)$/.exec(pair)?.slice(1));
  if (pairs.includes(undefined))
    throw new InvalidArgumentError('It must be NAME=TITLE, with commas between several.');
  return { ...earlier, ...Object.fromEntries(pairs as [string, string][]) };
}

function addTfTopicFlag(command: Command): Command {
  const help = "may be repeated (default: those in the input's namespace)";
  return command.option('--tf-topic <name>', help, repeated);
}

export function addFrameTopicFlags(command: Command): Command {
  command
    .optionsGroup('ROS:')
    .option(
      '--topic <name>',
      'the depth Image or PointCloud2; map and serve take several',
      repeated,
    )
    .option('--info-topic <name>', 'its CameraInfo (default: the one beside it)')
    .option('--amplitude-topic <name>', 'its amplitude Image (default: the one beside it)')
    .option('--confidence-topic <name>', 'its confidence Image; one for each --topic', repeated)
    .option(
      '--time-offset <seconds>',
      'added to its stamps; one for all cameras, or one for each --topic',
      (text: string, earlier?: number[]) => [
        ...(earlier ?? []),
        numeric('a number of seconds')(text),
      ],
    )
    .option(
      '--base-frame <frame>',
      'the tf frame on the ground (default: base_footprint or base_link)',
    );
  return addTfTopicFlag(command).optionsGroup('Options:');
}

export function addAxesFlag(command: Command): Command {
  const axes = new Option('--axes <name>', "a cloud's axes (default: its points tell)");
  return command.addOption(axes.choices(['optical', 'body', 'swissranger', 'opengl']));
}

export function topicOptionsOf(flags: TopicFlags): Omit<ReadOptions, 'camera'> {
  const { topic, infoTopic, amplitudeTopic, baseFrame, fixedFrame, objectFrames } = flags;
  return {
    topics: topic,
    tfTopics: flags.tfTopic,
    unit: flags.unit,
    columns: flags.columns,
    infoTopic,
    amplitudeTopic,
    confidenceTopic: flags.confidenceTopic,
    timeOffset: flags.timeOffset,
    baseFrame,
    fixedFrame,
    objectFrames,
    onWarning: warn,
  };
}
