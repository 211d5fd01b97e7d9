import { plural } from '@scenewise/errors';
import type { Obstacle } from '@scenewise/sdk';
import type { FileDetection } from '@scenewise/sdk/node';
import { table } from './output.js';

type Answer = FileDetection['answer'];

/** The table shows this many of the nearest obstacles, and of the nearest drops. */
const shown = 8;

const sources = { mount: '', height: '', stream: ' (guessed)', frame: ' (guessed)' };

export function answerOf(frame: string, index: number | undefined, detection: Answer): unknown {
  const {
    time,
    frameId,
    status,
    unknownShare,
    ground,
    warnings,
    obstacles,
    drops,
    baseFromLevel,
    milliseconds,
  } = detection;
  // JSON has neither NaN, which becomes null, nor Infinity.
  const scan = detection.scan && {
    ...detection.scan,
    ranges: Array.from(detection.scan.ranges, (range) => (range === Infinity ? 'Infinity' : range)),
    free: Array.from(detection.scan.free),
  };
  return {
    frame,
    index,
    time,
    frameId,
    status,
    unknownShare,
    ground,
    warnings: warnings.length > 0 ? warnings : undefined,
    obstacles,
    drops,
    baseFromLevel,
    scan,
    milliseconds,
  };
}

export function describe(
  name: string,
  { status, ground, unknownShare, obstacles, drops, warnings }: Answer,
): string[] {
  const facts = [
    ground
      ? `camera ${ground.height.toFixed(2)} m above the ground${ground.fitted ? sources[ground.source] : ' (as given)'}`
      : status,
    plural(obstacles.length, 'obstacle'),
    plural(drops.length, 'drop'),
    `${(100 * unknownShare).toFixed(0)}% unknown`,
  ];
  const rows = [...rowsOf('obstacle', obstacles), ...rowsOf('drop', drops)];
  const header = ['', 'distance', 'centre (right, down, ahead)', 'size', 'pixels'];
  return [
    `${name}: ${facts.join(', ')}`,
    ...warnings.map((warning) => `  ${warning}`),
    ...(rows.length > 0 ? table([header, ...rows]) : []).map((line) => `  ${line}`),
  ];
}

function rowsOf(kind: string, boxes: readonly Obstacle[]): string[][] {
  const rows = boxes
    .slice(0, shown)
    .map(({ distance, position, size, pixels }) => [
      kind,
      `${distance.toFixed(2)} m`,
      position.map((metres) => metres.toFixed(2).padStart(5)).join(' '),
      size.map((metres) => metres.toFixed(2)).join(' x '),
      String(pixels),
    ]);
  return boxes.length > shown ? [...rows, [`${boxes.length - shown} more`]] : rows;
}
