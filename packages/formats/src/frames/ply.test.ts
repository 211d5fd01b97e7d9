import { expect, it } from 'vitest';
import { bigEndian, bytesOf } from './clouds.fixture.js';
import { readPly } from './ply.js';

const numbers = Float32Array.of(1, 2, 3, 40, 5, 6, 7, 80);
const cloud = {
  width: 2,
  height: 1,
  points: Float32Array.of(1, 2, 3, 5, 6, 7),
  amplitude: Float32Array.of(40, 80),
};
const vertex =
  'element vertex 2\nproperty float x\nproperty float y\nproperty float32 z\nproperty float intensity\n';
const face = 'element face 1\nproperty list uchar short vertex_indices\n';
const camera = 'element camera 1\nproperty int viewportx\nproperty int viewporty\n';
const ply = (format, elements, ...body) =>
  bytesOf(`ply\nformat ${format} 1.0\ncomment made by hand\n${elements}end_header\n`, ...body);

it.each([
  ply('ascii', vertex + face, '1 2 3 40\r\n5 6 7 80\r\n2 0 1\r\n'),
  ply('ascii', face + vertex, '2 0 1\n1 2 3 40\n5 6 7 80'),
  ply('binary_little_endian', face + vertex, '\x02', Int16Array.of(0, 1), numbers),
  bytesOf(`ply\nformat ascii 1.0\n${vertex}end_header\n1 2 3 40\n5 6 7 80`.replaceAll('\n', '\r')),
  ply('binary_big_endian', vertex, bigEndian(numbers)),
])('reads the vertices wherever they stand %#', (bytes) => {
  expect(readPly(bytes)).toEqual(cloud);
});

it.each([
  ply('ascii', vertex + camera, '1 2 3 40\n5 6 7 80\n1 2\n'),
  ply('binary_little_endian', vertex + camera, numbers, Int32Array.of(1, 2)),
  ply('binary_little_endian', `obj_info num_cols 1\nobj_info num_rows 2\n${vertex}`, numbers),
])('keeps a grid %#', (bytes) => {
  expect(readPly(bytes)).toEqual({ ...cloud, width: 1, height: 2 });
});

it.each([
  [ply('binary_little_endian', vertex, numbers.subarray(1)), /cut short/],
  [ply('binary_little_endian', face.replace('1', '99999999999') + vertex, numbers), /cut short/],
  [ply('ascii', vertex.replace('2', '99999999999')), /impossible/],
  [ply('ascii', face), /no vertex element/],
  [ply('ascii', vertex.replace('float y', 'half y')), /unknown type "half"/],
])('refuses a bad file %#', (bytes, message) => {
  expect(() => readPly(bytes)).toThrow(message);
});
