import { deflateSync, inflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import * as underNode from '../node/zlib.js';
import * as inBrowsers from './zlib.js';

it.each([underNode, inBrowsers])('inflates up to the limit, and no further %#', ({ inflate }) => {
  const bytes = new Uint8Array(100_000).map((_, i) => Math.sin(i) * 1e6);
  const packed = deflateSync(bytes);
  expect(Buffer.from(inflate(packed, bytes.length)).equals(bytes)).toBe(true);
  expect(() => inflate(packed, bytes.length - 1)).toThrow();
  expect(() => inflate(packed.subarray(0, 50_000), bytes.length)).toThrow();
});

it.each([underNode, inBrowsers])(
  'does the same when it may answer later %#',
  async ({ inflateLater }) => {
    const bytes = new Uint8Array(100_000).map((_, i) => Math.sin(i) * 1e6);
    const packed = deflateSync(bytes);
    expect(Buffer.from(await inflateLater(packed, bytes.length)).equals(bytes)).toBe(true);
    await expect(inflateLater(packed, bytes.length - 1)).rejects.toThrow();
    await expect(inflateLater(packed.subarray(0, 50_000), bytes.length)).rejects.toThrow();
  },
);

it.each([underNode, inBrowsers])('deflates, and sums as the standard does %#', (zlib) => {
  const bytes = new TextEncoder().encode('123456789');
  expect(String(inflateSync(zlib.deflate(bytes)))).toBe('123456789');
  expect(zlib.crc32(bytes)).toBe(0xcbf43926);
});
