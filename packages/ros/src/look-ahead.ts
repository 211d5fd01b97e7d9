import { isScenewiseError } from '@scenewise/errors';
import type { ReadOptions } from '@scenewise/plugin-api';
import { checked } from './assembler.js';
import type { Bag } from './bag/bag.js';
import { decodeMessage } from './bag/decode.js';
import type { CameraOptions } from './frame-assembler.js';
import { frameName } from './messages.js';
import { ObjectAssembler } from './object-assembler.js';
import { isWorldFrame, TfTree } from './tf-tree.js';
import type { TfMessage } from './tf-tree.js';
import type { ObjectTopics } from './topics.js';

/** What only the whole of a bag tells, but holds from its first observation on. */
export interface Foresight {
  fixedFrame?: string;
  givesOrientations: boolean;
  /** The static transforms with their topics, latest first, so that each frame's first one stays. */
  statics: [topic: string, message: unknown][];
}

const maxStatics = 1000;

/**
 * Goes through a bag's tf, and through its detections only until they have shown their frame and an
 * orientation. Its faults are left to the reading that follows.
 */
export async function lookAhead(
  bag: Bag,
  topics: ObjectTopics,
  options: ReadOptions,
  patience: number,
): Promise<Foresight> {
  const scout = new ObjectAssembler(topics, { ...options, onWarning: undefined }, patience);
  const statics: Foresight['statics'] = [];
  let fixedFrame: string | undefined;
  const follow = (now: number): void => {
    for (const build of scout.take(now)) {
      const observation = build();
      if (observation?.newRoot ?? observation?.objects.length) fixedFrame = observation.frameId;
    }
  };
  try {
    for await (const raw of bag.messages(scout.topics)) {
      const { name } = raw.channel;
      const knowsDetector = scout.givesOrientations && fixedFrame !== undefined;
      if (knowsDetector && !topics.tf.includes(name)) continue;
      const message = decodeMessage(raw);
      const { revision } = scout.tf;
      scout.push(name, message, raw.time);
      if (name.endsWith('_static') && scout.tf.revision > revision && statics.length < maxStatics)
        statics.unshift([name, message]);
      follow(raw.time);
      if (topics.tf.length === 0 && scout.givesOrientations) break;
    }
    follow(Infinity);
  } catch (error) {
    if (!isScenewiseError(error)) throw error;
  }
  return { fixedFrame, givesOrientations: scout.givesOrientations, statics };
}

/** Seconds from the start of a bag's tf within which each lasting link is expected. */
const startUp = 10;

/**
 * The first message of each link that also holds before it was recorded: a static one, or a
 * localiser's correction. It looks only until tf leads from the `sensors` as far as they need.
 */
export async function firstLinks(
  bag: Bag,
  tfTopics: readonly string[],
  sensors: readonly string[],
  { withPoses, baseFrame = 'base_footprint', fixedFrame = 'map' }: CameraOptions,
): Promise<[topic: string, message: TfMessage][]> {
  const links = new Map<string, [string, TfMessage]>();
  const tree = new TfTree();
  const ends = (withPoses ? [baseFrame, fixedFrame] : [baseFrame]).map(frameName);
  let start: number | undefined;
  try {
    for await (const raw of tfTopics.length > 0 ? bag.messages(new Set(tfTopics)) : []) {
      const [{ name }, message] = [raw.channel, decodeMessage(raw) as TfMessage];
      const isStatic = name.endsWith('_static');
      checked(name, () => tree.add(message, isStatic, raw.time));
      for (const transform of message.transforms) {
        const child = frameName(transform.child_frame_id);
        if (!links.has(child) && (isStatic || isWorldFrame(child)))
          links.set(child, [name, { transforms: [transform] }]);
      }
      const isWhole = sensors.every((sensor) => ends.every((end) => tree.connects(end, sensor)));
      if (isWhole || raw.time > (start ??= raw.time) + startUp) break;
    }
  } catch (error) {
    if (!isScenewiseError(error)) throw error;
  }
  return [...links.values()];
}
