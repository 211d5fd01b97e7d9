// What reading frames and bags costs, beside detecting on them.
import { spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { inflateSync } from 'node:zlib';
import { decompressLzf } from '@scenewise/formats/frames';
import { cameraWithFieldOfView } from '@scenewise/geometry';
import type { Camera } from '@scenewise/geometry';
import type { ImageFrame, RangeFrame } from '@scenewise/plugin-api';
import { encodeMcap } from '@scenewise/ros';
import { createScenewise, inputFile } from '@scenewise/sdk';
import { openCamera, writeFileAtomically } from '@scenewise/sdk/node';
import { createDepthSensor, generateRoom, Random } from '@scenewise/simulator';
import { batchesOf, filesOf } from './input-files.js';
import { dataFolder, median, report, verdict } from './measure.js';

const RUNS = 60;
const COMMAND = fileURLToPath(new URL('../../../apps/cli/bin/scenewise.js', import.meta.url));
const scenewise = createScenewise();

export async function run(): Promise<void> {
  await compareReadingWithDetecting();
  await processLargeBag();
}

/** The median milliseconds of processor time, which other work on the machine disturbs little. */
async function cpuTime(work: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return median(times);
}

function simulate(width: number, height: number, seed: number): ImageFrame {
  const random = new Random(seed);
  const { world, worldFromCamera } = generateRoom(random);
  const sensor = createDepthSensor({
    camera: cameraWithFieldOfView(width, height, 1.1),
    noise: 0.0015,
  });
  return sensor.capture(world, worldFromCamera, random).frame;
}

/** The bare decompression of a file: for PNG by Node's own zlib. */
function decompressorOf(bytes: Buffer): (() => unknown) | undefined {
  const lzf = bytes.indexOf('binary_compressed\n') + 18;
  if (lzf > 18)
    return () =>
      decompressLzf(
        bytes.subarray(lzf + 8, lzf + 8 + bytes.readUInt32LE(lzf)),
        bytes.readUInt32LE(lzf + 4),
      );
  if (bytes.indexOf('PNG') !== 1) return undefined;
  const parts = [];
  for (let at = 8; at < bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (bytes.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  const packed = Buffer.concat(parts);
  return () => inflateSync(packed);
}

async function measure(
  name: string,
  bytes: Uint8Array,
  camera?: Camera,
): Promise<{ ratio: number } & Record<string, string | number>> {
  let frames: RangeFrame[] = [];
  const readAll = async (): Promise<void> => {
    frames = [];
    for await (const { frame } of scenewise.readFrames(inputFile(name, bytes), { camera }))
      frames.push(frame);
  };
  const read = (await cpuTime(readAll)) / frames.length;
  const detector = scenewise.detector();
  const detect = await cpuTime(() => detector.detect(frames[0]));
  const decompressor = decompressorOf(Buffer.from(bytes));
  const decompress = decompressor ? await cpuTime(decompressor) : 0;
  return {
    file: name,
    size: `${frames[0].width}x${frames[0].height}`,
    'read, ms': read,
    'detect, ms': detect,
    'decompress, ms': decompress || '',
    ratio: read / Math.max(detect, decompress),
  };
}

async function compareReadingWithDetecting(): Promise<void> {
  const rows = [];
  for (const frame of [simulate(176, 144, 1), simulate(640, 480, 1)]) {
    for (const [name, bytes] of Object.entries(filesOf(frame)))
      rows.push(await measure(name, bytes, frame.camera));
    rows.push(await measure('MCAP', await buffer(encodeMcap(batchesOf([frame], 30)))));
  }
  if (dataFolder !== undefined) {
    const real = (path: string): Promise<Buffer> => readFile(join(dataFolder ?? '', path));
    const kinect = await openCamera(join(dataFolder, 'depth/nyu/test/camera.yaml'));
    rows.push(
      await measure('PNG, NYU', await real('depth/nyu/test/0116.depth.png'), kinect),
      await measure('PNG, TUM', await real('formats/open3d/TUM_depth.png'), kinect),
      await measure(
        'PNG, GMRPD',
        await real('formats/gmrpd/sample1_depth_u16.png'),
        cameraWithFieldOfView(1280, 720, 1.2),
      ),
      await measure('compressed PCD', await real('formats/pcl/five_people.pcd')),
    );
  }
  report('Reading a frame, beside detecting on it and decompressing it', rows);
  const worst = Math.max(...rows.map(({ ratio }) => ratio));
  verdict('reading costs under twice the greater of the two', worst, worst < 2);
}

async function processLargeBag(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'scenewise-bench-'));
  try {
    const [path, count] = [join(folder, 'large.mcap'), 3500];
    const frames = [1, 2, 3, 4, 5].map((seed) => simulate(640, 480, seed));
    await writeFileAtomically(path, encodeMcap(batchesOf(frames, count)));
    const reportMemory = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;
    const start = performance.now();
    const { stdout, stderr } = spawnSync(
      process.execPath,
      ['--import', reportMemory, COMMAND, 'detect', path, '--json'],
      { encoding: 'utf8', maxBuffer: Infinity },
    );
    const seconds = (performance.now() - start) / 1000;
    const answered = stdout.split('\n').length - 1;
    const megabytes = (Number(stderr) * 1024) / 1e6;
    report('scenewise detect on a large MCAP file', [
      {
        GB: (await stat(path)).size / 1e9,
        frames: answered,
        seconds,
        'peak memory, MB': megabytes,
      },
    ]);
    verdict(
      'a 2 GB bag is processed in under 300 MB',
      megabytes,
      answered === count && megabytes < 300,
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}
