import { locate } from '@scenewise/errors';
import { inputFile } from '@scenewise/formats';
import { parseYaml, refuse } from '@scenewise/formats/frames';
import type { InputFile } from '@scenewise/plugin-api';
import { maxRecordBytes, maxWholeBytes } from './bag.js';
import type { Bag, Channel, RawMessage } from './bag.js';
import { decompressZstd, isZstd } from './decompress.js';
import { bagFormatOf } from './formats.js';
import { openMcap } from './mcap.js';
import { openRos1Bag } from './ros1.js';

/** Opens a ROS 1 bag, an MCAP or SQLite file, or the `metadata.yaml` of a ROS 2 bag's folder. */
export async function openBag(file: InputFile): Promise<Bag> {
  const bag = await ((await formatOf(file)) === 'folder' ? openFolder(file) : openStorage(file));
  return { ...bag, messages: (topics) => unpacked(bag.messages(topics)) };
}

/** rosbag2 can compress each message by itself. */
async function* unpacked(messages: AsyncIterable<RawMessage>): AsyncGenerator<RawMessage> {
  for await (const message of messages) {
    const { channel, data } = message;
    if (channel.encoding !== 'cdr' || !isZstd(data)) yield message;
    else yield { ...message, data: (await decompressZstd(data, maxRecordBytes)).bytes };
  }
}

async function formatOf(file: InputFile): Promise<ReturnType<typeof bagFormatOf>> {
  return bagFormatOf(file.name, await file.read(0, 4096));
}

async function openStorage(file: InputFile): Promise<Bag> {
  const format = await formatOf(file);
  if (format === 'ros1') return openRos1Bag(file);
  if (format === 'mcap') return openMcap(file);
  if (format === 'sqlite') return (await import('./sqlite.js')).openSqliteBag(file);
  if (format !== 'zstd') refuse('This is not a ROS bag, an MCAP file or a ROS 2 SQLite bag.');
  const content =
    file.size > maxWholeBytes ? undefined : await decompressZstd(await file.read(), maxWholeBytes);
  if (content?.whole)
    return openStorage(inputFile(file.name.replace(/\.zstd$/, ''), content.bytes));
  refuse(
    `This compressed file is damaged, or holds more than ${maxWholeBytes} bytes. Unpack it with unzstd.`,
  );
}

/** A recording that was split into files reads as one. Only one of them is open at a time. */
async function openFolder(metadata: InputFile): Promise<Bag> {
  const names = partNames(await metadata.read());
  const openPart = async (name: string): Promise<Bag> => {
    const file = (await metadata.sibling(name)) ?? refuse(`The bag's file ${name} is missing.`);
    return openStorage(file).catch((error: unknown) => {
      throw locate(name, error);
    });
  };
  if (names.length === 1) return openPart(names[0]);

  const channels: Channel[] = [];
  let damage: unknown;
  for (const name of names) {
    try {
      const part = await openPart(name);
      channels.push(...part.channels);
      damage ??= part.damage;
      part.close?.();
    } catch (error) {
      damage ??= error;
    }
  }
  return {
    channels,
    damage,
    async *messages(topics) {
      for (const name of names)
        yield* closing(await openPart(name), (part) => part.messages(topics));
    },
  };
}

/** What `read` gives of a bag, which is closed afterwards. */
export async function* closing<Item>(
  bag: Bag,
  read: (bag: Bag) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  try {
    yield* read(bag);
  } finally {
    bag.close?.();
  }
}

function partNames(bytes: Uint8Array): string[] {
  type Metadata = { rosbag2_bagfile_information?: { relative_file_paths?: unknown } } | undefined;
  const paths = (parseYaml(bytes) as Metadata)?.rosbag2_bagfile_information?.relative_file_paths;
  if (!Array.isArray(paths) || paths.length === 0) refuse('The metadata lists no files.');
  // Early releases put the folder's own name in front.
  return paths.map((path) => String(path).replace(/^.*[/\\]/, ''));
}
