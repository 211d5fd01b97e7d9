import type { ReadOptions } from '@scenewise/plugin-api';
import type { Assembler } from '../assembler.js';
import type { Topic } from '../bag/bag.js';
import { loadZstd } from '../bag/decompress.js';
import type { CameraTopics } from '../camera-frames.js';
import { givenOf, optionsOfEachCamera, sharedTf } from '../cameras.js';
import { FrameAssembler } from '../frame-assembler.js';
import type { CameraOptions, PlacedFrame } from '../frame-assembler.js';
import { frameName } from '../messages.js';
import { ObjectAssembler } from '../object-assembler.js';
import type { PlacedObservation } from '../object-assembler.js';
import {
  amplitudeOf,
  candidatesOf,
  hasCamera,
  namespaceOf,
  nearestTo,
  onlyOne,
  tfTopicsOf,
  Type,
} from '../topics.js';
import type { Fault } from './health.js';
import type { LiveTopic } from './link.js';

/** What is known of a robot's topics. */
export interface Graph {
  /** Undefined where the link does not list them. */
  topics: LiveTopic[] | undefined;
  /** The full name that a name stands for, in the node's namespace and with its remappings. */
  resolve: (name: string) => string;
  /** The `source` of the feed that is in use, which is to stay. */
  chosen?: string;
}

/** The topics that one job listens to, and what joins their messages. */
export interface Feed<Result> {
  /** The topics to name in messages. */
  name: string;
  /** The topic of its frames or its detections. */
  source?: string;
  assembler: Assembler<Result>;
  /** The topic of which only the newest message counts. */
  newestOf?: string;
  /** The topics of images and clouds. */
  bulky?: (string | undefined)[];
  /** The type that a topic will have when it appears. */
  typeOf(topic: string): string | undefined;
  /** What is wrong with each result in turn, or with a message that gave none. */
  faultOf(result: Result | undefined, staleAfter: number): Fault | undefined;
}

/** A feed that cannot be made yet, with its `name` and the topics that are `lacking`, if they were named. */
export interface Awaited {
  name?: string;
  lacking?: string;
  assembler?: undefined;
}

export type FeedMaker<Result> = (graph: Graph) => Feed<Result> | Awaited;

/** Seconds for which a live message waits for its tf, CameraInfo or amplitude. */
const patience = 0.3;
/** Seconds by which a frame may be ahead of odometry, and yet not wait for it. */
const foresight = 0.025;

const publishedIn = ({ topics }: Graph): Topic[] | undefined =>
  topics?.filter(({ hasNoPublisher }) => !hasNoPublisher);

/** The topics that the user named. A node also takes what its `usual` name has been remapped to. */
function namedIn({ resolve }: Graph, given: readonly string[] = [], usual: string): string[] {
  if (given.length > 0) return given.map(resolve);
  return resolve(usual) === ownNamespace(resolve) + usual ? [] : [resolve(usual)];
}

const ownNamespace = (resolve: Graph['resolve']): string => namespaceOf(resolve('_'));

/** The named topic, or else the only one of its kind in the node's namespace. */
function sourceIn(
  graph: Graph,
  named: readonly string[],
  kind: 'frames' | 'detections',
  flag: string,
): Topic | undefined {
  const names = graph.chosen === undefined ? named : [graph.chosen];
  const listing = publishedIn(graph);
  if (!listing) return names.length > 0 ? { name: names[0], type: '' } : undefined;
  if (lackingIn(graph, names)) return undefined;
  const namespace = names.length > 0 ? '/' : ownNamespace(graph.resolve);
  const own = listing.filter(({ name }) => name.startsWith(namespace));
  const candidates = candidatesOf(own, kind, names);
  onlyOne(candidates, kind === 'frames' ? 'depth' : kind, flag);
  return candidates.at(0);
}

function lackingIn(graph: Graph, names: readonly (string | undefined)[]): string | undefined {
  const listing = publishedIn(graph);
  const lacking = names.filter((name) => name && listing?.every((topic) => topic.name !== name));
  return lacking.join(', ') || undefined;
}

/** Either of a robot's two tf topics may be published later than we look. */
function tfOf(graph: Graph, input: string | undefined, { tfTopics }: ReadOptions): string[] {
  if (tfTopics?.length) return tfTopics.map(graph.resolve);
  const present = tfTopicsOf(publishedIn(graph) ?? [], input ?? graph.resolve('_'), {});
  const namespaces = present.length > 0 ? present.map(namespaceOf) : ['/'];
  const nearest = namespaces.reduce((a, b) => (b.length > a.length ? b : a));
  return [...new Set([`${nearest}tf`, `${nearest}tf_static`, ...present])];
}

/** Tells of each stamp whether it repeats the one before. */
function watchStamps(input: string): (time: number | undefined) => Fault | undefined {
  const cause = `The stamps of ${input} are frozen: each message repeats the one before.`;
  let last: number | undefined;
  return (time) => {
    const isFrozen = time === last;
    last = time;
    return isFrozen ? { status: 'frozen', cause } : undefined;
  };
}

/** One feed for each of `topics`, so that each camera can go stale by itself. */
export function frameFeeds(options: CameraOptions): FeedMaker<PlacedFrame>[] {
  return optionsOfEachCamera(options).map((one) => frameFeed(one, options.topics));
}

/** `fellows` are the depth topics whose frames go into one map with this one's. */
export function frameFeed(
  options: CameraOptions,
  fellows: readonly string[] = [],
): FeedMaker<PlacedFrame> {
  return (graph) => {
    const named = namedIn(graph, options.topics, 'depth');
    const source = sourceIn(graph, named, 'frames', '--topic');
    if (!source) return { name: named.at(0), lacking: lackingIn(graph, named) };
    const camera = cameraIn(graph, source, options);
    const { frames, info, amplitude, confidence } = camera;
    const lacking = lackingIn(graph, [amplitude, confidence]);
    if (lacking) return { name: frames, lacking };
    if (source.type === Type.compressedImage) void loadZstd();

    const all = new Set([frames, ...fellows.map(graph.resolve)]);
    const tf = sharedTf([...all], (name) => tfOf(graph, name, options));
    const assembler = new FrameAssembler([camera], tf, options, patience, foresight);
    const frozen = watchStamps(frames);
    return {
      name: frames,
      source: frames,
      assembler,
      newestOf: frames,
      bulky: [frames, amplitude, confidence],
      typeOf: (topic) => (tf.includes(topic) ? Type.tf : topic === info ? Type.info : undefined),
      faultOf(placed, staleAfter) {
        if (!placed) return undefined;
        const { time = 0, frameId = '' } = placed.frame;
        const lag = (assembler.tf.latestMoveOf(frameName(frameId)) ?? time) - time;
        const cause = `The stamps of ${frames} are more than ${staleAfter} s behind those of tf.`;
        return frozen(time) ?? (lag > staleAfter ? { status: 'late', cause } : undefined);
      },
    };
  };
}

/**
 * A CameraInfo that is not there yet will come in its usual place, beside the depth. Until then the
 * nearest ones on the same robot may stand in, if they prove to be of the same frame.
 */
function cameraIn(graph: Graph, source: Topic, options: CameraOptions): CameraTopics {
  const { infoTopic, amplitudeTopic } = options;
  const { resolve } = graph;
  const listing = publishedIn(graph) ?? [];
  const { name: frames } = source;
  const { confidence, timeOffset } = givenOf(options);
  const camera = {
    frames,
    amplitude: amplitudeTopic ? resolve(amplitudeTopic) : amplitudeOf(source, listing),
    confidence: confidence && resolve(confidence),
    timeOffset,
  };
  if (hasCamera(options)) return camera;
  const named = namedIn(graph, infoTopic ? [infoTopic] : [], 'camera_info').at(0);
  if (named) return { ...camera, info: named };

  const usual = `${namespaceOf(frames)}camera_info`;
  const robotOf = (topic: string): string => tfOf(graph, topic, options)[0];
  const infos = listing.filter(({ type }) => type === Type.info);
  const otherInfos = nearestTo(source, infos)
    .map(({ name }) => name)
    .filter((name) => name !== usual && robotOf(name) === robotOf(frames));
  return { ...camera, info: usual, otherInfos };
}

/** `flag` is how the user chooses among several topics. */
export function objectFeed(options: ReadOptions, flag = '--topic'): FeedMaker<PlacedObservation> {
  const { objectFrames = [] } = options;
  return (graph) => {
    const named =
      objectFrames.length > 0 && !options.topics?.length
        ? undefined
        : namedIn(graph, options.topics, 'detections');
    const source = named && sourceIn(graph, named, 'detections', flag)?.name;
    if (named && !source) return { name: named.at(0), lacking: lackingIn(graph, named) };

    const detections = source ? [source] : [];
    const name = [...detections, ...objectFrames].join(', ');
    const tf = tfOf(graph, source, options);
    const assembler = new ObjectAssembler({ detections, tf }, options, patience);
    const frozen = watchStamps(name);
    return {
      name,
      source,
      assembler,
      typeOf: (topic) => (tf.includes(topic) ? Type.tf : undefined),
      faultOf(observation) {
        if (observation) return frozen(observation.time);
        const { leftOut } = assembler;
        return leftOut === undefined ? undefined : { status: 'no-pose', cause: leftOut };
      },
    };
  };
}
