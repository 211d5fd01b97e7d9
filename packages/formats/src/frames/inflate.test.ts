import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { inflate as underNode } from '../node/inflate.js';
import { inflate as inBrowsers } from './inflate.js';

it.each([underNode, inBrowsers])('inflates up to the limit, and no further %#', (inflate) => {
  const bytes = new Uint8Array(100_000).map((_, i) => Math.sin(i) * 1e6);
  const packed = deflateSync(bytes);
  expect(Buffer.from(inflate(packed, bytes.length)).equals(bytes)).toBe(true);
  expect(() => inflate(packed, bytes.length - 1)).toThrow();
  expect(() => inflate(packed.subarray(0, 50_000), bytes.length)).toThrow();
});
