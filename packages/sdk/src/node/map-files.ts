import { existsSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { optionError, plural, ScenewiseError } from '@scenewise/errors';
import { checkOutput, fileError, openFile } from '@scenewise/formats/node';
import type { Fusion, WholeGrid } from '@scenewise/mapping';
import { trustedPart } from '@scenewise/obstacles';
import { isBag } from '@scenewise/ros/readers';
import { guessWarning } from '@scenewise/serving';
import type { MapEpoch } from '@scenewise/serving';
import { forWholeDrive } from '../frame-mapping.js';
import { findFrameFiles } from './batch/folders.js';
import { detectFiles } from './batch/index.js';
import type { DetectFilesOptions, Failure } from './batch/index.js';
import type { FusedItem, FuseOptions } from './fuse-files.js';
import { saveRosMap } from '@scenewise/formats/frames/node';
import { defaultConfigFile } from './project.js';
import { saveMcap } from '@scenewise/serving/node';
import type { McapEntry } from '@scenewise/serving/node';

export interface MapFilesOptions extends Omit<FuseOptions, 'workers' | 'shard' | 'results'> {
  /** Writes the map as `OUT.pgm` and `OUT.yaml`. */
  out?: string;
  /** Writes each frame's results and the growing map as MCAP. */
  mcap?: string;
}

/** The map of a whole drive. */
export interface FileMap {
  /** The fixed frame. */
  frameId: string;
  grid: WholeGrid;
  /** How many frames came to each end. Only those that are `fused` can call a cell free. */
  frames: Partial<Record<Fusion, number>>;
  /** What was written for `out`. */
  files?: { image: string; yaml: string };
}

const headBytes = 4096;
const needsPoses =
  'A bag needs tf from a fixed frame such as odom to the camera (see --fixed-frame), and loose frames need --poses or --camera-poses.';

/** Fuses bags, or loose frames with their `poses`, into one map in the fixed frame. */
export async function mapFiles(
  given: readonly string[],
  { out, mcap, ...options }: MapFilesOptions = {},
): Promise<FileMap> {
  const paths = await findFrameFiles(given, options);
  const stem = out === undefined ? undefined : stemOf(out);
  const files = stem === undefined ? undefined : { image: `${stem}.pgm`, yaml: `${stem}.yaml` };
  await checkOutputs(files, mcap, [...given, ...paths], options);
  if ((options.poses ?? options.cameraPoses) !== undefined) await checkLoose(paths, options);

  const failures: Failure[] = [];
  const { map, items } = await (
    await import('./fuse-files.js')
  ).fuseFiles(paths, {
    ...options,
    map: forWholeDrive(options.map),
    sequence: true,
    severalCameras: true,
    results: mcap !== undefined,
    onFailure:
      options.onFailure &&
      ((failure) => {
        failures.push(failure);
        options.onFailure?.(failure);
      }),
  });

  let answer: FileMap | undefined;
  async function* run(): AsyncGenerator<McapEntry> {
    for await (const item of items) {
      const entry = 'map' in item ? item : item.result;
      if (entry) yield entry;
    }
    if (failures.length > 0 && map.epoch.frameId === undefined)
      throw new ScenewiseError('invalid-input', 'No frame could be fused, so there is no map.');
    const older = [files?.image, files?.yaml, mcap].find((path) => path && existsSync(path));
    if (failures.length > 0 && older)
      throw new ScenewiseError(
        'io',
        `Not every frame was answered, so the older ${older} is kept.`,
      );
    answer = { ...mapOf(map.epoch, options), files };
    if (stem !== undefined) await saveRosMap(stem, answer.grid);
  }
  if (mcap !== undefined) await saveMcap(mcap, run());
  else for (const work = run(); !(await work.next()).done;);
  return answer as FileMap;
}

/** `detectFiles` with `results`. Where a bag's frames have poses, their results also have the fused map. */
export async function* detectAndMapFiles(
  given: readonly string[],
  options: DetectFilesOptions & Pick<FuseOptions, 'map'> = {},
): AsyncGenerator<FusedItem> {
  const paths = await findFrameFiles(given, options);
  const all = { ...options, results: true };
  if ((await firstBagOf(paths)) !== undefined) {
    yield* (await (await import('./fuse-files.js')).fuseFiles(paths, all)).items;
    return;
  }
  let hasGuessed = false;
  for await (const item of detectFiles(paths, all)) {
    const { result, answer } = item;
    if (answer.ground && answer.isGroundGuessed && !hasGuessed) {
      hasGuessed = true;
      options.onWarning?.(guessWarning);
    }
    yield { ...item, result: result && { ...result, detection: trustedPart(result.detection) } };
  }
}

function stemOf(out: string): string {
  const stem = out.replace(/\.(pgm|ya?ml)$/, '');
  if (/(^|[/\\])\.{0,2}$/.test(stem)) throw optionError('out', out, 'a name, such as maps/hall');
  return stem;
}

/** A long run must not end at an output that it cannot write. */
async function checkOutputs(
  files: FileMap['files'],
  mcap: string | undefined,
  frames: readonly string[],
  { poses, cameraPoses, camera, ignoreMask, model, config = defaultConfigFile }: FuseOptions,
): Promise<void> {
  const inputs = [...frames, poses, cameraPoses, camera, ignoreMask, model, config].filter(
    (path) => path !== undefined,
  );
  if (mcap !== undefined) await checkOutput(mcap, 'an MCAP file of results', inputs);
  if (!files) return;
  const { image, yaml } = files;
  if (mcap !== undefined && [image, yaml].some((path) => resolve(path) === resolve(mcap)))
    throw optionError('mcap', mcap, "another path than the map's");
  await checkOutput(image, "a map's image", inputs);
  await checkOutput(yaml, "a map's description", inputs);
  await access(dirname(image), constants.W_OK).catch((error: unknown) => {
    throw fileError(image, 'write', error);
  });
}

async function firstBagOf(paths: readonly string[]): Promise<string | undefined> {
  for (const path of paths) {
    // Reading it will say what is wrong with a file.
    const file = await openFile(path).catch(() => undefined);
    if (file && isBag(file.name, await file.read(0, headBytes))) return path;
  }
  return undefined;
}

/** Rows and frames are paired by their order alone, so that order must be the intended one. */
async function checkLoose(paths: readonly string[], options: FuseOptions): Promise<void> {
  const { cameraPoses, onWarning } = options;
  const rival = (['poses', 'mount', 'cameraHeight'] as const).find(
    (name) => options[name] !== undefined,
  );
  if (cameraPoses !== undefined && rival)
    throw optionError(rival, options[rival], 'left out where cameraPoses are given');
  const bag = await firstBagOf(paths);
  if (bag !== undefined)
    throw new ScenewiseError(
      'invalid-option',
      `${bag} is a bag, which takes its poses from tf. Leave out ${cameraPoses === undefined ? '--poses' : '--camera-poses'}.`,
    );
  const { compare } = new Intl.Collator('en', { numeric: true });
  const at = paths.findIndex((path, place) => place > 0 && compare(paths[place - 1], path) > 0);
  if (at < 0) return;
  onWarning?.(
    `${paths[at - 1]} is given before ${paths[at]}, and the poses go to the frames in that order. Name the folder to have its frames sorted by number.`,
  );
}

function mapOf({ map, frameId, frames }: MapEpoch, { onWarning }: FuseOptions): FileMap {
  if (frameId === undefined)
    throw new ScenewiseError(
      'invalid-input',
      `No frame has a pose, so there is no map. ${needsPoses}`,
    );
  const grid = map.wholeGrid();
  const { 'no-pose': unplaced, stale } = frames;
  if (unplaced)
    onWarning?.(`The map lacks ${plural(unplaced, 'frame')} with no pose in ${frameId}.`);
  if (stale)
    onWarning?.(`${plural(stale, 'frame')} came late or repeated a stamp, and cleared nothing.`);
  if (grid.truncated)
    onWarning?.(
      'The drive is too wide for one map, so its first parts are missing. A coarser --resolution holds more.',
    );
  return { frameId, grid, frames };
}
