import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeCameraYaml, writeDepthPng, writeMaskPng } from '@scenewise/formats/frames';
import { createScenewise, formatSteps } from '@scenewise/sdk';
import {
  breakfastScript,
  createDepthSensor,
  demonstrate,
  generateRoom,
  Random,
  workplaceScript,
} from '@scenewise/simulator';
import { median, report, timeMedian, timeOnce, verdict } from './measure.js';

const command = fileURLToPath(new URL('../../../apps/cli/bin/scenewise.js', import.meta.url));
// Extra certificates slow every start of Node alike, which would flatter the ratios.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const batchFrames = 2400;

type Timer = (args: string[], input?: string) => number;

/** The command as a process: its start, its streams and its worker pool. */
export async function run(): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), 'scenewise-bench-'));
  const write = (name: string, content: string | Uint8Array): void =>
    writeFileSync(join(cwd, name), content);
  const time: Timer = (args, input) =>
    timeOnce(() => execFileSync(process.execPath, args, { cwd, env, input, maxBuffer: 1 << 30 }));
  try {
    await scenes(time, write);
    await frameSizes(time, write);
    batches(time, write);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

async function scenes(time: Timer, write: (name: string, content: string) => void): Promise<void> {
  const random = new Random(1);
  const recording = [
    ...demonstrate('breakfast', breakfastScript, 200, random),
    ...demonstrate('workplace', workplaceScript, 200, random),
  ];
  write('recording.jsonl', formatSteps(recording));
  write('one.jsonl', formatSteps(recording.slice(-1)));
  write('empty.cjs', '');
  const starts = {
    'bare Node': ['empty.cjs'],
    '--help': [command, '--help'],
    'learn 400 steps': [command, 'learn', 'recording.jsonl', '--out', 'model.json'],
    'recognize one observation': [command, 'recognize', 'model.json', 'one.jsonl', '--json'],
  };
  const rounds = Array.from({ length: 21 }, () => Object.values(starts).map((args) => time(args)));
  const times = Object.keys(starts).map((_, index) => median(rounds.map((round) => round[index])));
  report(
    'Starting the command',
    Object.keys(starts).map((name, index) => ({
      run: name,
      ms: times[index],
      'times bare Node': times[index] / times[0],
    })),
  );
  verdict('--help within 2 times a bare start', times[1] / times[0], times[1] <= 2 * times[0]);
  verdict('one observation within 4 times', times[3] / times[0], times[3] <= 4 * times[0]);

  const many = demonstrate('workplace', workplaceScript, 50_000, random);
  write('many.jsonl', formatSteps(many));
  const scenewise = createScenewise();
  const recognizer = scenewise.recognizer(scenewise.learn(recording));
  const each = (ms: number): number => (1000 * ms) / many.length;
  report('Recognising 50,000 observations', [
    {
      through: 'the library',
      'µs each': each(
        await timeMedian(() => many.map((step) => recognizer.recognize(step).incomplete), 3),
      ),
    },
    {
      through: 'a file, to JSON',
      'µs each': each(time([command, 'recognize', 'model.json', 'many.jsonl', '--json'])),
    },
    {
      through: 'standard input, to JSON',
      'µs each': each(time([command, 'recognize', 'model.json', '-', '--json'], formatSteps(many))),
    },
  ]);
}

async function frameSizes(
  time: Timer,
  write: (name: string, content: string | Uint8Array) => void,
): Promise<void> {
  const rows = [];
  for (const [width, height] of [
    [176, 144],
    [640, 480],
    [1920, 1080],
  ]) {
    const camera = {
      width,
      height,
      fx: 0.8 * width,
      fy: 0.8 * width,
      cx: width / 2,
      cy: height / 2,
    };
    const { world, worldFromCamera } = generateRoom(new Random(1));
    const { frame } = createDepthSensor({ camera }).capture(world, worldFromCamera);
    write('camera.yaml', writeCameraYaml(camera));
    write('frame.png', writeDepthPng(frame));
    const detector = createScenewise().detector();
    rows.push({
      size: `${width}x${height}`,
      'library, warm, ms': await timeMedian(() => detector.detect(frame), 200),
      'command, one PNG, ms': await timeMedian(() =>
        time([command, 'detect', 'frame.png', '--json']),
      ),
    });
  }
  report('Detecting by frame size', rows);
}

function batches(time: Timer, write: (name: string, content: string | Uint8Array) => void): void {
  const sensor = createDepthSensor();
  const images = Array.from({ length: 12 }, (_, seed) => {
    const random = new Random(seed);
    const { world, worldFromCamera } = generateRoom(random);
    const { frame, labels } = sensor.capture(world, worldFromCamera, random);
    return [writeDepthPng(frame), writeMaskPng(frame, labels)];
  });
  write('camera.yaml', writeCameraYaml(sensor.camera));
  const paths = Array.from({ length: batchFrames }, (_, index) => {
    const [depth, labels] = images[index % images.length];
    write(`${index}.depth.png`, depth);
    write(`${index}.labels.png`, labels);
    return `${index}.depth.png`;
  });
  const runs = {
    detect: [...paths, '--json'],
    evaluate: ['.'],
    train: ['.', '--out', 'obstacles.json'],
  };
  const rows = Object.entries(runs).map(([name, args]) => {
    const [one, two] = ['1', '2'].map(
      (workers) => time([command, name, ...args, '--workers', workers]) / 1000,
    );
    return { command: name, 'one worker, s': one, 'two workers, s': two, ratio: one / two };
  });
  report(
    `A batch of ${batchFrames} PNG frames of ${sensor.camera.width}x${sensor.camera.height}`,
    rows,
  );
  for (const { command: name, ratio } of rows)
    verdict(`${name} is 1.6 times as fast with two workers`, ratio, ratio >= 1.6);
}
