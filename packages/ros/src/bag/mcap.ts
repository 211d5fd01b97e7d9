// The MCAP format: https://mcap.dev/spec
// @mcap/core only writes here: its readers drop a crashed file's torn chunk, or refuse the whole file.
import { crc32 } from '@scenewise/formats/frames';
import type { InputFile } from '@scenewise/plugin-api';
import { checkClaim, shortType } from './bag.js';
import type { Bag, Channel, RawMessage } from './bag.js';
import { openChunkedBag, splitRecords } from './chunked-bag.js';
import type { ChunkEntry, Container } from './chunked-bag.js';
import { Cursor } from './cursor.js';
import { decompress } from './decompress.js';

const magic = [0x89, 0x4d, 0x43, 0x41, 0x50, 0x30, 0x0d, 0x0a];
const Op = { footer: 2, schema: 3, channel: 4, message: 5, chunk: 6, chunkIndex: 8, dataEnd: 15 };
/** A record starts with its opcode and the length of its content. */
const content = 9;
const footerBytes = content + 20;

class McapContainer implements Container {
  readonly channels = new Map<number, Channel>();
  readonly firstRecord = magic.length;
  readonly #schemas = new Map<number, { type: string; definition: string }>();
  readonly #file: InputFile;

  constructor(file: InputFile) {
    this.#file = file;
  }

  lengthOf(bytes: Uint8Array): number {
    return bytes.length < content ? Infinity : content + new Cursor(bytes, 1).uint64();
  }

  unpack(record: Uint8Array): ReturnType<Container['unpack']> {
    if (record[0] !== Op.chunk) return undefined;
    const cursor = new Cursor(record, content + 16);
    const [size, checksum, method] = [cursor.uint64(), cursor.uint32(), cursor.text()];
    const packedSize = cursor.uint64();
    return decompress(method, cursor.rest().subarray(0, packedSize), size).then((records) => {
      const isAltered = checksum !== 0 && records.length === size && crc32(records) !== checksum;
      return { records: isAltered ? new Uint8Array() : records, size };
    });
  }

  read(record: Uint8Array): RawMessage | 'end' | undefined {
    const cursor = new Cursor(record, content);
    switch (record[0]) {
      case Op.message: {
        const channel = this.channels.get(cursor.uint16());
        const time = cursor.skip(4).uint64() / 1e9;
        return channel && { channel, time, data: cursor.skip(8).rest() };
      }
      case Op.schema: {
        const [id, name, language, text] = [
          cursor.uint16(),
          cursor.text(),
          cursor.text(),
          cursor.text(),
        ];
        this.#schemas.set(id, {
          type: shortType(name),
          definition: /^ros[12]msg$/.test(language) ? text : '',
        });
        return undefined;
      }
      case Op.channel: {
        const [id, schemaId, name, encoding] = [
          cursor.uint16(),
          cursor.uint16(),
          cursor.text(),
          cursor.text(),
        ];
        const schema = this.#schemas.get(schemaId) ?? { type: 'no schema', definition: '' };
        if (!this.channels.has(id)) this.channels.set(id, { name, encoding, ...schema });
        return undefined;
      }
      default:
        return record[0] === Op.dataEnd || record[0] === Op.footer ? 'end' : undefined;
    }
  }

  async readIndex(): Promise<ChunkEntry[] | undefined> {
    const footerStart = this.#file.size - footerBytes - magic.length;
    const end = await this.#file.read(Math.max(footerStart, 0));
    if (!magic.every((byte, at) => end[footerBytes + at] === byte)) return undefined;
    const start = new Cursor(end, content).uint64();
    if (start === 0 || start > footerStart) return [];
    checkClaim('the summary', footerStart - start);

    const summary = [...splitRecords(this, await this.#file.read(start, footerStart - start))];
    const ofKind = (op: number): Uint8Array[] => summary.filter((record) => record[0] === op);
    // The summary may leave out the schemas or the channels, and is then of no use.
    if (ofKind(Op.schema).length === 0 || ofKind(Op.channel).length === 0) return [];
    for (const record of [...ofKind(Op.schema), ...ofKind(Op.channel)]) this.read(record);
    return ofKind(Op.chunkIndex).map((record) => {
      const cursor = new Cursor(record, content);
      const [time, offset, offsets] = [
        cursor.uint64(),
        cursor.skip(8).uint64(),
        cursor.skip(8).block(),
      ];
      const channels = Array.from({ length: offsets.length / 10 }, (_, i) =>
        new Cursor(offsets, 10 * i).uint16(),
      );
      return { offset, start: time / 1e9, channels };
    });
  }
}

export function openMcap(file: InputFile): Promise<Bag> {
  return openChunkedBag(file, new McapContainer(file));
}
