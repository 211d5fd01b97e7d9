import { findInputs, findLabelled } from '@scenewise/formats';
import type { SearchOptions } from '@scenewise/formats';
import { disk, openFile } from '@scenewise/formats/node';
import type { ObstacleTools } from '../../obstacle-tools.js';
import type { BatchOptions } from './options.js';

/** The paths, with the frames and bags of each folder in its place, in order of name. */
export function findFrameFiles(
  paths: readonly string[],
  options: BatchOptions = {},
): Promise<string[]> {
  return findInputs(disk, paths, 'frames', searchOf(options));
}

/** The paths of a labelled folder's frames, in order of name. */
export function findLabelledFiles(folder: string, options: BatchOptions = {}): Promise<string[]> {
  return findLabelled(disk, folder, searchOf(options).accepts);
}

/** The project is loaded only for a file that no built-in reader knows. */
function searchOf(options: BatchOptions): SearchOptions {
  let tools: ObstacleTools | undefined;
  return {
    onWarning: options.onWarning,
    async accepts(path) {
      tools ??= await (await import('./load-tools.js')).loadTools(options);
      return tools.claims(await openFile(path), 'frames');
    },
  };
}
