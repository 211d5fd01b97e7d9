// The ROS bag format 2.0: http://wiki.ros.org/Bags/Format/2.0
// Not @foxglove/rosbag: it needs the index, so it gives no message of a bag whose recorder crashed.
import { decodeLeniently } from '@scenewise/formats';
import { refuse } from '@scenewise/formats/frames';
import type { InputFile } from '@scenewise/plugin-api';
import { checkClaim } from './bag.js';
import type { Bag, Channel, RawMessage } from './bag.js';
import { openChunkedBag, splitRecords } from './chunked-bag.js';
import type { ChunkEntry, Container } from './chunked-bag.js';
import { Cursor } from './cursor.js';
import { decompress } from './decompress.js';

const magic = '#ROSBAG V2.0\n';
const Op = { message: 2, chunk: 5, chunkInfo: 6, connection: 7 };
const equals = 0x3d;

/** A record's header: `name=value` fields. */
class Fields {
  readonly #values = new Map<string, Uint8Array>();

  constructor(bytes: Uint8Array) {
    for (const cursor = new Cursor(bytes); !cursor.atEnd;) {
      const field = cursor.block();
      let name = '';
      for (let at = 0; at < field.length && field[at] !== equals; at++)
        name += String.fromCharCode(field[at]);
      this.#values.set(name, field.subarray(name.length + 1));
    }
  }

  get op(): number | undefined {
    return this.#values.get('op')?.[0];
  }

  value(name: string): Cursor {
    return new Cursor(this.#values.get(name) ?? new Uint8Array());
  }

  text(name: string): string {
    return decodeLeniently(this.value(name).rest());
  }

  seconds(name: string): number {
    const value = this.value(name);
    return value.uint32() + value.uint32() / 1e9;
  }
}

function parse(record: Uint8Array): { fields: Fields; data: Uint8Array } {
  const cursor = new Cursor(record);
  return { fields: new Fields(cursor.block()), data: cursor.skip(4).rest() };
}

class Ros1Container implements Container {
  readonly channels = new Map<number, Channel>();
  readonly firstRecord = magic.length;
  readonly #file: InputFile;

  constructor(file: InputFile) {
    this.#file = file;
  }

  lengthOf(bytes: Uint8Array): number {
    if (bytes.length < 4) return Infinity;
    const dataStart = 8 + new Cursor(bytes).uint32();
    return dataStart > bytes.length
      ? Infinity
      : dataStart + new Cursor(bytes, dataStart - 4).uint32();
  }

  unpack(record: Uint8Array): ReturnType<Container['unpack']> {
    const { fields, data } = parse(record);
    if (fields.op !== Op.chunk) return undefined;
    const size = fields.value('size').uint32();
    return decompress(fields.text('compression'), data, size).then((records) => ({
      records,
      size,
    }));
  }

  read(record: Uint8Array): RawMessage | undefined {
    const { fields, data } = parse(record);
    if (fields.op !== Op.message && fields.op !== Op.connection) return undefined;
    const id = fields.value('conn').uint32();
    const channel = this.channels.get(id);
    if (fields.op === Op.message) return channel && { channel, time: fields.seconds('time'), data };
    if (channel) return undefined;
    const connection = new Fields(data);
    const [type, definition] = [connection.text('type'), connection.text('message_definition')];
    this.channels.set(id, { name: fields.text('topic'), type, encoding: 'ros1', definition });
    return undefined;
  }

  async readIndex(): Promise<ChunkEntry[] | undefined> {
    const header = parse(await this.#file.read(this.firstRecord, 4096)).fields;
    const start = header.value('index_pos').uint64();
    if (start === 0 || start > this.#file.size) return undefined;
    checkClaim('the index', this.#file.size - start);
    const chunks: ChunkEntry[] = [];
    for (const record of splitRecords(this, await this.#file.read(start))) {
      this.read(record);
      const { fields, data } = parse(record);
      if (fields.op !== Op.chunkInfo) continue;
      const channels = Array.from({ length: data.length >> 3 }, (_, i) =>
        new Cursor(data, 8 * i).uint32(),
      );
      chunks.push({
        offset: fields.value('chunk_pos').uint64(),
        start: fields.seconds('start_time'),
        channels,
      });
    }
    return chunks.length === header.value('chunk_count').uint32() ? chunks : undefined;
  }
}

export async function openRos1Bag(file: InputFile): Promise<Bag> {
  if (decodeLeniently(await file.read(0, magic.length)) !== magic) {
    refuse(
      'Only version 2.0 of the ROS 1 bag format can be read. `rosbag fix` converts older ones.',
    );
  }
  return openChunkedBag(file, new Ros1Container(file));
}
