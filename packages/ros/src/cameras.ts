// Choosing several cameras of one robot.
import { optionError } from '@scenewise/errors';
import { refuse } from '@scenewise/formats/frames';
import type { ReadOptions } from '@scenewise/plugin-api';
import type { CameraTopics } from './camera-frames.js';
import { absoluteName, candidatesOf, chooseFrameTopics, findTopic } from './topics.js';
import { listed, onlyOne, Type } from './topics.js';
import type { SeenTopic } from './topics.js';

/** The options for each named camera by itself. With at most one named, that is `options`. */
export function optionsOfEachCamera<Options extends ReadOptions>(options: Options): Options[] {
  // A node resolves a relative name in its own namespace, so each keeps its spelling.
  const names = [...new Map(options.topics?.map((name) => [absoluteName(name), name])).values()];
  const count = Math.max(names.length, 1);
  const confidences = [options.confidenceTopic ?? []].flat();
  const offsets = [options.timeOffset ?? 0].flat();
  if (confidences.length > 0 && confidences.length !== count)
    throw optionError('confidenceTopic', confidences, 'one topic for each camera');
  if (!offsets.every(Number.isFinite) || (offsets.length !== 1 && offsets.length !== count))
    throw optionError('timeOffset', offsets, 'one number of seconds, or one for each camera');
  if (count === 1) return [options];
  const ofOneCamera = {
    'the mount (--mount)': options.baseFromCamera,
    '--info-topic': options.infoTopic,
    '--amplitude-topic': options.amplitudeTopic,
  };
  const given = Object.entries(ofOneCamera).find(([, value]) => value !== undefined);
  if (given) throw optionError('topics', names, `one topic where ${given[0]} is given`);
  return names.map((name, at) => ({
    ...options,
    topics: [name],
    confidenceTopic: confidences.at(at),
    timeOffset: offsets.at(at) ?? offsets[0],
  }));
}

/** What only the user can say of a camera. `options` are that one camera's. */
export function givenOf(options: ReadOptions): Pick<CameraTopics, 'confidence' | 'timeOffset'> {
  const [confidence, timeOffset] = [
    [options.confidenceTopic].flat().at(0),
    [options.timeOffset].flat().at(0),
  ];
  return { confidence, timeOffset };
}

/** The named camera, or else the only one. */
export function chooseCamera(seen: readonly SeenTopic[], options: ReadOptions): CameraTopics {
  const topics = chooseFrameTopics(seen, options);
  const { confidence, timeOffset } = givenOf(optionsOfEachCamera(options)[0]);
  return { ...topics, timeOffset, confidence: confidence && findTopic(seen, confidence).name };
}

/**
 * The named cameras, or else all.
 * The user has to choose between topics in one tf frame, which show the same camera, and between
 * images and clouds, which may be a lidar's.
 */
export function chooseCameras(seen: readonly SeenTopic[], options: ReadOptions): CameraTopics[] {
  const found = options.topics?.length
    ? options.topics.map((name) => findTopic(seen, name))
    : candidatesOf(seen, 'frames');
  for (const { frameId, type } of options.topics?.length ? [] : found) {
    const rivals = found.filter(
      (other) => other.frameId === frameId || (other.type === Type.cloud) !== (type === Type.cloud),
    );
    onlyOne(rivals, 'depth', '--topic for each camera');
  }
  return optionsOfEachCamera({ ...options, topics: found.map(({ name }) => name) }).map((one) =>
    chooseCamera(seen, one),
  );
}

/** The tf topics that all cameras share. Two robots give their frames the same names. */
export function sharedTf(cameras: readonly string[], tfOf: (camera: string) => string[]): string[] {
  const [first, ...others] = cameras.map(tfOf);
  if (others.every((tf) => tf.join() === first.join())) return first;
  refuse(
    `${listed(cameras)} go with different tf topics, so they may be on different robots. Choose one robot's with --topic, or name their tf with --tf-topic.`,
  );
}
