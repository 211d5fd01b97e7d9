import { describe, expect, it } from 'vitest';
import { inputFile } from '../input-file.js';
import { bigEndian, bytesOf } from './clouds.fixture.js';
import { readFrame, readFrameFile, readPgm, writeCameraYaml, writeRosMap } from './index.js';

const camera = { width: 4, height: 2, fx: 4, fy: 4, cx: 1.5, cy: 0.5 };
const counts = Uint16Array.of(1, 2, 3, 4, 1000, 2000, 3000, 65535);
const columnwise = Float64Array.of(1, 1000, 2, 2000, 3, 3000, 4, 65535);
const pgm = bytesOf('P5\n# d\xE9pth\n4 2\n65535\n', bigEndian(counts));

function npy(type, shape, data, fortran = 'False') {
  const header = `{'descr': '${type}', 'fortran_order': ${fortran}, 'shape': (${shape}), }\n`;
  return bytesOf('\x93NUMPY\x01\x00', Uint16Array.of(header.length), header, data);
}

describe('images', () => {
  it.each([
    ['raw PGM', pgm, { values: counts }],
    ['plain PGM', bytesOf(`P2 4 2 65535\r\n${counts.join(' ')}\r\n`), { values: counts }],
    ['uint16', npy('<u2', '2, 4', counts), { values: counts }],
    [
      'big-endian, with spare axes',
      npy('>u2', '1, 2, 4, 1', bigEndian(counts)),
      { values: counts },
    ],
    ['Fortran order', npy('<f8', '2, 4', columnwise, 'True'), { values: new Float32Array(counts) }],
    [
      'int32',
      npy('<i4', '2, 4', new Int32Array(counts)),
      { values: new Float32Array(counts), scale: 0.001 },
    ],
  ])('%s', (_, bytes, expected) => {
    expect(readFrame(bytes, { camera })).toEqual({
      kind: 'depth',
      width: 4,
      height: 2,
      camera,
      ...expected,
    });
  });

  it.each([
    [new Uint8Array(), /is empty/],
    [bytesOf('hello'), /not a frame/],
    [bytesOf('P5 4 2 255\n12345678'), /8-bit grey image/],
    [pgm.subarray(0, -1), /cut short/],
    [bytesOf('P5 99999 99999 65535\n'), /impossible/],
    [npy('<f4', '99999, 99999', counts), /impossible/],
    [npy('<f4', '2, 4', counts), /cut short/],
    [npy('<u2', '2, 2, 2', counts), /shape is \(2, 2, 2\)/],
    [npy('|O', '2, 4', counts), /holds "\|O"/],
    [npy('|u1', '2, 2, 3', counts), /colour picture/],
  ])('refuses a bad file %#', (bytes, message) => {
    expect(() => readFrame(bytes, { camera })).toThrow(message);
  });
});

it('takes an array with three values per pixel as points', () => {
  const points = Float32Array.from({ length: 12 }, (_, i) => i);
  expect(readFrame(npy('<f4', '2, 2, 3', points))).toEqual({
    kind: 'points',
    width: 2,
    height: 2,
    points,
  });
  expect(() => readFrame(npy('<f4', '4, 3', points))).toThrow(/4 unorganised points/);
});

it('takes the camera and the amplitude from beside a depth image', async () => {
  const read = (amplitude) =>
    readFrameFile(
      inputFile('a.depth.pgm', new Blob([pgm]), {
        'camera.yaml': bytesOf(writeCameraYaml(camera)),
        'a.amplitude.pgm': bytesOf(amplitude),
      }),
    );
  expect(await read('P5 4 2 255\nAAAABBBB')).toMatchObject({
    camera,
    amplitude: Uint16Array.of(65, 65, 65, 65, 66, 66, 66, 66),
  });
  await expect(read('P5 2 1 255\nAB')).rejects.toThrow(
    /a\.amplitude\.pgm: The amplitude image is 2x1/,
  );
});

it("writes a map that map_server's thresholds read back, bottom row last", () => {
  const grid = {
    width: 2,
    height: 2,
    resolution: 0.05,
    origin: [-1, -2],
    cells: Int8Array.of(0, 100, -1, 0),
  };
  const { pgm, yaml } = writeRosMap(grid, 'a: b.pgm');
  const darkness = [...readPgm(pgm).values].map((grey) => (255 - grey) / 255);
  expect(darkness.map((p) => (p > 0.65 ? 100 : p < 0.196 ? 0 : -1))).toEqual([-1, 0, 0, 100]);
  expect(yaml).toMatch(
    /image: "a: b.pgm".*resolution: 0.05\norigin:\n {2}- -1\n {2}- -2\n {2}- 0/s,
  );
});
