import { ranges } from '@scenewise/errors';
import { detectorRanges } from '@scenewise/obstacles/ranges';
import type { FrameOptions, Mount, Preset } from '@scenewise/sdk';
import type { DetectFilesOptions } from '@scenewise/sdk/node';
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import type { BatchFlags } from './batch-flags.js';
import { addJsonFlag, addProjectFlags, numberIn, numeric } from './flags.js';
import type { JsonFlag, ProjectFlags } from './flags.js';
import type { OutputFlags } from './output-flags.js';
import { topicOptionsOf } from './topic-flags.js';
import type { TopicFlags } from './topic-flags.js';

/** What all three commands take: how to read frames, and what is known of the camera. */
export interface FrameFlags extends ProjectFlags, JsonFlag, BatchFlags {
  preset?: Preset;
  camera?: string;
  intrinsics?: DetectFilesOptions['intrinsics'];
  depthScale?: number;
  radial?: boolean;
  nonAmbiguityRange?: number;
  ignoreMask?: string;
  cameraHeight?: number;
  mount?: Mount;
  groundFitter?: string;
  minHeight?: number;
  minDrop?: number;
  minRange?: number;
  maxRange?: number;
  minConfidence?: number;
  confidence?: string;
  maxGap?: number;
  maxSlopeDegrees?: number;
}

export interface DetectFlags extends FrameFlags, OutputFlags, TopicFlags {
  axes?: FrameOptions['axes'];
  model?: string;
  classifier?: string;
  maxHeight?: number;
  sequence?: boolean;
  masks?: string;
  stages?: string;
  scan?: boolean;
}

export interface TrainFlags extends FrameFlags {
  out: string;
}

/** Most flags are the library's options of the same name. */
export function optionsOf(flags: DetectFlags): DetectFilesOptions {
  const { plugin: plugins, radial } = flags;
  return { ...flags, ...topicOptionsOf(flags), plugins, kind: radial ? 'range' : undefined };
}

const metres = numberIn(ranges.metres);

export function addFrameFlags(command: Command): Command {
  command
    .addOption(new Option('--preset <name>', 'the stages to run').choices(['default', 'paper']))
    .option('--camera <camera.yaml>', 'a calibration (default: camera.yaml beside the frame)')
    .addOption(
      new Option('--intrinsics <fx,fy,cx,cy>', 'in pixels, in place of a calibration')
        .argParser(parseIntrinsics)
        .conflicts('camera'),
    )
    .option('--depth-scale <m-per-count>', 'default: 0.001 for 16-bit counts, 1 for floats', metres)
    .option('--radial', "images hold range along each pixel's ray, not z depth")
    .option('--non-ambiguity-range <m>', "where a time-of-flight camera's phase wraps", metres)
    .option('--min-range <m>', 'what is nearer to the camera is unknown', metres)
    .option('--max-range <m>', 'what is farther from the camera is unknown (default: 30)', metres)
    .option('--ignore-mask <robot.png>', 'an image whose painted pixels are unknown')
    .option('--confidence <dir>', 'confidence images, each with the name of its frame')
    .option(
      '--min-confidence <n>',
      'a pixel with less is unknown (default: over half of the highest)',
      numberIn(detectorRanges.minConfidence),
    )
    .option('--camera-height <m>', 'above the ground; it is trusted to within 6 cm', metres)
    .addOption(
      new Option(
        '--mount <x,y,z,roll,pitch,yaw>',
        'the camera on the base, in metres and radians; positive pitch looks down',
      )
        .argParser(parseMount)
        .conflicts('cameraHeight'),
    )
    .option(
      '--ground-fitter <name>',
      '"facets" (the default), or "mount" for the mount\'s own plane',
    )
    .option('--min-height <m>', 'what is lower is ground (default: by range and noise)', metres)
    .option('--min-drop <m>', 'what is less deep is ground (default: by range and noise)', metres)
    .option('--max-gap <m>', 'the widest gap in the floor that may be free (default: 0.1)', metres)
    .option(
      '--max-slope-degrees <d>',
      'the steepest ramp that is ground (default: 15)',
      numberIn(detectorRanges.maxSlopeDegrees),
    );
  return addJsonFlag(addProjectFlags(command));
}

export function addDetectorFlags(command: Command): Command {
  command
    .option('--model <model.json>', 'a model from "train" (default: the built-in one)')
    .option('--classifier <name>', 'replaces the preset\'s; "geometric" needs no model')
    .option(
      '--max-height <m>',
      'leave what is higher out of the list, scan and grid (default: 2)',
      metres,
    );
  return addFrameFlags(command);
}

export function addDetectFlags(command: Command): Command {
  command
    .option('--masks <dir>', 'write masks: 0 unknown, 1 ground, 2 obstacle, 3 drop')
    .option('--stages <dir>', 'draw each stage of the pipeline')
    .option('--sequence', "the frames are one stream: learn the camera's height, and hold it");
  return addDetectorFlags(command);
}

function parseMount(text: string): Mount {
  const values = text.split(',').map(numeric('six numbers: X,Y,Z,ROLL,PITCH,YAW'));
  if (values.length === 6) return values as Mount;
  throw new InvalidArgumentError('It must be six numbers: X,Y,Z,ROLL,PITCH,YAW.');
}

function parseIntrinsics(text: string): FrameFlags['intrinsics'] {
  const constraint = 'four numbers above 0: FX,FY,CX,CY';
  const [fx, fy, cx, cy, ...rest] = text.split(',').map(numeric(constraint, (value) => value > 0));
  if (cy > 0 && rest.length === 0) return [fx, fy, cx, cy];
  throw new InvalidArgumentError(`It must be ${constraint}.`);
}
