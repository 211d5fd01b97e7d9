import { describe, expect, it } from 'vitest';
import { bytesOf } from './clouds.fixture.js';
import { decompressLzf } from '../compression/lzf.js';
import { readPcd, writePcd } from './pcd.js';

const header = (data, more = '') => `# .PCD v0.7
VERSION 0.7
FIELDS _ normal x y z intensity label
SIZE 1 4 4 4 8 2 4
TYPE U F F F F U U
COUNT 3 2 1 1 1 1 1
WIDTH 2
HEIGHT 2
${more}POINTS 4
DATA ${data}
`;
const cloud = {
  width: 2,
  height: 2,
  points: Float32Array.of(1, 2, 3, NaN, NaN, NaN, -1.5, 0, Infinity, 7, 8, 9),
  amplitude: Float32Array.of(10, 20, 30, 60000),
  labels: Uint32Array.of(0, 1, 2, 4_000_000_000),
};
const fieldsOf = (i) => [
  new Uint8Array(3),
  Float32Array.of(5, 6),
  cloud.points.slice(3 * i, 3 * i + 1),
  cloud.points.slice(3 * i + 1, 3 * i + 2),
  Float64Array.of(cloud.points[3 * i + 2]),
  Uint16Array.of(cloud.amplitude[i]),
  Uint32Array.of(cloud.labels[i]),
];
const rows = [0, 1, 2, 3].map(fieldsOf);
const ascii =
  header('ascii') +
  rows
    .map((row) =>
      row
        .flatMap((field) => [...field])
        .join(' ')
        .replaceAll('NaN', 'nan')
        .replace('Infinity', 'inf'),
    )
    .join('\n');
const binary = bytesOf(header('binary'), ...rows.flat());

function compressed(firstField) {
  const plain = bytesOf(
    ...[0, 1, 2, 3, 4, 5, 6].slice(firstField).flatMap((field) => rows.map((row) => row[field])),
  );
  const packed = bytesOf(Uint8Array.from([...plain].flatMap((byte) => [0, byte])));
  return bytesOf(header('binary_compressed'), Uint32Array.of(packed.length, plain.length), packed);
}

describe('padding, COUNT above 1 and mixed types', () => {
  it.each([
    ['ascii', bytesOf(ascii)],
    ['ascii from Windows', bytesOf(`\xEF\xBB\xBF${ascii.replaceAll('\n', ' \r\n\r\n')}`)],
    ['binary', binary],
    ['compressed', compressed(0)],
    ['compressed without its padding, as PCL does', compressed(1)],
    ['written here', writePcd(cloud)],
  ])('are read exactly, with the grid: %s', (_, bytes) => {
    expect(readPcd(bytes)).toEqual(cloud);
  });
});

it("gives the viewpoint, but not the half turn of PCL's grabbers", () => {
  const viewpoint = (words) =>
    readPcd(bytesOf(header('binary', `VIEWPOINT ${words}\n`), ...rows.flat())).viewpoint;
  expect(viewpoint('1 2 3 0 0 0 1')).toEqual({ position: [1, 2, 3], orientation: [0, 0, 1, 0] });
  expect(viewpoint('0 0 0 0 1 0 0')).toBeUndefined();
});

it.each([
  [binary.subarray(0, -1), /cut short/],
  [compressed(0).subarray(0, -1), /cut short/],
  [bytesOf(ascii.slice(0, ascii.lastIndexOf('\n'))), /3 of the header's 4 rows/],
  [bytesOf(ascii.replace('-1.5', '-1,5')), /Line 13 holds "-1,5"/],
  [bytesOf(ascii.replace(' 60000', '')), /Line 14 has 9 values, but the header names 10/],
  [bytesOf(ascii.slice(0, 30)), /no DATA line/],
  [bytesOf(ascii.replace('POINTS 4', 'POINTS 5')), /POINTS is not its WIDTH times/],
  [bytesOf(ascii.replace(' x ', ' u ')), /needs the fields x, y and z, but has _, normal, u/],
  [bytesOf('FIELDS x y z\nWIDTH 4000000000\nDATA binary\n'), /4000000000x1 is impossible/],
  [
    bytesOf(
      'FIELDS x y z\nWIDTH 30000000\nDATA binary_compressed\n',
      Uint32Array.of(1, 36e7),
      '\0',
    ),
    /damaged/,
  ],
])('refuses a bad file %#', (bytes, message) => {
  expect(() => readPcd(bytes)).toThrow(message);
});

it('follows short, long and overlapping LZF references', () => {
  const packed = Uint8Array.of(1, 7, 8, 0x20, 1, 0xe0, 2, 0);
  expect([...decompressLzf(packed, 16)]).toEqual([7, 8, 7, 8, ...Array(12).fill(7)]);
  expect(() => decompressLzf(packed, 15)).toThrow(/damaged/);
  expect(() => decompressLzf(Uint8Array.of(0x20, 5), 3)).toThrow(/damaged/);
});
