import type { Observation, ReadOptions, SourceFrame } from '@scenewise/plugin-api';
import type { Assembler } from '../assembler.js';
import type { Topic } from '../bag/bag.js';
import { FrameAssembler } from '../frame-assembler.js';
import { ObjectAssembler } from '../object-assembler.js';
import { candidatesOf, chooseFrameTopics, onlyOne, tfTopicsOf, Type } from '../topics.js';
import type { FrameTopics } from '../topics.js';

/** The topics that one job listens to, and what joins their messages. */
export interface Feed<Result> {
  /** The topics to name in messages. */
  name: string;
  assembler: Assembler<Result>;
  /** The topic of which only the newest message counts. */
  newestOf?: string;
}

/** Makes a feed from the server's topics, where it tells them. Undefined while they are lacking. */
export type FeedMaker<Result> = (topics: Topic[] | undefined) => Feed<Result> | undefined;

/** Seconds for which a live message waits for its tf, CameraInfo or amplitude. */
const PATIENCE = 0.3;

/** These may be published later than we look. */
export const USUAL_TF: Topic[] = ['/tf', '/tf_static'].map((name) => ({ name, type: Type.tf }));

const absolute = (name: string): string => name.replace(/^\/?/, '/');

function areAllIn(topics: Topic[], names: readonly (string | undefined)[]): boolean {
  return names.every(
    (name) => name === undefined || topics.some((topic) => topic.name === absolute(name)),
  );
}

function tfOf(topics: Topic[] = []): string[] {
  return [...new Set(tfTopicsOf([...USUAL_TF, ...topics]))];
}

export function frameFeed(options: ReadOptions): FeedMaker<SourceFrame> {
  const { topics: given = [], infoTopic, amplitudeTopic, camera } = options;
  return (listing) => {
    const isThere = listing
      ? areAllIn(listing, [...given, infoTopic, amplitudeTopic]) &&
        candidatesOf(listing, 'frames', given).length > 0
      : given.length > 0;
    if (!isThere) return undefined;
    const chosen: Omit<FrameTopics, 'tf'> = listing
      ? chooseFrameTopics(listing, options)
      : { frames: absolute(given[0]), amplitude: amplitudeTopic && absolute(amplitudeTopic) };
    // A CameraInfo that is not there yet will come in its usual place.
    const usual = absolute(infoTopic ?? chosen.frames.replace(/[^/]*$/, 'camera_info'));
    const info = chosen.info ?? (camera || chosen.isCloud ? undefined : usual);
    const assembler = new FrameAssembler({ ...chosen, info, tf: tfOf(listing) }, options, PATIENCE);
    return { name: chosen.frames, assembler, newestOf: chosen.frames };
  };
}

/** `flag` is how the user chooses among several topics. */
export function objectFeed(options: ReadOptions, flag = '--topic'): FeedMaker<Observation> {
  const { topics: given = [], objectFrames = [] } = options;
  return (listing) => {
    let detections = given.map(absolute);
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
      assembler: new ObjectAssembler({ detections, tf: tfOf(listing) }, options, PATIENCE),
    };
  };
}
