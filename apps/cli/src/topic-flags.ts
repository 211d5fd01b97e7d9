import type { ReadOptions, TopicOptions } from '@scenewise/sdk';
import { Option } from 'commander';
import type { Command } from 'commander';
import { repeated } from './flags.js';
import { warn } from './output.js';

export interface TopicFlags extends Omit<TopicOptions, 'topics'> {
  topic?: string[];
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
    .option('--fixed-frame <frame>', "the frame to carry objects into (default: tf's root)")
    .optionsGroup('Options:');
}

export function addObjectTopicFlags(command: Command): Command {
  command
    .optionsGroup('ROS:')
    .option('--topic <name>', 'the Detection3DArray, where there are several', repeated);
  return addObjectFrameFlags(command);
}

export function addFrameTopicFlags(command: Command): Command {
  return command
    .optionsGroup('ROS:')
    .option('--topic <name>', 'the depth Image or PointCloud2, where there are several', repeated)
    .option('--info-topic <name>', 'its CameraInfo (default: the one beside it)')
    .option('--amplitude-topic <name>', 'its amplitude Image (default: the one beside it)')
    .option(
      '--base-frame <frame>',
      'the tf frame on the ground (default: base_footprint or base_link)',
    )
    .optionsGroup('Options:');
}

export function addAxesFlag(command: Command): Command {
  const axes = new Option('--axes <name>', "a cloud's axes (default: its points tell)");
  return command.addOption(axes.choices(['optical', 'body', 'swissranger']));
}

export function topicOptionsOf(flags: TopicFlags): Omit<ReadOptions, 'camera'> {
  const { topic, infoTopic, amplitudeTopic, baseFrame, fixedFrame, objectFrames } = flags;
  return {
    topics: topic,
    infoTopic,
    amplitudeTopic,
    baseFrame,
    fixedFrame,
    objectFrames,
    onWarning: warn,
  };
}
