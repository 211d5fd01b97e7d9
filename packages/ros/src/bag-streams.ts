import { isScenewiseError, quote } from '@scenewise/errors';
import { refuse } from '@scenewise/formats/frames';
import type { Observation, ReadOptions } from '@scenewise/plugin-api';
import type { Assembler } from './assembler.js';
import type { Bag } from './bag/bag.js';
import { decodeMessage } from './bag/decode.js';
import { loadZstd } from './bag/decompress.js';
import type { CameraTopics } from './camera-frames.js';
import { chooseCamera, chooseCameras, sharedTf } from './cameras.js';
import { FrameAssembler } from './frame-assembler.js';
import type { CameraOptions, PlacedFrame } from './frame-assembler.js';
import { zstdFormat } from './zstd-image.js';
import { firstLinks, lookAhead } from './look-ahead.js';
import { ObjectAssembler } from './object-assembler.js';
import { firstMessage, survey } from './survey.js';
import {
  candidatesOf,
  carriesFrames,
  carriesObjects,
  describeTopics,
  hasCamera,
  listed,
  onlyOne,
  tfTopicsOf,
  Type,
} from './topics.js';

/** Seconds of the recording for which a message waits for its tf, CameraInfo or amplitude. */
const patience = 1;

/** The depth frames of a bag, each with its camera, and its mount where tf has it. */
export async function* readBagFrames(
  bag: Bag,
  options: CameraOptions = {},
): AsyncGenerator<PlacedFrame> {
  const { seen, explain } = await survey(
    bag,
    (topic) => carriesFrames(topic) || topic.type === Type.info,
  );
  const chosen = explain(() =>
    options.severalCameras ? chooseCameras(seen, options) : [chooseCamera(seen, options)],
  );
  const cameras: CameraTopics[] = [];
  for (const topics of chosen) {
    if (!topics.info && !topics.isCloud && !hasCamera(options)) {
      explain(() =>
        refuse(
          `${topics.frames} has no CameraInfo beside it. Name its topic with --info-topic, or give a calibration with --camera.`,
        ),
      );
    }
    const depthScale = options.depthScale ?? (await realSenseDepthUnits(bag, topics.frames));
    cameras.push({ ...topics, depthScale });
  }
  const names = cameras.map(({ frames }) => frames);
  const tf = sharedTf(names, (name) => tfTopicsOf(seen, name, options));
  const assembler = new FrameAssembler(cameras, tf, options, patience);
  // A calibration that was recorded late also holds for the frames before it.
  for (const { name, first } of seen) if (first) assembler.push(name, first, 0);
  const sensors = seen.flatMap(({ name, frameId }) => (names.includes(name) && frameId) || []);
  for (const [topic, message] of await firstLinks(bag, tf, sensors, options))
    assembler.push(topic, message, 0);
  if (seen.some(({ encoding }) => encoding?.startsWith(zstdFormat))) await loadZstd();
  yield* assemble(bag, assembler);
}

/** The objects in a bag, from a detector's messages or from tf frames, in one fixed frame. */
export async function* readBagObservations(
  bag: Bag,
  options: ReadOptions = {},
): AsyncGenerator<Observation> {
  const { objectFrames = [] } = options;
  const { seen, explain } = await survey(bag, carriesObjects);
  const candidates =
    objectFrames.length > 0 ? [] : explain(() => candidatesOf(seen, 'detections', options.topics));
  onlyOne(candidates, 'detections', '--topic');
  const detections = candidates.map(({ name }) => name);
  const topics = { detections, tf: tfTopicsOf(seen, detections[0], options) };
  const ahead = await lookAhead(bag, topics, options, patience);
  const fixedFrame = options.fixedFrame ?? ahead.fixedFrame;
  const assembler = new ObjectAssembler(topics, { ...options, fixedFrame }, patience);
  assembler.givesOrientations = ahead.givesOrientations;
  for (const [topic, message] of ahead.statics) assembler.push(topic, message, 0);
  let count = 0;
  for await (const observation of assemble(bag, assembler)) {
    count++;
    yield observation;
  }
  if (count > 0) return;
  // Objects that never move are published once, as static frames.
  const still = assembler.snapshot(0);
  if (still) {
    yield { ...still, time: undefined };
    return;
  }

  const frames = listed(assembler.tf.frames);
  if (candidates.length > 0 || objectFrames.length > 0) {
    const what = candidates.at(0)?.name ?? `the frames ${quote(objectFrames.join())}`;
    refuse(
      `tf places no object of ${what} in ${options.fixedFrame ? quote(options.fixedFrame) : 'its root frame'}. Its frames are ${frames || 'none'}.`,
    );
  }
  const advice =
    frames && ` If some of the tf frames ${frames} are objects, name them with --object-frames.`;
  explain(() =>
    refuse(
      `No ${options.topics?.length ? 'chosen ' : ''}topic holds a Detection3DArray, fiducials, AprilTags or a PoseArray. ${describeTopics(seen)}${advice}`,
    ),
  );
}

async function* assemble<Result>(bag: Bag, assembler: Assembler<Result>): AsyncGenerator<Result> {
  function* due(now: number): Generator<Result> {
    for (const build of assembler.take(now)) {
      const result = build();
      if (result) yield result;
    }
  }
  const messages = bag.messages(assembler.topics)[Symbol.asyncIterator]();
  try {
    for (;;) {
      let now: number;
      try {
        const next = await messages.next();
        if (next.done) break;
        now = next.value.time;
        assembler.push(next.value.channel.name, decodeMessage(next.value), now);
      } catch (error) {
        // What is still waiting came before the damage.
        yield* untilFault(due(Infinity));
        throw error;
      }
      yield* due(now);
    }
  } finally {
    await messages.return?.();
  }
  yield* due(Infinity);
}

/** A frame may lack its camera only because the bag is damaged, and that is the fault to name. */
function* untilFault<Result>(results: Iterable<Result>): Generator<Result> {
  try {
    yield* results;
  } catch (error) {
    if (!isScenewiseError(error)) throw error;
  }
}

/** librealsense's own recordings state their metres per count, which is not always a millimetre. */
async function realSenseDepthUnits(bag: Bag, depthTopic: string): Promise<number | undefined> {
  const topic = depthTopic.replace(/Depth_\d+\/image\/data$/, 'option/Depth Units/value');
  if (topic === depthTopic || !bag.channels.some(({ name }) => name === topic)) return undefined;
  const message = (await firstMessage(bag, topic)) as { data: unknown } | undefined;
  return message && Number(Number(message.data).toPrecision(6));
}
