import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeText, parseJson } from '@scenewise/formats';
import {
  readCameraYaml,
  readLabelPng,
  writeCameraYaml,
  writeDepthPng,
  writeMaskPng,
  writePcd,
} from '@scenewise/formats/frames';
import { checkConfig, createScenewise, inputFile, readSceneModel } from '@scenewise/sdk';
import type { ObstacleModel } from '@scenewise/sdk';
import { createTofSensor, door, generateRoom, Random } from '@scenewise/simulator';

/** A sound file, and all that a user would do with it. */
export interface Sample {
  name: string;
  bytes: Uint8Array;
  use: (bytes: Uint8Array) => unknown;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const bagFolder = pathOf('../../../../packages/ros/fixtures/bags');
const stored = (name: string): Uint8Array => readFileSync(pathOf(`../../stored/${name}`));
const text = (...lines: string[]): Uint8Array => Buffer.from(`${lines.join('\n')}\n`);

const scenewise = createScenewise();
const detector = scenewise.detector();
const camera = { width: 24, height: 18, fx: 20, fy: 20, cx: 11.5, cy: 8.5 };
const room = generateRoom(new Random(1));
const { frame, labels } = createTofSensor({ camera }).capture(room.world, room.worldFromCamera);
const points = Array.from(frame.values, (z, at) => [
  ((at % 24) - 11.5) * (z / 20),
  (Math.floor(at / 24) - 8.5) * (z / 20),
  z,
]);
const floats = new Uint8Array(Float32Array.from(points.flat()).buffer);
const rows = points.map((point) => point.map((part) => part.toFixed(3)).join(' '));

function frames(name: string, bytes: Uint8Array, topics?: string[]): Sample {
  const use = async (content: Uint8Array): Promise<void> => {
    const options = topics ? { topics } : { camera };
    for await (const source of scenewise.readFrames(inputFile(name, content), options))
      detector.detect(source.frame, { scan: true, grid: true });
  };
  return { name, bytes, use };
}

function poses(name: string, bytes: Uint8Array): Sample {
  const use = async (content: Uint8Array): Promise<unknown> => {
    const recording = await scenewise.readRecording(inputFile(name, content));
    return scenewise
      .recognizer(scenewise.learn(recording), { predict: true })
      .recognize(recording[0]);
  };
  return { name, bytes, use };
}

function frameFiles(): Sample[] {
  const pcd = (data: string): string[] => [
    'FIELDS x y z',
    'SIZE 4 4 4',
    'TYPE F F F',
    'COUNT 1 1 1',
    'WIDTH 24',
    'HEIGHT 18',
    'POINTS 432',
    `DATA ${data}`,
  ];
  const ply = (format: string): string[] => [
    'ply',
    `format ${format} 1.0`,
    'element vertex 432',
    ...['x', 'y', 'z'].map((axis) => `property float ${axis}`),
    'end_header',
  ];
  // LZF data of nothing but literal runs, each of 32 bytes.
  const planar = Buffer.from(
    Float32Array.from([0, 1, 2].flatMap((axis) => points.map((point) => point[axis]))).buffer,
  );
  const lzf = Buffer.concat(
    Array.from({ length: planar.length / 32 }, (_, run) =>
      Buffer.from([31, ...planar.subarray(32 * run, 32 * run + 32)]),
    ),
  );
  const npy = Buffer.from(
    `\x93NUMPY\x01\x00\x76\x00${"{'descr': '<f4', 'fortran_order': False, 'shape': (18, 24), }".padEnd(117)}\n`,
    'latin1',
  );
  const block = (title: string, value: (point: number[]) => number): string[] => [
    `% ${title}`,
    ...Array.from({ length: 18 }, (_, row) =>
      points
        .slice(24 * row, 24 * row + 24)
        .map((point) => value(point).toFixed(3))
        .join('\t'),
    ),
  ];
  const swissRanger = [
    block('Calibrated Distance', ([, , z]) => z),
    block('Calibrated xVector', ([x]) => -x),
    block('Calibrated yVector', ([, y]) => -y),
    block('Amplitude', () => 900),
  ];
  return [
    frames('depth.png', writeDepthPng(frame)),
    frames('depth.pgm', Buffer.concat([text('P5 24 18 65535'), Buffer.alloc(864, 7)])),
    frames('depth.npy', Buffer.concat([npy, new Uint8Array(frame.values.buffer)])),
    frames('ascii.pcd', text(...pcd('ascii'), ...rows)),
    frames(
      'binary.pcd',
      writePcd({ width: 24, height: 18, points: Float32Array.from(points.flat()) }),
    ),
    frames(
      'compressed.pcd',
      Buffer.concat([
        text(...pcd('binary_compressed')),
        new Uint8Array(Uint32Array.of(lzf.length, planar.length).buffer),
        lzf,
      ]),
    ),
    frames('ascii.ply', text(...ply('ascii'), ...rows)),
    frames('binary.ply', Buffer.concat([text(...ply('binary_little_endian')), floats])),
    frames('swissranger.dat', text(...swissRanger.flat())),
    { name: 'labels.png', bytes: writeMaskPng(camera, labels), use: readLabelPng },
    {
      name: 'camera.yaml',
      bytes: Buffer.from(writeCameraYaml(camera)),
      use: (bytes) => detector.detect({ ...frame, camera: readCameraYaml(bytes) }),
    },
  ];
}

function bags(): Sample[] {
  const paths = readdirSync(bagFolder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(bag|mcap|db3)$/.test(path),
  );
  return paths.sort().map((path) => {
    const [name, bytes] = [basename(path), readFileSync(join(bagFolder, path))];
    return frames(name, bytes, name.startsWith('variants') ? ['/camera/depth/body_points'] : []);
  });
}

export function samples(): Sample[] {
  const json = (bytes: Uint8Array): unknown => parseJson(decodeText(bytes));
  const useModel = (bytes: Uint8Array): unknown => {
    const model = readSceneModel(bytes);
    return [
      scenewise.inspect(model),
      scenewise.recognizer(model, { predict: true }).recognize({ objects: door(20) }),
    ];
  };
  return [
    ...frameFiles(),
    ...bags(),
    poses('objects.bag', readFileSync(join(bagFolder, 'plain.bag'))),
    poses('recording.jsonl', stored('recording-1.jsonl')),
    poses(
      'poses.csv',
      text(
        'scene;time;type;x (mm);y;z;qx;qy;qz;qw',
        'a;0;Cup;1,5;0;0;0;0;0;1',
        'a;0;"Pot";300;0;0;0;0;0,6;0,8',
        'a;1;Cup;9;0;0;0;0;0;1',
      ),
    ),
    poses(
      'bop.csv',
      text(
        'scene_id,im_id,obj_id,score,R,t,time',
        '1,1,5,0.5,1 0 0 0 1 0 0 0 1,0 0 500,3',
        '1,1,6,0.9,0 -1 0 1 0 0 0 0 1,90 0 700,3',
      ),
    ),
    poses('recording.sqlite', stored('recording.sqlite')),
    { name: 'scenes.json', bytes: stored('scene-model-1.json'), use: useModel },
    {
      name: 'obstacles.json',
      bytes: stored('obstacle-model-1.json'),
      use: (bytes) => scenewise.detector({ model: json(bytes) as ObstacleModel }).detect(frame),
    },
    {
      name: 'config.json',
      bytes: stored('config-1.json'),
      use: (bytes) =>
        createScenewise({ ...checkConfig(json(bytes)), plugins: [] }).learn([
          { scene: 'door', objects: door(0) },
        ]),
    },
  ];
}
