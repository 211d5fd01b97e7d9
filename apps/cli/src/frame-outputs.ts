import { join } from 'node:path';
import type { Detection, DetectRequest } from '@scenewise/sdk';
import { checkNotAnInput, saveObstaclePoints, saveRosMap } from '@scenewise/sdk/node';
import type { DetectFlags } from './obstacle-flags.js';

/** What a detection must hold for the outputs that the flags ask for. */
export function outputsFor({ scan, points, maps, mcap }: DetectFlags): DetectRequest {
  const all = mcap !== undefined;
  return {
    scan: all || scan,
    points: all || points !== undefined,
    grid: all || maps !== undefined,
  };
}

export async function saveOutputs(
  flags: DetectFlags,
  stem: string,
  { points, grid }: Detection,
  inputs: readonly string[],
): Promise<void> {
  const spare = (stem: string, ending: string): Promise<void> =>
    checkNotAnInput(
      stem + ending,
      inputs.filter((input) => input.endsWith(ending)),
    );
  if (flags.points !== undefined && points) {
    await spare(join(flags.points, stem), '.obstacles.pcd');
    await saveObstaclePoints(join(flags.points, `${stem}.obstacles.pcd`), points);
  }
  if (flags.maps !== undefined && grid) {
    await spare(join(flags.maps, stem), '.map.pgm');
    await saveRosMap(join(flags.maps, `${stem}.map`), grid);
  }
}
