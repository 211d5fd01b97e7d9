import { deepStrictEqual } from 'node:assert';
import { McapWriter, TempBuffer } from '@mcap/core';
import { isScenewiseError } from '@scenewise/errors';
import { inputFile } from '@scenewise/formats';
import { Random } from '@scenewise/simulator';
import { describe, expect, it } from 'vitest';
import { bagBytes, collect, openBytes, salvage } from '../bags.fixture.js';
import { openBag, readBagFrames } from '../index.js';
import { decompress } from './decompress.js';

const files = [
  'plain.bag',
  'bz2.bag',
  'lz4.bag',
  'mcap/mcap.mcap',
  'mcap-lz4/mcap-lz4.mcap',
  'mcap-zstd/mcap-zstd.mcap',
  'sqlite/sqlite.db3',
];
const framesIn = (bytes) => salvage(async () => readBagFrames(await openBytes(bytes, 'test.db3')));

describe.each(files)('%s', (name) => {
  const bytes = bagBytes(name);

  it('gives what it holds when cut short, then says so', async () => {
    const whole = (await framesIn(bytes)).items.map(({ frame }) => frame.values);
    const counts = [];
    for (let part = 1; part <= 20; part++) {
      const { items, error } = await framesIn(
        bytes.subarray(0, Math.floor((bytes.length * part) / 20) - 3),
      );
      expect(error?.message).toMatch(/cut short/);
      // Node compares typed arrays as bytes, where `toEqual` lists the key of every pixel.
      deepStrictEqual(
        items.map(({ frame }) => frame.values),
        whole.slice(0, items.length),
      );
      counts.push(items.length);
    }
    expect(counts).toEqual(counts.toSorted());
    expect(counts.at(-1)).toBeGreaterThanOrEqual(3);
    // The zstd file is one block, which is whole or lost.
    if (!name.includes('zstd')) expect(counts.some((count) => count > 0 && count < 4)).toBe(true);
  });

  it('never fails but with a clear error when bytes are changed', async () => {
    const random = new Random(1);
    for (let run = 0; run < 40; run++) {
      const changed = bytes.slice();
      for (let i = 0; i < 8; i++)
        changed[random.index(bytes.length)] = random.pick([0, 255, random.index(256)]);
      const { error } = await framesIn(changed);
      expect(!error || isScenewiseError(error), error?.stack).toBe(true);
    }
  });
});

describe('absurd sizes', () => {
  const patched = (name, marker, distance) => {
    const bytes = Buffer.from(bagBytes(name));
    bytes.writeUInt32LE(0xf0000000, bytes.indexOf(marker) + distance);
    return bytes;
  };

  it.each([
    patched('lz4.bag', 'size=', 5),
    patched('mcap-zstd/mcap-zstd.mcap', '\x04\0\0\0zstd', -8),
    patched('mcap/mcap.mcap', 'MCAP', 12).subarray(0, -1),
  ])('are refused %#', async (bytes) => {
    expect((await framesIn(bytes)).error?.message).toMatch(/claims \d+ bytes, and the limit is/);
  });

  it('refuses a SQLite bag above its limit without reading it', async () => {
    const file = { ...inputFile('big.db3', bagBytes('sqlite/sqlite.db3')), size: 3e9 };
    await expect(openBag(file)).rejects.toThrow(/read whole, up to 1073741824 bytes/);
  });

  it('stops a zstd or LZ4 bomb at the size that its chunk claims', async () => {
    const runOf128k = [0x02, 0x00, 0x10, 7];
    const zstd = Uint8Array.from([
      0x28,
      0xb5,
      0x2f,
      0xfd,
      0,
      0x38,
      ...Array(100_000).fill(runOf128k).flat(),
    ]);
    expect(await decompress('zstd', zstd, 300_000)).toHaveLength(2 * 131_072);
    const lz4 = Uint8Array.from([
      4,
      0x22,
      0x4d,
      0x18,
      0x40,
      0x70,
      0,
      0,
      0,
      1,
      0,
      0x1f,
      7,
      1,
      0,
      ...Array(65_531).fill(255),
      0,
    ]);
    expect(await decompress('lz4', lz4, 1000)).toHaveLength(1);
  });
});

describe('MCAP, as its own library writes it', () => {
  async function write(options) {
    const writable = new TempBuffer();
    const writer = new McapWriter({ writable, chunkSize: 200, ...options });
    await writer.start({ library: '', profile: 'ros2' });
    const schemaId = await writer.registerSchema({
      name: 'a/msg/B',
      encoding: 'ros2msg',
      data: new Uint8Array(),
    });
    for (const [topic, first] of [
      ['/even', 0],
      ['/odd', 1],
    ]) {
      const channelId = await writer.registerChannel({
        topic,
        schemaId,
        messageEncoding: 'cdr',
        metadata: new Map(),
      });
      for (let time = first; time < 20; time += 2) {
        await writer.addMessage({
          channelId,
          sequence: 0,
          logTime: BigInt(time * 1e9),
          publishTime: 0n,
          data: new Uint8Array(40).fill(time + 100),
        });
      }
    }
    await writer.end();
    return writable.get();
  }
  const times = async (bytes) =>
    (await collect((await openBytes(bytes)).messages(new Set(['/even', '/odd'])))).map(
      ({ time }) => time,
    );

  it('is put in order of time across chunks', async () => {
    expect(await times(await write({}))).toEqual([...Array(20).keys()]);
  });

  it.each([
    { useChunks: false },
    { useChunkIndex: false },
    { useMessageIndex: false },
    { repeatChannels: false, repeatSchemas: false },
  ])('is read with %j', async (options) => {
    expect(await times(await write(options))).toHaveLength(20);
  });

  it("fails a chunk's checksum", async () => {
    const bytes = Buffer.from(await write({}));
    bytes[bytes.indexOf(Buffer.alloc(40, 112))]++;
    await expect(times(bytes)).rejects.toThrow(/damaged at byte \d+/);
  });
});

it('reads a split recording as one, and names a part that is missing', async () => {
  const metadata = new TextEncoder().encode(
    'rosbag2_bagfile_information:\n  relative_file_paths: [old/a.mcap, b.mcap, c.mcap]',
  );
  const parts = {
    'a.mcap': bagBytes('mcap/mcap.mcap'),
    'b.mcap': bagBytes('mcap-lz4/mcap-lz4.mcap'),
  };
  const { items, error } = await salvage(async () =>
    readBagFrames(await openBag(inputFile('metadata.yaml', metadata, parts))),
  );
  expect([items.length, error?.message]).toEqual([8, "The bag's file c.mcap is missing."]);
});
