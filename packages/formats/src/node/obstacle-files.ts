import { mkdir } from 'node:fs/promises';
import { basename } from 'node:path';
import {
  concatenate,
  writeMaskPng,
  writePcd,
  readObstacleModel,
  writeRosMap,
} from '../frames/index.js';
import type { ImageSize } from '../frames/index.js';
import type { LabelledPoints, ObstacleModel, OccupancyGrid } from '@scenewise/obstacles';
import { Label } from '@scenewise/plugin-api';
import { fileError, parseFile } from './files.js';
import { withLock } from './lock.js';
import { writeFileAtomically } from './write-file.js';

export function openObstacleModel(path: string): Promise<ObstacleModel> {
  return parseFile(path, readObstacleModel);
}

/** A failed write leaves an older model at `path` whole. */
export function saveObstacleModel(path: string, model: ObstacleModel): Promise<void> {
  return writeFileAtomically(path, `${JSON.stringify(model)}\n`);
}

/** Writes a palette PNG of `Label`s. */
export function saveMask(path: string, size: ImageSize, mask: Uint8Array): Promise<void> {
  return writeFileAtomically(path, writeMaskPng(size, mask));
}

/** Writes the points of obstacles (label 2) and of drop edges (label 3) as binary PCD. */
export async function saveObstaclePoints(
  path: string,
  { obstacles, drops }: LabelledPoints,
): Promise<void> {
  const points = concatenate([obstacles, drops], Float32Array);
  const labels = new Uint32Array(points.length / 3)
    .fill(Label.obstacle)
    .fill(Label.drop, obstacles.length / 3);
  await writeFileAtomically(path, writePcd({ width: labels.length, height: 1, points, labels }));
}

/** Writes the grid as `STEM.pgm` and `STEM.yaml`, which ROS `map_server` loads. */
export async function saveRosMap(stem: string, grid: OccupancyGrid): Promise<void> {
  const { pgm, yaml } = writeRosMap(grid, `${basename(stem)}.pgm`);
  // A new image with the old origin would show free floor in the wrong place.
  await withLock(`${stem}.pgm`, (check) =>
    writeFileAtomically(`${stem}.pgm`, pgm, () => {
      check();
      return writeFileAtomically(`${stem}.yaml`, yaml);
    }),
  );
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: unknown) => {
    throw fileError(path, 'write', error);
  });
}
