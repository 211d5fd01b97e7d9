// `serve` and `record` as whole processes, against a rosbridge server on loopback.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Rosbridge, toWire } from '@scenewise/acceptance/rosbridge';
import { toStamp } from '@scenewise/ros';
import type { Outgoing } from '@scenewise/ros';
import type { Vec3 } from '@scenewise/sdk';
import { createScenewise, formatSceneModel } from '@scenewise/sdk';
import { batchesOfDrive, simulateDrive, timeFusing } from './drive.js';
import { inScratchFolder } from './input-files.js';
import { median, report, verdict } from './measure.js';
import { whileRunning } from './running-command.js';

const [warmUp, frames] = [1500, 600];
const [steps, objects] = [5000, 10];
const detectionsTopic = '/detections';
const detectionsType = 'vision_msgs/Detection3DArray';

type Row = Record<string, number>;

export async function run(): Promise<void> {
  const rows = [];
  for (const [width, height, cameras, hasMap] of [
    [176, 144, 1, false],
    [176, 144, 1, true],
    [640, 480, 1, false],
    [640, 480, 1, true],
    [640, 480, 2, true],
  ] as const) {
    const times = await timeServing([width, height], cameras, hasMap);
    rows.push({ frame: `${width}x${height}`, cameras, map: hasMap ? 'yes' : 'no', ...times });
  }
  report('serve, per frame: from sending it to holding all its results', rows);
  const worst = Math.max(
    ...rows.filter((row) => row.frame === '640x480' && row.map === 'yes').map((row) => row.ratio),
  );
  verdict(
    'serve with the map takes at most 3 times as long as detecting and fusing',
    worst,
    worst <= 3,
  );
  const checks = [];
  for (const isChecked of [false, true]) {
    const times = await inScratchFolder((folder) => timeScenes(folder, isChecked));
    checks.push({ objects: objects, check: isChecked ? 'yes' : 'no', ...times });
  }
  report('serve --scenes, per message of detections', checks);
  report('record', [{ steps: steps, objects: objects, ...(await inScratchFolder(timeRecording)) }]);
}

/** Runs `work` while the command is subscribed to every topic of a new server. */
async function withCommand(
  args: string[],
  types: Record<string, string>,
  work: (bridge: Rosbridge, cpuMilliseconds: () => Promise<number>) => Promise<Row>,
): Promise<Row> {
  const bridge = new Rosbridge(types);
  try {
    return await whileRunning([...args, '--rosbridge', await bridge.start()], async (usage) => {
      while (Object.keys(types).some((name) => !bridge.subscriptions.has(name)))
        await sleep(10, undefined, { ref: false });
      return work(bridge, async () => (await usage()).milliseconds);
    });
  } finally {
    bridge.close();
  }
}

/** Sends each round of messages when the one before has been answered on `last`, and times them. */
function timeRounds(args: string[], rounds: Outgoing[][], last: string): Promise<Row> {
  const types = Object.fromEntries(rounds.flat().map(({ topic, type }) => [topic, type]));
  return withCommand(['serve', ...args], types, async (bridge, cpuMilliseconds) => {
    const serve = async (some: Outgoing[][]): Promise<number[]> => {
      const times = [];
      for (const messages of some) {
        const start = performance.now();
        await new Promise<void>((resolve) => {
          bridge.onPublish = ({ topic }) => topic === last && resolve();
          for (const { topic, message } of messages) bridge.send(topic, message);
        });
        times.push(performance.now() - start);
        bridge.published.length = bridge.texts.length = 0;
        await sleep(10);
      }
      return times;
    };
    await serve(rounds.slice(0, warmUp));
    const [{ sent, received }, cpu] = [{ ...bridge.bytes }, await cpuMilliseconds()];
    const times = await serve(rounds.slice(warmUp));
    return {
      ms: median(times),
      'processor ms': ((await cpuMilliseconds()) - cpu) / frames,
      'kB in': (bridge.bytes.sent - sent) / frames / 1000,
      'kB out': (bridge.bytes.received - received) / frames / 1000,
    };
  });
}

async function timeServing(
  size: [number, number],
  cameras: number,
  hasMap: boolean,
): Promise<Row & { ratio: number }> {
  const drive = simulateDrive(size, cameras);
  const rounds = Array.from(batchesOfDrive(drive, warmUp + frames), ({ messages }) => messages);
  const depth = rounds.flat().filter(({ type }) => type === 'sensor_msgs/Image');
  const topics = depth.slice(0, cameras).flatMap(({ topic }) => ['--topic', topic]);
  const before = timeFusing(drive);
  const row = await timeRounds(
    [...topics, ...(hasMap ? [] : ['--no-map'])],
    rounds,
    '/scenewise/obstacles',
  );
  const fusing = (before + timeFusing(drive)) / 2;
  return { ...row, 'detect and fuse ms': fusing, ratio: row['processor ms'] / fusing };
}

const parts = Array.from({ length: objects }, (_, x) => ({
  type: `part${x}`,
  position: [x, 0.25, 0.75] as Vec3,
}));

function detectionsAt(seconds: number): object {
  const detections = parts.map(({ type, position: [x, y, z] }) => {
    const pose = { position: { x, y, z }, orientation: { x: 0, y: 0, z: 0, w: 1 } };
    return { results: [{ hypothesis: { class_id: type, score: 0.9 }, pose: { pose } }] };
  });
  return { header: { stamp: toStamp(seconds), frame_id: 'map' }, detections };
}

function timeScenes(folder: string, isChecked: boolean): Promise<Row> {
  const model = join(folder, 'model.json');
  writeFileSync(
    model,
    formatSceneModel(createScenewise().learn([{ scene: 'kit', objects: parts }])),
  );
  const rounds = Array.from({ length: warmUp + frames }, (_, step) => [
    { topic: detectionsTopic, type: detectionsType, message: detectionsAt(1 + step / 30) },
  ]);
  const args = ['--no-obstacles', '--scenes', model, ...(isChecked ? ['--check', 'kit'] : [])];
  return timeRounds(args, rounds, '/scenewise/scenes');
}

function timeRecording(folder: string): Promise<Row> {
  const out = join(folder, 'recording.jsonl');
  const texts = Array.from({ length: steps }, (_, step) =>
    toWire(detectionsTopic, detectionsAt(1 + step)),
  );
  const hasLastStep = (): boolean =>
    readFileSync(out, { flag: 'a+' }).includes(`"time":${steps},`, -5000);
  const types = { [detectionsTopic]: detectionsType };
  return withCommand(['record', '--scene', 'parts', '--out', out], types, async (bridge) => {
    const start = performance.now();
    for (const text of texts) bridge.send(detectionsTopic, text);
    do await sleep(50);
    while (!hasLastStep());
    return { 'ms per step': (performance.now() - start) / steps };
  });
}
