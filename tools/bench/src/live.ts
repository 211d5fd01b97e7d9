// `serve` and `record` as whole processes, against a rosbridge server on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Rosbridge, toWire } from '@scenewise/acceptance/rosbridge';
import { toStamp } from '@scenewise/ros';
import { batchesOf, COMMAND, inScratchFolder, simulate } from './input-files.js';
import { median, report } from './measure.js';

const FRAMES = 60;
const [STEPS, OBJECTS] = [5000, 10];
const DETECTIONS = '/detections';

export async function run(): Promise<void> {
  const rows = [];
  for (const [width, height] of [
    [176, 144],
    [640, 480],
  ])
    rows.push({ frame: `${width}x${height}`, ms: await timeServing(width, height) });
  report('serve: from sending a frame to holding its clouds, scan and boxes', rows);
  const ms = await inScratchFolder(timeRecording);
  report('record', [{ steps: STEPS, objects: OBJECTS, 'ms per step': ms }]);
}

/** Runs `work` while the command is subscribed to every topic of a new server. */
async function withCommand(
  args: string[],
  types: Record<string, string>,
  work: (bridge: Rosbridge) => Promise<number>,
): Promise<number> {
  const bridge = new Rosbridge(types);
  const child = spawn(process.execPath, [COMMAND, ...args, '--rosbridge', await bridge.start()], {
    stdio: 'ignore',
  });
  const ended = once(child, 'close');
  const timed = async (): Promise<number> => {
    while (
      child.exitCode === null &&
      Object.keys(types).some((name) => !bridge.subscriptions.has(name))
    )
      await sleep(10);
    return work(bridge);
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

function timeServing(width: number, height: number): Promise<number> {
  const batches = [...batchesOf([simulate(width, height, 1)], FRAMES)];
  const types = Object.fromEntries(batches[0].messages.map(({ topic, type }) => [topic, type]));
  return withCommand(['serve'], types, async (bridge) => {
    const times = [];
    for (const { messages } of batches) {
      const texts = messages.map(({ topic, message }) => [topic, toWire(topic, message)]);
      const start = performance.now();
      await new Promise<void>((resolve) => {
        bridge.onPublish = ({ topic }) => topic === '/scenewise/obstacles' && resolve();
        for (const [topic, text] of texts) bridge.send(topic, text);
      });
      times.push(performance.now() - start);
      await sleep(10);
    }
    return median(times);
  });
}

function timeRecording(folder: string): Promise<number> {
  const out = join(folder, 'recording.jsonl');
  const detections = Array.from({ length: OBJECTS }, (_, x) => {
    const pose = { position: { x, y: 0.25, z: 0.75 }, orientation: { x: 0, y: 0, z: 0, w: 1 } };
    return { results: [{ hypothesis: { class_id: `part${x}`, score: 0.9 }, pose: { pose } }] };
  });
  const texts = Array.from({ length: STEPS }, (_, step) =>
    toWire(DETECTIONS, { header: { stamp: toStamp(1 + step), frame_id: 'map' }, detections }),
  );
  const hasLastStep = (): boolean =>
    readFileSync(out, { flag: 'a+' }).includes(`"time":${STEPS},`, -5000);
  const types = { [DETECTIONS]: 'vision_msgs/Detection3DArray' };
  return withCommand(['record', '--scene', 'parts', '--out', out], types, async (bridge) => {
    const start = performance.now();
    for (const text of texts) bridge.send(DETECTIONS, text);
    do await sleep(50);
    while (!hasLastStep());
    return (performance.now() - start) / STEPS;
  });
}
