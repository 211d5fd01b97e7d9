import { plural } from '@scenewise/errors';
import { CellKind } from '@scenewise/sdk';
import { mapFiles } from '@scenewise/sdk/node';
import type { Failure } from '@scenewise/sdk/node';
import { exitOnInterrupt } from '../mcap.js';
import { mapOptionsOf } from '../map-flags.js';
import type { MapFlags } from '../map-flags.js';
import { optionsOf } from '../obstacle-flags.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { print, printJson, reportError } from '../output.js';
import { withProgress } from '../progress.js';

export interface MapCommandFlags extends DetectFlags, MapFlags {
  out: string;
  poses?: string;
  cameraPoses?: string;
}

export async function map(paths: string[], flags: MapCommandFlags): Promise<void> {
  const { out, poses, cameraPoses, mcap } = flags;
  const options = { ...optionsOf(flags), out, poses, cameraPoses, mcap, map: mapOptionsOf(flags) };
  const onFailure = ({ error }: Failure): void => reportError(error);
  exitOnInterrupt();
  const { frameId, grid, frames, files } = await withProgress('Mapping', (listeners) =>
    mapFiles(paths, { ...options, ...listeners, onFailure }),
  );

  const { resolution, width, height, origin, truncated, kinds } = grid;
  const counts = new Uint32Array(Object.keys(CellKind).length);
  for (const kind of kinds) counts[kind]++;
  const cells = Object.fromEntries(
    Object.entries(CellKind).map(([name, kind]) => [name, counts[kind]]),
  );
  if (flags.json) {
    await printJson({
      ...files,
      frameId,
      resolution,
      width,
      height,
      origin,
      truncated,
      cells,
      frames,
    });
    return;
  }
  const list = (numbers: Record<string, number>): string =>
    Object.entries(numbers)
      .map(([name, count]) => `${count} ${name}`)
      .join(', ');
  const total = Object.values(frames).reduce((sum, count) => sum + count);
  await print(
    `${files?.yaml ?? out}: ${width} x ${height} cells of ${resolution} m in ${frameId}, from ${plural(total, 'frame')}`,
    `  frames: ${list(frames)}`,
    `  cells: ${list(cells)}`,
  );
}
