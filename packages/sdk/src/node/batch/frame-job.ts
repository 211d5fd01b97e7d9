import { join } from 'node:path';
import { ScenewiseError, within } from '@scenewise/errors';
import { stemOf } from '@scenewise/formats';
import { writeRgbPng } from '@scenewise/formats/frames';
import {
  makeFolder,
  saveMask,
  saveObstaclePoints,
  saveRosMap,
} from '@scenewise/formats/frames/node';
import { guardInputs, writeFileAtomically } from '@scenewise/formats/node';
import { StageDrawing } from '@scenewise/obstacles';
import type { Detection, Picture } from '@scenewise/obstacles';
import type { SourceFrame } from '@scenewise/plugin-api';
import type { StreamDetector } from '@scenewise/serving';
import type { DetectFilesOptions } from './options.js';

/** Detects on a frame from `path`, and writes the files that the options ask for. */
export type FrameJob = (path: string, source: SourceFrame) => Promise<Detection>;

/** `inputs` are all the frames' paths, which no output may replace. */
export async function createFrameJob(
  detector: StreamDetector,
  inputs: readonly string[],
  options: DetectFilesOptions,
): Promise<FrameJob> {
  const { masks, stages, points, maps, scan, results = false } = options;
  const { ignoreMask = '', camera = '', model = '' } = options;
  const folders = [masks, stages, points, maps].filter((folder) => folder !== undefined);
  if (folders.length > 0) checkDistinctStems(inputs);
  for (const folder of folders) await makeFolder(folder);

  const request = {
    scan: results || scan,
    points: results || points !== undefined,
    grid: results || maps !== undefined,
  };
  const checkNotRead = guardInputs([...inputs, ignoreMask, camera, model]);
  const spared = (folder: string, name: string): string => {
    checkNotRead(join(folder, name));
    return join(folder, name);
  };

  return async (path, source) => {
    const { frame, index } = source;
    const stem = stemOf(path) + (index === undefined ? '' : `.${String(index).padStart(6, '0')}`);
    const drawing = stages === undefined ? undefined : new StageDrawing();
    const detection = within(path, () =>
      detector.detect(source, { ...request, onStage: drawing?.onStage }),
    );
    if (masks !== undefined)
      await saveMask(spared(masks, `${stem}.mask.png`), frame, detection.mask);
    if (stages !== undefined && drawing) {
      for (const { name } of drawing.pictures) spared(stages, `${stem}.${name}.png`);
      await savePictures(stages, `${stem}.`, drawing.pictures);
    }
    if (points !== undefined && detection.points)
      await saveObstaclePoints(spared(points, `${stem}.obstacles.pcd`), detection.points);
    if (maps !== undefined && detection.grid) {
      spared(maps, `${stem}.map.pgm`);
      await saveRosMap(join(maps, `${stem}.map`), detection.grid);
    }
    return detection;
  };
}

/** Writes each picture into `folder` as PNG or SVG, with `prefix` before its name. */
async function savePictures(
  folder: string,
  prefix: string,
  pictures: readonly Picture[],
): Promise<void> {
  for (const picture of pictures) {
    const [ending, content] =
      'svg' in picture ? ['svg', picture.svg] : ['png', writeRgbPng(picture, picture.rgb)];
    await writeFileAtomically(join(folder, `${prefix}${picture.name}.${ending}`), content);
  }
}

function checkDistinctStems(paths: readonly string[]): void {
  const first = new Map<string, string>();
  for (const path of paths) {
    const other = first.get(stemOf(path)) ?? path;
    first.set(stemOf(path), other);
    if (other === path) continue;
    const message = `${other} and ${path} would write over each other's pictures. Run them apart, each with a folder of its own.`;
    throw new ScenewiseError('invalid-input', message);
  }
}
