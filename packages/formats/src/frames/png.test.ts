import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { openPng } from './png-decoder.js';
import {
  readDepthPng,
  readIgnoreMaskPng,
  readLabelPng,
  writeDepthPng,
  writeMaskPng,
  writeRgbPng,
} from './png.js';

const size = { width: 13, height: 9 };
const camera = { ...size, fx: 10, fy: 10, cx: 6, cy: 4 };
const counts = new Uint16Array(13 * 9).map((_, i) => i * 7919);
const depthPng = encode({ ...size, data: counts, channels: 1, depth: 16 });

function assemble(width, height, bits, rows, colourType = 0) {
  const word = (value) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    depthPng.subarray(0, 8),
    chunk(
      'IHDR',
      Buffer.concat([word(width), word(height), Buffer.from([bits, colourType, 0, 0, 0])]),
    ),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

describe('decoding', () => {
  it('agrees with fast-png for any size, kind of pixel and mix of row filters', () => {
    const kinds = fc.constantFrom([0, 1], [4, 2], [2, 3], [6, 4]);
    const sides = fc.integer({ min: 1, max: 50 });
    const agrees = ([colourType, channels], bits, width, height, seed) => {
      const stride = (width * channels * bits) / 8 + 1;
      // Small steps make the ties between neighbours that Paeth's filter has rules for.
      const levels = seed % 2 ? 256 : 3;
      const rows = new Uint8Array(stride * height).map(
        (_, i) => Math.abs(Math.sin(i + seed) * 1e6) % (i % stride ? levels : 5),
      );
      const bytes = assemble(width, height, bits, rows, colourType);
      expect(openPng(bytes).samples().join()).toBe(decode(bytes).data.join());
    };
    fc.assert(fc.property(kinds, fc.constantFrom(8, 16), sides, sides, fc.nat(1e6), agrees), {
      seed: 1,
      numRuns: 200,
    });
  });

  it.each([1, 3])('reads interlaced images of %i channels', (channels) => {
    const data = new Uint8Array(counts.length * channels).map((_, i) => i * 7919);
    const bytes = encode({ ...size, data, channels }, { interlace: 'Adam7' });
    expect(openPng(bytes).samples()).toEqual(data);
  });

  it('unpacks the two-bit labels that optimisers write', () => {
    const bytes = assemble(5, 1, 2, new Uint8Array([0, 0b00011011, 0b10000000]));
    expect([...readLabelPng(bytes).values]).toEqual([0, 1, 2, 3, 2]);
  });

  it.each([
    [depthPng.subarray(0, 100), /cut short after 100 bytes/],
    [depthPng.with(60, depthPng[60] ^ 1), /fails its checksum/],
    [assemble(1e6, 1e6, 16, new Uint8Array(9)), /1000000x1000000 is impossible/],
    [assemble(1e6, 1, 16, new Uint8Array(9)), /1000000 pixels wide/],
    [assemble(1, 1, 16, Uint8Array.of(5, 0, 0)), /unknown filter 5/],
    [assemble(13, 9, 16, new Uint8Array(2e7)), /does not match the size/],
    [assemble(13, 9, 16, new Uint8Array(20)), /does not match the size/],
    [encode({ ...size, data: new Uint8Array(counts), channels: 1 }), /an 8-bit grey image/],
    [writeRgbPng(size, new Uint8Array(13 * 9 * 3)), /colour image, but depth must be 16-bit grey/],
  ])('refuses a bad file %#', (bytes, message) => {
    expect(() => readDepthPng(bytes, { camera })).toThrow(message);
  });
});

describe('depth', () => {
  it('needs a camera of its own size', () => {
    expect(readDepthPng(depthPng, { camera })).toEqual({
      kind: 'depth',
      ...size,
      values: counts,
      camera,
    });
    expect(() => readDepthPng(depthPng, {})).toThrow(/intrinsics.*--camera/);
    expect(() => readDepthPng(depthPng, { camera: { ...camera, width: 26 } })).toThrow(
      /13x9.*26x9/,
    );
  });

  it('is written in millimetres, with 0 for what has no count', () => {
    const values = new Float32Array([1.2344, NaN, Infinity, -1, 70]);
    const bytes = writeDepthPng({ kind: 'depth', width: 5, height: 1, values, camera });
    expect([...decode(bytes).data]).toEqual([1234, 0, 0, 0, 0]);
  });
});

it('writes a colour picture that another library reads', () => {
  const rgb = new Uint8Array(13 * 9 * 3).map((_, i) => i * 7);
  expect(decode(writeRgbPng(size, rgb), { checkCrc: true })).toMatchObject({ ...size, data: rgb });
});

describe('masks', () => {
  it('read back as labels', () => {
    const mask = new Uint8Array(13 * 9).map((_, i) => i % 4);
    expect(decode(writeMaskPng(size, mask)).palette).toHaveLength(4);
    expect(readLabelPng(writeMaskPng(size, mask)).values).toEqual(mask);
  });

  it('refuse values that are not labels', () => {
    const bytes = encode({ width: 2, height: 1, data: new Uint8Array([1, 255]), channels: 1 });
    expect(() => readLabelPng(bytes)).toThrow(/Row 0, column 1 has the label 255/);
  });

  it.each([
    { channels: 1, data: [0, 1, 0] },
    {
      channels: 1,
      data: [1, 0, 1],
      palette: [
        [255, 255, 255],
        [0, 0, 0],
      ],
    },
    { channels: 4, data: [0, 0, 0, 255, 0, 0, 200, 255, 255, 255, 255, 0] },
  ])('ignore what is painted, however it was saved %#', (image) => {
    const bytes = encode({ width: 3, height: 1, ...image, data: new Uint8Array(image.data) });
    expect([...readIgnoreMaskPng(bytes).values]).toEqual([0, 1, 0]);
  });
});
