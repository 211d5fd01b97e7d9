// Real hand-held sequences, and how a map of one compares with its reference.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseYaml, readGreyPng } from '@scenewise/formats/frames';
import { pixelRays, rotate } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { ImageFrame } from '@scenewise/plugin-api';
import { createScenewise, Label, Occupancy } from '@scenewise/sdk';
import type { Area, DetectOptions, OccupancyGrid } from '@scenewise/sdk';
import { openFrame } from '@scenewise/sdk/node';

export interface PosedFrame {
  frame: ImageFrame;
  /** The floor is near z = 0. */
  worldFromCamera: Pose;
}

export interface Walk {
  name: string;
  frames: PosedFrame[];
  options: DetectOptions;
  /** Plainly open floor is free, what is solid is occupied, and the rest is not judged. */
  reference: OccupancyGrid;
}

/** Each folder's walk, and again with only its surest pixels if it has confidence images. */
export async function readWalks(folder: string): Promise<Walk[]> {
  const walks: Walk[] = [];
  for (const name of (await readdir(folder)).sort()) {
    const path = join(folder, name);
    const reference = await readReference(path);
    walks.push({ name, frames: await readFrames(path, false), options: {}, reference });
    if (!existsSync(join(path, 'confidence'))) continue;
    const [frames, options] = [await readFrames(path, true), { minConfidence: 2 }];
    walks.push({ name: `${name} with confidence`, frames, options, reference });
  }
  return walks;
}

async function readFrames(folder: string, hasConfidence: boolean): Promise<PosedFrame[]> {
  const rows = (await readFile(join(folder, 'poses.csv'), 'utf8')).trim().split('\n').slice(1);
  const names = (await readdir(join(folder, 'depth'))).filter((name) => name.endsWith('.png'));
  return Promise.all(
    names.sort().map(async (name, n): Promise<PosedFrame> => {
      const [time, x, y, z, qx, qy, qz, qw] = rows[n].split(',').map(Number);
      const frame = (await openFrame(join(folder, 'depth', name))) as ImageFrame;
      const confidence = hasConfidence
        ? readGreyPng(await readFile(join(folder, 'confidence', name))).values
        : undefined;
      return {
        frame: { ...frame, time, confidence },
        worldFromCamera: { position: [x, y, z], orientation: [qx, qy, qz, qw] },
      };
    }),
  );
}

async function readReference(folder: string): Promise<OccupancyGrid> {
  const { image, resolution, origin } = parseYaml(
    await readFile(join(folder, 'reference.yaml')),
  ) as { image: string; resolution: number; origin: number[] };
  const { width, height, values } = readGreyPng(await readFile(join(folder, image)));
  const cells = new Int8Array(values.length).map((_, at) => {
    const grey = values[(height - 1 - Math.floor(at / width)) * width + (at % width)];
    return grey > 230 ? Occupancy.free : grey < 50 ? Occupancy.occupied : Occupancy.unknown;
  });
  return { resolution, width, height, origin: [origin[0], origin[1]], cells };
}

export function areaOf({ resolution, width, height, origin }: OccupancyGrid): Area {
  return { min: origin, max: [origin[0] + width * resolution, origin[1] + height * resolution] };
}

/** -1 outside the grid. */
export function cellOf(grid: OccupancyGrid, x: number, y: number): number {
  const column = Math.floor((x - grid.origin[0]) / grid.resolution);
  const row = Math.floor((y - grid.origin[1]) / grid.resolution);
  const isInside = column >= 0 && column < grid.width && row >= 0 && row < grid.height;
  return isInside ? row * grid.width + column : -1;
}

/** Calls `visit` with each pixel that has depth, and its point in the world. */
export function forPoints(
  { frame, worldFromCamera: { position, orientation } }: PosedFrame,
  { minConfidence = 0 }: DetectOptions,
  visit: (pixel: number, x: number, y: number, z: number) => void,
): void {
  const rays = pixelRays(frame.camera);
  const scale = frame.values instanceof Uint16Array ? 0.001 : 1;
  const axes: Vec3[] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const [right, down, ahead] = axes.map((axis) => rotate(orientation, axis));
  for (let pixel = 0; pixel < frame.values.length; pixel++) {
    const depth = frame.values[pixel] * scale;
    if (!(depth > 0 && depth < Infinity) || (frame.confidence?.[pixel] ?? Infinity) < minConfidence)
      continue;
    const along = (n: number): number =>
      position[n] + depth * (rays[2 * pixel] * right[n] + rays[2 * pixel + 1] * down[n] + ahead[n]);
    visit(pixel, along(0), along(1), along(2));
  }
}

/** Shares of the reference's open floor, and of its solid cells. */
export interface MapScore {
  free: number;
  blocked: number;
  /** Free, with no blocked cell within 10 cm. */
  wronglyFree: number;
}

const nearMetres = 0.1;

/** `cells` lie as the reference's do. */
export function scoreMap(cells: Int8Array, reference: OccupancyGrid): MapScore {
  const { width, resolution } = reference;
  const reach = Math.round(nearMetres / resolution);
  const isNearBlocked = (at: number): boolean => {
    for (let up = -reach; up <= reach; up++) {
      for (let across = -reach; across <= reach; across++) {
        const isNear = up * up + across * across <= reach * reach;
        if (isNear && cells[at + up * width + across] === Occupancy.occupied) return true;
      }
    }
    return false;
  };
  const shareOf = (state: number, holds: (at: number) => boolean): number => {
    const judged = [...cells.keys()].filter((at) => reference.cells[at] === state);
    return judged.filter(holds).length / judged.length;
  };
  const { free, occupied } = Occupancy;
  return {
    free: shareOf(free, (at) => cells[at] === free),
    blocked: shareOf(free, (at) => cells[at] === occupied),
    wronglyFree: shareOf(occupied, (at) => cells[at] === free && !isNearBlocked(at)),
  };
}

export interface WalkResult {
  /** As the reference's lie. */
  cells: Int8Array;
  /** Metres per second, of anything at any time. */
  fastest: number;
  /** The frames in which a thousandth of the pixels are ground, but over 40 cm high. */
  highGround: number[];
  /** Those in which a tenth of the pixels within 5 cm of open floor are hazards, if such floor fills a hundredth. */
  floorHazards: number[];
}

/** Maps a walk with default settings, and with each frame's pose as its mount. */
export function mapWalk({ frames, options, reference }: Walk): WalkResult {
  const scenewise = createScenewise();
  const detector = scenewise.detector({ ...options, sequence: true });
  const map = scenewise.map({ freeSeconds: Infinity, size: 30 });
  const result = { fastest: 0, highGround: [] as number[], floorHazards: [] as number[] };
  frames.forEach((posed, n) => {
    const { frame, worldFromCamera } = posed;
    const detection = detector.detect(frame, { samples: true, baseFromCamera: worldFromCamera });
    map.fuse(detection, { worldFromCamera });
    for (const { velocity } of map.obstacles())
      result.fastest = Math.max(result.fastest, Math.hypot(...velocity));

    const { mask } = detection;
    let [high, floor, hazards] = [0, 0, 0];
    forPoints(posed, options, (pixel, x, y, z) => {
      if (z > 0.4 && mask[pixel] === Label.ground) high++;
      if (Math.abs(z) > 0.05 || reference.cells[cellOf(reference, x, y)] !== Occupancy.free) return;
      floor++;
      if (mask[pixel] >= Label.obstacle) hazards++;
    });
    if (high >= mask.length / 1000) result.highGround.push(n);
    if (floor >= mask.length / 100 && hazards >= floor / 10) result.floorHazards.push(n);
  });
  return { ...result, cells: map.grid(areaOf(reference)).cells };
}
