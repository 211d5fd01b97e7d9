import { isRecord, isScenewiseError, locate, quote, ScenewiseError } from '@scenewise/errors';
import { findInputs, frameReaders, headBytes, openInput } from '@scenewise/formats';
import { poseReaders, withTypes, stemOf } from '@scenewise/formats';
import type { FileTree, InputKind } from '@scenewise/formats';
import { definePlugin } from '@scenewise/plugin-api';
import { blaming, pluginBreach, pluginCrash } from '@scenewise/plugin-api/host';
import type {
  Configured,
  InputFile,
  Observation,
  Reader,
  ReadOptions,
  Recording,
  SourceFrame,
} from '@scenewise/plugin-api';
import type { Registry } from '@scenewise/registry';
import { bagReaders } from '@scenewise/ros/readers';
import { unlessStalled, watched } from './stall.js';
import type { Watch } from './stall.js';

/** The built-in readers. Of those that accept a file, the one registered last reads it. */
export const formatsPlugin = definePlugin({
  name: 'formats',
  apiVersion: 1,
  readers: { ...poseReaders, ...frameReaders, ...bagReaders },
});

/** For a file such as a bag, `scene` is by default the file's name without its ending. */
export type RecordingOptions = ReadOptions;

/** Files of any registered format. `openFile` and `inputFile` make the argument. Errors name it. */
export interface Inputs {
  /** Whether a reader of frames accepts the file. */
  holdsFrames(file: InputFile): Promise<boolean>;
  /** Whether the reader of bags, or a plugin's, takes the file for input of that kind. */
  claims(file: InputFile, kind: InputKind): Promise<boolean>;
  readFrames(file: InputFile, options?: ReadOptions): AsyncGenerator<SourceFrame>;
  readObservations(file: InputFile, options?: ReadOptions): AsyncGenerator<Observation>;
  readRecording(file: InputFile, options?: RecordingOptions): Promise<Recording>;
  /** The paths, with each folder replaced by the files and bags of that kind in it. */
  findInputs(
    tree: FileTree,
    paths: readonly string[],
    kind: InputKind,
    options?: Pick<ReadOptions, 'onWarning'>,
  ): Promise<string[]>;
  /** One recording for each file or bag that the paths name or hold. Each is a demonstration. */
  readRecordings(
    tree: FileTree,
    paths: readonly string[],
    options?: RecordingOptions,
  ): Promise<Recording[]>;
}

/** It takes any file that no other reader does, so that it accepts one says nothing. */
const fallbackReader = 'formats/poses';

/** What each stream holds, and the least that its items must be. */
const streams = {
  frames: { content: 'depth frames', item: 'objects with a "frame"', key: 'frame' },
  observations: {
    content: 'object poses',
    item: 'objects with a list of "objects"',
    key: 'objects',
  },
};

export async function collect<Item>(stream: AsyncIterable<Item>): Promise<Item[]> {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

export function createInputs(registry: Registry): Inputs {
  let readers: Configured<Reader>[] | undefined;

  async function readerOf(file: InputFile): Promise<Configured<Reader>> {
    readers ??= registry.list('readers').map(({ name }) => registry.create('readers', name));
    const head = await file.read(0, headBytes);
    const accepts = (reader: Configured<Reader>): boolean =>
      blaming(reader, file.name, () => reader.product.accepts(file.name, head));
    return readers.findLast(accepts) ?? readers[0];
  }

  function wrongKind(
    file: InputFile,
    { name }: Configured<Reader>,
    kind: keyof typeof streams,
  ): ScenewiseError {
    const able = readers
      ?.filter(({ product }) => kind in product)
      .map((reader) => shortName(reader.name));
    const format = name === fallbackReader ? 'This' : `This ${shortName(name)} file`;
    const message = `${format} holds no ${streams[kind].content}. Those come from these readers: ${able?.join(', ') ?? ''}.`;
    return new ScenewiseError('invalid-input', file.size === 0 ? 'The file is empty.' : message);
  }

  async function* stream<Item>(
    file: InputFile,
    kind: keyof typeof streams,
    options: ReadOptions = {},
  ): AsyncGenerator<Item> {
    const reader = await readerOf(file);
    const { item: expected, key } = streams[kind];
    try {
      const items = blaming<AsyncIterable<unknown> | undefined>(reader, file.name, () =>
        reader.product[kind]?.(file, options),
      );
      if (!items) throw wrongKind(file, reader, kind);
      for await (const item of watched(items, watchOf(reader, file, options))) {
        if (!isRecord(item) || !item[key])
          throw pluginBreach(reader.name, `its ${kind}`, item, expected);
        yield item as Item;
      }
    } catch (error) {
      throw blame(reader, file, error);
    }
  }

  const inputs: Inputs = {
    holdsFrames: async (file) => 'frames' in (await readerOf(file)).product,
    async claims(file, kind) {
      const { name, product } = await readerOf(file);
      if (name === fallbackReader || Object.hasOwn(frameReaders, shortName(name))) return false;
      return kind === 'frames'
        ? 'frames' in product
        : 'observations' in product || 'recording' in product;
    },
    findInputs: (tree, paths, kind, { onWarning } = {}) =>
      findInputs(tree, paths, kind, {
        onWarning,
        accepts: async (path) => inputs.claims(await tree.open(path), kind),
      }),
    async readRecordings(tree, paths, options) {
      const recordings = [];
      for (const path of await inputs.findInputs(tree, paths, 'poses', options))
        recordings.push(await inputs.readRecording(await openInput(tree, path), options));
      return recordings;
    },
    readFrames: (file, options) => stream(file, 'frames', options),
    readObservations: (file, options) => stream(file, 'observations', options),
    async readRecording(file, options = {}) {
      const reader = await readerOf(file);
      try {
        const recording = reader.product.recording?.(file, options);
        if (recording) return await unlessStalled(recording, watchOf(reader, file, options));
      } catch (error) {
        throw blame(reader, file, error);
      }
      const scene = options.scene ?? stemOf(file.name);
      const steps = await collect(stream<Observation>(file, 'observations', options));
      return steps.map((step) => ({ scene, ...withTypes(step) }));
    },
  };
  return inputs;
}

/** A reader may wait for a camera, so a long wait is only told of. Ours wait for nothing but the disk. */
function watchOf({ name }: Configured<Reader>, file: InputFile, { onWarning }: ReadOptions): Watch {
  const onLong = (seconds: number): void =>
    onWarning?.(`The extension ${quote(name)} has not answered on ${file.name} for ${seconds} s.`);
  return {
    stalled: () => new Error('it waits for something that can never happen.'),
    onLong: name === shortName(name) ? onLong : undefined,
  };
}

const shortName = (reader: string): string => reader.replace(/^formats\//, '');

function blame({ name }: Configured<Reader>, file: InputFile, error: unknown): unknown {
  if (!isScenewiseError(error)) return pluginCrash(name, file.name, error);
  return error.code === 'io' ? error : locate(file.name, error);
}
