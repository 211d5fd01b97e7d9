import type { ReadOptions } from '@scenewise/plugin-api';
import type { Assembler } from '../assembler.js';
import type { Topic } from '../bag/bag.js';
import { optionsOfEachCamera, sharedTf } from '../cameras.js';
import { FrameAssembler } from '../frame-assembler.js';
import type { CameraOptions, PlacedFrame } from '../frame-assembler.js';
import { ObjectAssembler } from '../object-assembler.js';
import type { PlacedObservation } from '../object-assembler.js';
import {
  absoluteName,
  candidatesOf,
  chooseFrameTopics,
  hasCamera,
  namespaceOf,
  onlyOne,
  tfTopicsOf,
} from '../topics.js';
import type { SensorTopics } from '../topics.js';

/** The topics that one job listens to, and what joins their messages. */
export interface Feed<Result> {
  /** The topics to name in messages. */
  name: string;
  assembler: Assembler<Result>;
  /** The topic of which only the newest message counts. */
  newestOf?: string;
  /** The topics of images and clouds. */
  bulky?: (string | undefined)[];
}

/** Makes a feed from the server's topics, where it tells them. Undefined while they are lacking. */
export type FeedMaker<Result> = (topics: Topic[] | undefined) => Feed<Result> | undefined;

/** Seconds for which a live message waits for its tf, CameraInfo or amplitude. */
const patience = 0.3;

function areAllIn(topics: Topic[], names: readonly (string | undefined)[]): boolean {
  return names.every(
    (name) => name === undefined || topics.some((topic) => topic.name === absoluteName(name)),
  );
}

/** Either of a robot's two tf topics may be published later than we look. */
function tfOf(listing: Topic[] = [], input: string | undefined, options: ReadOptions): string[] {
  if (options.tfTopics?.length) return options.tfTopics.map(absoluteName);
  const present = tfTopicsOf(listing, input, options);
  const namespaces = present.length > 0 ? present.map(namespaceOf) : ['/'];
  const nearest = namespaces.reduce((a, b) => (b.length > a.length ? b : a));
  return [...new Set([`${nearest}tf`, `${nearest}tf_static`, ...present])];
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
  const { topics: given = [], infoTopic, amplitudeTopic } = options;
  return (listing) => {
    const isThere = listing
      ? areAllIn(listing, [...given, infoTopic, amplitudeTopic]) &&
        candidatesOf(listing, 'frames', given).length > 0
      : given.length > 0;
    if (!isThere) return undefined;
    const chosen: SensorTopics = listing
      ? chooseFrameTopics(listing, options)
      : {
          frames: absoluteName(given[0]),
          amplitude: amplitudeTopic && absoluteName(amplitudeTopic),
        };
    // A CameraInfo that is not there yet will come in its usual place.
    const usual = absoluteName(infoTopic ?? chosen.frames.replace(/[^/]*$/, 'camera_info'));
    const info = chosen.info ?? (hasCamera(options) || chosen.isCloud ? undefined : usual);
    const { frames, amplitude } = chosen;
    const tf = sharedTf([...new Set([frames, ...fellows])], (name) => tfOf(listing, name, options));
    const assembler = new FrameAssembler([{ ...chosen, info }], tf, options, patience);
    return { name: frames, assembler, newestOf: frames, bulky: [frames, amplitude] };
  };
}

/** `flag` is how the user chooses among several topics. */
export function objectFeed(options: ReadOptions, flag = '--topic'): FeedMaker<PlacedObservation> {
  const { topics: given = [], objectFrames = [] } = options;
  return (listing) => {
    let detections = given.map(absoluteName);
    if (listing && (given.length > 0 || objectFrames.length === 0)) {
      if (!areAllIn(listing, given)) return undefined;
      const candidates = candidatesOf(listing, 'detections', given);
      onlyOne(candidates, 'detections', flag);
      detections = candidates.map(({ name }) => name);
    }
    const names = [...detections, ...objectFrames];
    if (names.length === 0) return undefined;
    return {
      name: names.join(', '),
      assembler: new ObjectAssembler(
        { detections, tf: tfOf(listing, detections[0], options) },
        options,
        patience,
      ),
    };
  };
}
