import { isScenewiseError } from '@scenewise/errors';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bytesOf } from './clouds.fixture.js';
import { readFrame, writeDepthPng, writePcd } from './index.js';

const camera = { width: 2, height: 2, fx: 2, fy: 2, cx: 0.5, cy: 0.5 };
const points = Float32Array.of(-1, -1, 4, 1, -1, 4, -1, 1, 4, 1, 1, 4);
const rows = '-1 -1 4\n1 -1 4\n-1 1 4\n1 1 4\n';
const pcd =
  'FIELDS x y z\nSIZE 4 4 4\nTYPE F F F\nCOUNT 1 1 1\nWIDTH 2\nHEIGHT 2\nVIEWPOINT 0 0 0 1 0 0 0\nDATA ';
const vertices =
  'element face 1\nproperty list uchar int v\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\nend_header\n';
const npy = "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2, 3), }\n";

it.each(
  Object.entries({
    png: writeDepthPng({ width: 2, height: 2, values: Uint16Array.of(1, 2, 3, 4) }),
    pgm: bytesOf('P5 2 2 65535\n12345678'),
    'plain pgm': bytesOf('P2 2 2 65535\n1 2 3 4'),
    npy: bytesOf('\x93NUMPY\x01\x00', Uint16Array.of(npy.length), npy, points),
    'binary pcd': writePcd({ width: 4, height: 1, points }),
    'ascii pcd': bytesOf(`${pcd}ascii\n${rows}`),
    'compressed pcd': bytesOf(
      `${pcd}binary_compressed\n`,
      Uint32Array.of(5, 48),
      '\0\x40\xe0\x26\0',
    ),
    'ascii ply': bytesOf(`ply\nformat ascii 1.0\n${vertices}1 0\n${rows}`),
    'binary ply': bytesOf(`ply\nformat binary_little_endian 1.0\n${vertices}\0`, points),
    swissranger: bytesOf(
      ['Distance', 'xVector', 'yVector'].map((name) => `% Calibrated ${name}\n${rows}`).join(''),
    ),
  }),
)('a changed %s is read, or refused with a clear error', (_, sound) => {
  expect(readFrame(sound, { camera }).height).toBeGreaterThan(1);
  const insert = fc.constantFrom('', '\0', '\xff', '\n', ' ', '0', '-', '99999999999');
  const edit = fc.tuple(fc.integer({ min: 0, max: sound.length }), fc.nat(6), insert);
  const survives = (edits) => {
    const bytes = edits.reduce(
      (old, [at, cut, text]) => bytesOf(old.subarray(0, at), text, old.subarray(at + cut)),
      sound,
    );
    try {
      readFrame(bytes, { camera });
    } catch (error) {
      if (!isScenewiseError(error)) throw error;
    }
  };
  fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), survives), {
    seed: 1,
    numRuns: 500,
  });
});
