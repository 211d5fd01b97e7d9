import { quote } from '@scenewise/errors';
import { refuse } from '@scenewise/formats/frames';
import type { ReadOptions } from '@scenewise/plugin-api';
import type { Topic } from './bag/bag.js';
import { canHoldDepth } from './images.js';

/** A topic, with what its first message showed where that is known. */
export interface SeenTopic extends Topic {
  encoding?: string;
  frameId?: string;
}

export interface SensorTopics {
  frames: string;
  isCloud?: boolean;
  info?: string;
  /** CameraInfo topics that may be another camera's. One serves only while it names the depth's frame. */
  otherInfos?: string[];
  amplitude?: string;
}

export interface ObjectTopics {
  /** Empty when the objects are tf frames. */
  detections: string[];
  tf: string[];
}

export const Type = {
  image: 'sensor_msgs/Image',
  compressedImage: 'sensor_msgs/CompressedImage',
  cloud: 'sensor_msgs/PointCloud2',
  info: 'sensor_msgs/CameraInfo',
  detections: 'vision_msgs/Detection3DArray',
  tf: 'tf2_msgs/TFMessage',
};

/** The types that list objects. Where a robot has several, the earliest kind here is taken. */
const objectTypes = [
  [Type.detections],
  ['fiducial_msgs/FiducialTransformArray', 'apriltag_ros/AprilTagDetectionArray'],
  ['geometry_msgs/PoseArray'],
];
/** A localiser's guesses at the robot's own pose are a PoseArray too. */
const notObjects = /particle/i;
/** The clouds that are published here, in any namespace. */
const ownClouds = /\/(marking|clearing)$/;
const amplitudePattern = /amplitude|intensity/i;
/** Images that have depth's encodings, but hold something else. */
const notDepth =
  /(^|[/_])(amplitude|intensity|ir|infra(red)?\d?|confidence|conf|noise|gr[ae]y|disparity)([/_]|$)/i;
const maxListed = 12;

export function listed(names: readonly string[]): string {
  const more = names.length - maxListed;
  return names.slice(0, maxListed).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** What there is, for a message that says why none of it will do. Sensors come first. */
export function describeTopics(topics: readonly SeenTopic[]): string {
  const rank = ({ type }: Topic): number => Number(!Object.values(Type).includes(type));
  const entries = topics
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ name, type, encoding }) => `${name} (${encoding ? `${type}, ${encoding}` : type})`);
  return entries.length > 0 ? `The topics are ${listed(entries)}.` : 'There are no topics.';
}

export function carriesFrames({ type }: Topic): boolean {
  return [Type.image, Type.compressedImage, Type.cloud].includes(type);
}

export function carriesObjects({ type }: Topic): boolean {
  return objectTypes.flat().includes(type);
}

/** With no message to look at, as on a live robot, an image's name has to say that it is depth. */
function looksLikeDepth({ name, type, encoding }: SeenTopic): boolean {
  if (type === Type.cloud) return !ownClouds.test(name);
  if (notDepth.test(name.split('/').slice(-3).join('/'))) return false;
  if (encoding !== undefined) return canHoldDepth(encoding);
  return type === Type.image && /depth|range|distance/i.test(name) && !/\/(color|rgb)\//.test(name);
}

export function findTopic<Seen extends SeenTopic>(topics: readonly Seen[], name: string): Seen {
  const bare = (text: string): string => text.replace(/^\//, '');
  const topic = topics.find((other) => bare(other.name) === bare(name));
  return topic ?? refuse(`There is no topic ${quote(name)}. ${describeTopics(topics)}`);
}

/** The topics that were asked for and are of this kind, or else all that look right. */
export function candidatesOf(
  topics: readonly SeenTopic[],
  kind: 'frames' | 'detections',
  given?: readonly string[],
): SeenTopic[] {
  const pool = given?.length ? given.map((name) => findTopic(topics, name)) : topics;
  if (kind === 'detections') {
    if (pool !== topics) return pool.filter(carriesObjects);
    const byKind = objectTypes.map((types) =>
      pool.filter(({ name, type }) => types.includes(type) && !notObjects.test(name)),
    );
    return byKind.find(({ length }) => length > 0) ?? [];
  }
  return pool.filter((topic) => carriesFrames(topic) && (pool !== topics || looksLikeDepth(topic)));
}

export function onlyOne(candidates: readonly Topic[], what: string, flag: string): void {
  if (candidates.length <= 1) return;
  refuse(
    `Several topics hold ${what}: ${listed(candidates.map(({ name }) => name))}. Choose one with ${flag}.`,
  );
}

export function hasCamera({ camera, calibration }: ReadOptions): boolean {
  return (camera ?? calibration) !== undefined;
}

/** The name with its leading slash. */
export const absoluteName = (name: string): string => name.replace(/^\/?/, '/');

export const namespaceOf = (topic: string): string => absoluteName(topic).replace(/[^/]*$/, '');

/**
 * The tf topics of the robot that publishes `input`. Robots in different namespaces use the same
 * names for their frames, so their trees must not be mixed.
 */
export function tfTopicsOf(
  topics: readonly Topic[],
  input: string | undefined,
  { tfTopics = [] }: ReadOptions,
): string[] {
  if (tfTopics.length > 0) return tfTopics.map((name) => findTopic(topics, name).name);
  const all = topics
    .filter(({ type }) => type === Type.tf || type === 'tf/tfMessage')
    .map(({ name }) => name);
  const above = all.filter((name) => input && namespaceOf(input).startsWith(namespaceOf(name)));
  if (above.length === 0) {
    const moving = all.filter((name) => !name.endsWith('_static'));
    if (new Set(moving.map(namespaceOf)).size <= 1) return all;
    refuse(`tf is published in several namespaces: ${listed(all)}. Choose with --tf-topic.`);
  }
  const isNearer = (other: string, name: string): boolean =>
    other.endsWith('_static') === name.endsWith('_static') &&
    namespaceOf(other).length > namespaceOf(name).length;
  return above.filter((name) => !above.some((other) => isNearer(other, name)));
}

export function chooseFrameTopics(
  topics: readonly SeenTopic[],
  options: ReadOptions,
): SensorTopics {
  const candidates = candidatesOf(topics, 'frames', options.topics);
  onlyOne(candidates, 'depth', '--topic');
  const frames =
    candidates.at(0) ??
    refuse(
      `No ${options.topics?.length ? 'chosen ' : ''}topic holds depth images or PointCloud2. ${describeTopics(topics)}`,
    );
  const isCloud = frames.type === Type.cloud;
  const { infoTopic, amplitudeTopic } = options;
  const amplitude = amplitudeTopic
    ? findTopic(topics, amplitudeTopic).name
    : amplitudeOf(frames, topics);
  const chosen = { frames: frames.name, isCloud, amplitude };
  if (hasCamera(options)) return chosen;
  if (infoTopic) return { ...chosen, info: findTopic(topics, infoTopic).name };
  const infos = nearestTo(
    frames,
    topics.filter(({ type }) => type === Type.info),
  );
  if (!isCloud) onlyOne(infos, `what goes with ${frames.name}`, '--info-topic');
  return { ...chosen, info: infos.length === 1 ? infos[0].name : undefined };
}

/** The amplitude image beside a depth image, if there is just one. */
export function amplitudeOf(frames: SeenTopic, topics: readonly SeenTopic[]): string | undefined {
  const images = topics.filter(
    ({ name, type }) => name !== frames.name && type === Type.image && amplitudePattern.test(name),
  );
  const nearest = frames.type === Type.cloud ? [] : nearestTo(frames, images);
  return nearest.length === 1 ? nearest[0].name : undefined;
}

/**
 * The topics that share the longest prefix with `topic`, and are least nested below it. One that
 * belongs to another sensor, by its frame or by its name, is none of them.
 */
export function nearestTo(topic: SeenTopic, others: readonly SeenTopic[]): SeenTopic[] {
  const own = topic.name.split('/');
  const rated = others.flatMap((other) => {
    const parts = other.name.split('/');
    const shared = parts.findIndex((part, at) => part !== own[at]);
    const isSibling = shared === parts.length - 1;
    const framesDiffer = topic.frameId && other.frameId && topic.frameId !== other.frameId;
    const isColour =
      /^(colou?r|rgb)/i.test(parts.at(shared) ?? '') &&
      !(topic.frameId && topic.frameId === other.frameId);
    return !isSibling && (framesDiffer || isColour)
      ? []
      : [{ other, rank: shared - parts.length / 100 }];
  });
  const best = Math.max(...rated.map(({ rank }) => rank));
  return rated.filter(({ rank }) => rank === best).map(({ other }) => other);
}
