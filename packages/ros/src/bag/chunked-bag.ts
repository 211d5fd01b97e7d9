// What ROS 1 bags and MCAP files share: a run of records, most of them chunks of more records, and
// an index at the end. A file that has lost its index is read from the front instead.
import { isScenewiseError } from '@scenewise/errors';
import { refuse } from '@scenewise/formats/frames';
import type { InputFile } from '@scenewise/plugin-api';
import { checkClaim } from './bag.js';
import type { Bag, Channel, RawMessage } from './bag.js';

export interface ChunkEntry {
  offset: number;
  /** The time of its first message. */
  start: number;
  /** The ids of the channels with messages in it; empty where that is not known. */
  channels: number[];
}

/** One format's records. Reading them fills `channels`. */
export interface Container {
  channels: Map<number, Channel>;
  firstRecord: number;
  /** Undefined when the file lacks its proper end; empty when it has no use for an index. */
  readIndex(): Promise<ChunkEntry[] | undefined>;
  /** The length of the record at the start of `bytes`; Infinity when they end too soon to tell. */
  lengthOf(bytes: Uint8Array): number;
  /** The records in a chunk, which may be cut short, and their full size. Undefined for others. */
  unpack(record: Uint8Array): Promise<{ records: Uint8Array; size: number }> | undefined;
  /** Takes in one whole record that is not a chunk. */
  read(record: Uint8Array): RawMessage | 'end' | undefined;
}

const readAhead = 1 << 18;
/** Messages that overlapping chunks may hold back before they are given up out of order. */
const maxHeldBytes = 1 << 26;

export async function openChunkedBag(file: InputFile, container: Container): Promise<Bag> {
  const index = await container.readIndex().catch(() => undefined);
  const messages = (topics: ReadonlySet<string>): AsyncIterable<RawMessage> =>
    index?.length
      ? readByIndex(file, container, index, topics)
      : readFromFront(file, container, index !== undefined, topics);
  let damage: unknown;
  if (!index?.length) {
    // With no topic wanted, the first step runs through the file and meets every channel.
    const scan = readFromFront(file, container, index !== undefined, new Set());
    await scan.next().catch((error: unknown) => (damage = error));
  }
  return { channels: [...container.channels.values()], damage, messages };
}

/** The whole records at the start of `bytes`. */
export function* splitRecords(container: Container, bytes: Uint8Array): Generator<Uint8Array> {
  for (let rest = bytes; rest.length > 0;) {
    const length = container.lengthOf(rest);
    if (length > rest.length) return;
    yield rest.subarray(0, length);
    rest = rest.subarray(length);
  }
}

function cutShort(file: InputFile): never {
  refuse(
    `The bag is cut short after ${file.size} bytes, or its recording was never closed. Everything before that was read.`,
  );
}

/** Bytes from `offset` on, which hold the whole record there unless the file ends first. */
async function readRecord(
  file: InputFile,
  container: Container,
  offset: number,
): Promise<Uint8Array> {
  const bytes = await file.read(offset, readAhead);
  const length = container.lengthOf(bytes);
  if (length === Infinity && offset + bytes.length === file.size) return bytes;
  if (length === Infinity) refuse(`The bag is damaged: the record at byte ${offset} has no end.`);
  checkClaim(`the record at byte ${offset}`, length);
  return length > bytes.length ? file.read(offset, length) : bytes;
}

/** What one record holds. Damage is thrown after what could be read. */
async function* contentsOf(
  file: InputFile,
  container: Container,
  record: Uint8Array,
  offset: number,
): AsyncGenerator<RawMessage | 'end'> {
  const isWhole = container.lengthOf(record) === record.length;
  let isSound = false;
  try {
    const chunk = await container.unpack(record);
    const { records, size } = chunk ?? { records: record, size: record.length };
    let read = 0;
    for (const inner of splitRecords(container, records)) {
      const content = container.read(inner);
      if (content) yield content;
      read += inner.length;
    }
    isSound = read === size;
  } catch (error) {
    // A RangeError is a field that lies outside its record.
    if (isScenewiseError(error) || !(error instanceof RangeError)) throw error;
  }
  if (!isWhole) cutShort(file);
  if (!isSound) {
    refuse(`The bag is damaged at byte ${offset}. Everything before that was read.`);
  }
}

async function* readFromFront(
  file: InputFile,
  container: Container,
  isClosed: boolean,
  topics: ReadonlySet<string>,
): AsyncGenerator<RawMessage> {
  let ahead: Uint8Array = new Uint8Array();
  for (let offset = container.firstRecord; offset < file.size;) {
    if (container.lengthOf(ahead) > ahead.length) ahead = await readRecord(file, container, offset);
    const record = ahead.subarray(0, container.lengthOf(ahead));
    for await (const content of contentsOf(file, container, record, offset)) {
      if (content === 'end') return isClosed ? undefined : cutShort(file);
      if (topics.has(content.channel.name)) yield content;
    }
    ahead = ahead.subarray(record.length);
    offset += record.length;
  }
  if (!isClosed) cutShort(file);
}

/** Chunks may overlap in time, so a message waits until no later chunk can come before it. */
async function* readByIndex(
  file: InputFile,
  container: Container,
  index: ChunkEntry[],
  topics: ReadonlySet<string>,
): AsyncGenerator<RawMessage> {
  const isWanted = (id: number): boolean => topics.has(container.channels.get(id)?.name ?? '');
  const chunks = index
    .filter(({ channels }) => channels.length === 0 || channels.some(isWanted))
    .sort((a, b) => a.start - b.start);
  let held: RawMessage[] = [];
  const release = (until: number): RawMessage[] => {
    const due = held.filter(({ time }) => time <= until).sort((a, b) => a.time - b.time);
    held = held.filter(({ time }) => time > until);
    return due;
  };
  try {
    for (const { offset, start } of chunks) {
      const heldBytes = held.reduce((sum, { data }) => sum + data.length, 0);
      yield* release(heldBytes > maxHeldBytes ? Infinity : start);
      const bytes = await readRecord(file, container, offset);
      for await (const content of contentsOf(
        file,
        container,
        bytes.subarray(0, container.lengthOf(bytes)),
        offset,
      )) {
        if (content !== 'end' && topics.has(content.channel.name)) held.push(content);
      }
    }
  } catch (error) {
    yield* release(Infinity);
    throw error;
  }
  yield* release(Infinity);
}
