import { expect, it } from 'vitest';
import { decompressLz4 } from './lz4.js';
import { decompressLzf } from './lzf.js';

const lz4Header = [4, 0x22, 0x4d, 0x18, 0x40, 0x70, 0];
const lz4Block = (bytes, flag = 0) => [bytes.length, 0, 0, flag, ...bytes];

it.each([1, 2, 3, 7, 15, 16, 17, 31])('repeats a pattern of %i bytes over itself', (distance) => {
  const pattern = Array.from({ length: distance }, (_, i) => i + 1);
  for (const length of [19, 20, 32, 33, 200]) {
    const expected = new Uint8Array(distance + length).map((_, i) => pattern[i % distance]);
    const lzf = [distance - 1, ...pattern, 0xe0, length - 9, distance - 1];
    expect(decompressLzf(Uint8Array.from(lzf), expected.length)).toEqual(expected);
    const lz4 = [...lz4Block(pattern, 0x80), ...lz4Block([0x0f, distance, 0, length - 19])];
    expect(decompressLz4(Uint8Array.from([...lz4Header, ...lz4]), 1000)).toEqual(expected);
  }
});

it.each([
  ['points before the start', [0x10, 7, 2, 0]],
  ['has no distance', [0x10, 7, 0, 0]],
  ['is cut short', [0x1f, 7, 1, 0, 255]],
  ['passes the limit', [0x1f, 7, 1, 0, 200]],
])('stops LZ4 at a repeat that %s', (_, block) => {
  expect([...decompressLz4(Uint8Array.from([...lz4Header, ...lz4Block(block)]), 99)]).toEqual([7]);
});
