// `serve` and `record` as whole processes, against a rosbridge server on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Rosbridge, toWire } from '@scenewise/acceptance/rosbridge';
import { toStamp } from '@scenewise/ros';
import type { Outgoing } from '@scenewise/ros';
import type { Vec3 } from '@scenewise/sdk';
import { createScenewise, formatSceneModel } from '@scenewise/sdk';
import { driveOf } from './drive.js';
import { commandPath, inScratchFolder } from './input-files.js';
import { median, report } from './measure.js';

const [warmUp, frames] = [200, 200];
const [steps, objects] = [5000, 10];
const detectionsTopic = '/detections';
const detectionsType = 'vision_msgs/Detection3DArray';
/** Makes the command tell its processor time when asked. */
const probe = "data:text/javascript,process.on('message', () => process.send(process.cpuUsage()))";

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
  const line = ['--import', probe, commandPath, ...args, '--rosbridge', await bridge.start()];
  const child = spawn(process.execPath, line, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  const cpuMilliseconds = async (): Promise<number> => {
    child.send('');
    const [{ user, system }] = (await once(child, 'message')) as NodeJS.CpuUsage[];
    return (user + system) / 1000;
  };
  const ended = once(child, 'close');
  const timed = async (): Promise<Row> => {
    while (
      child.exitCode === null &&
      Object.keys(types).some((name) => !bridge.subscriptions.has(name))
    )
      await sleep(10);
    return work(bridge, cpuMilliseconds);
  };
  try {
    const failed = ended.then(() => Promise.reject(new Error(`${args[0]} ended by itself.`)));
    return await Promise.race([timed(), failed]);
  } finally {
    child.kill('SIGINT');
    await ended;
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

function timeServing(size: [number, number], cameras: number, hasMap: boolean): Promise<Row> {
  const rounds = Array.from(driveOf(size, warmUp + frames, cameras), ({ messages }) => messages);
  const depth = rounds.flat().filter(({ type }) => type === 'sensor_msgs/Image');
  const topics = depth.slice(0, cameras).flatMap(({ topic }) => ['--topic', topic]);
  return timeRounds([...topics, ...(hasMap ? [] : ['--no-map'])], rounds, '/scenewise/obstacles');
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
