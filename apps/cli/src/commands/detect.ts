import { basename } from 'node:path';
import type { Detection, Obstacle } from '@scenewise/sdk';
import { openFile } from '@scenewise/sdk/node';
import type { Result } from '@scenewise/sdk/node';
import { createFrameJob, frameOptionsOf } from '../frames.js';
import { withMcap } from '../mcap.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { plural, print, printJson, table } from '../output.js';
import { withProgress } from '../progress.js';
import { openProject } from '../project.js';
import { topicOptionsOf } from '../topic-flags.js';

/** The table shows this many of the nearest obstacles, and of the nearest drops. */
const SHOWN = 8;

export async function detect(paths: string[], flags: DetectFlags): Promise<void> {
  await withMcap(flags.mcap, paths, detectAll(paths, flags));
}

async function* detectAll(paths: string[], flags: DetectFlags): AsyncGenerator<Result> {
  const scenewise = await openProject(flags);
  const job = await createFrameJob(scenewise, paths, flags);
  const options = { ...(await frameOptionsOf(flags)), ...topicOptionsOf(flags), axes: flags.axes };
  // On a terminal, the answers themselves show the progress.
  for (const path of process.stdout.isTTY ? paths : withProgress('Detecting', paths)) {
    const name = basename(path);
    for await (const source of scenewise.readFrames(await openFile(path), options)) {
      const { index } = source;
      const detection = await job(path, source);
      if (flags.json)
        await printJson(
          answerOf(name, index, flags.scan ? detection : { ...detection, scan: undefined }),
        );
      else
        await print(...describe(index === undefined ? name : `${name}, frame ${index}`, detection));
      yield { source, detection };
    }
  }
}

export function answerOf(frame: string, index: number | undefined, detection: Detection): unknown {
  const {
    time,
    frameId,
    status,
    unknownShare,
    ground,
    obstacles,
    drops,
    baseFromLevel,
    milliseconds,
  } = detection;
  // JSON has neither NaN, which becomes null, nor Infinity.
  const scan = detection.scan && {
    ...detection.scan,
    ranges: Array.from(detection.scan.ranges, (range) => (range === Infinity ? 'Infinity' : range)),
  };
  return {
    frame,
    index,
    time,
    frameId,
    status,
    unknownShare,
    ground,
    obstacles,
    drops,
    baseFromLevel,
    scan,
    milliseconds,
  };
}

function describe(
  name: string,
  { status, ground, unknownShare, obstacles, drops }: Detection,
): string[] {
  const facts = [
    ground ? `camera ${ground.height.toFixed(2)} m above the ground` : status,
    plural(obstacles.length, 'obstacle'),
    plural(drops.length, 'drop'),
    `${(100 * unknownShare).toFixed(0)}% unknown`,
  ];
  const rows = [...rowsOf('obstacle', obstacles), ...rowsOf('drop', drops)];
  const header = ['', 'distance', 'centre (right, down, ahead)', 'size', 'pixels'];
  return [
    `${name}: ${facts.join(', ')}`,
    ...(rows.length > 0 ? table([header, ...rows]) : []).map((line) => `  ${line}`),
  ];
}

function rowsOf(kind: string, boxes: readonly Obstacle[]): string[][] {
  const rows = boxes
    .slice(0, SHOWN)
    .map(({ distance, position, size, pixels }) => [
      kind,
      `${distance.toFixed(2)} m`,
      position.map((metres) => metres.toFixed(2).padStart(5)).join(' '),
      size.map((metres) => metres.toFixed(2)).join(' x '),
      String(pixels),
    ]);
  return boxes.length > SHOWN ? [...rows, [`${boxes.length - SHOWN} more`]] : rows;
}
