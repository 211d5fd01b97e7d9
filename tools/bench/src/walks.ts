import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cellOf, forPoints, mapWalk, readWalks, scoreMap } from '@scenewise/acceptance';
import type { Walk } from '@scenewise/acceptance';
import { writeRgbPng } from '@scenewise/formats/frames';
import { Occupancy } from '@scenewise/sdk';
import type { OccupancyGrid } from '@scenewise/sdk';
import { dataFolder, report, verdict } from './measure.js';
import { forVoxels, octomap } from './octomap.js';

/** What the peers mark, in metres above z = 0. OctoMap's floor is two voxels thick. */
const marked = { byRule: 0.05, byOctomap: 0.1, highest: 2 };
const range = 5;

/** A costmap's usual rule, which never clears: a point is floor or an obstacle by its height alone. */
function byHeightRule({ frames, options, reference }: Walk): Int8Array {
  const cells = reference.cells.map(() => Occupancy.unknown);
  for (const posed of frames) {
    const [eyeX, eyeY] = posed.worldFromCamera.position;
    forPoints(posed, options, (_, x, y, z) => {
      if ((x - eyeX) ** 2 + (y - eyeY) ** 2 > range ** 2 || z > marked.highest) return;
      if (z > -marked.byRule) raise(cells, cellOf(reference, x, y), z > marked.byRule);
    });
  }
  return cells;
}

/** As octomap_server projects its tree: a column is free if some voxel is, and none is occupied. */
function byOctomap({ frames, options, reference }: Walk): Int8Array {
  const cells = reference.cells.map(() => Occupancy.unknown);
  const settings = { ...options, resolution: reference.resolution, range };
  forVoxels(frames, settings, (x, y, z, isOccupied) => {
    if (z > marked.byOctomap && z < marked.highest)
      raise(cells, cellOf(reference, x, y), isOccupied);
  });
  return cells;
}

function raise(cells: Int8Array, at: number, isOccupied: boolean): void {
  if (at >= 0) cells[at] = Math.max(cells[at], isOccupied ? Occupancy.occupied : Occupancy.free);
}

/** By the reference's state and then the map's: unknown, free, occupied. Faults are in colour. */
const colours = [
  ['cdcdcd', 'ececec', '707070'],
  ['f0e442', 'ffffff', 'd55e00'],
  ['56b4e9', 'e000c0', '000000'],
].map((row) => row.map((hex) => Buffer.from(hex, 'hex')));
const zoom = 3;

/** Draws a map over its reference, into the folder that BENCH_PLOTS names, if it is set. */
function draw(name: string, cells: Int8Array, reference: OccupancyGrid): void {
  const folder = process.env.BENCH_PLOTS;
  if (folder === undefined) return;
  const [width, height] = [zoom * reference.width, zoom * reference.height];
  const rgb = new Uint8Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const row = reference.height - 1 - Math.floor(pixel / width / zoom);
    const at = row * reference.width + Math.floor((pixel % width) / zoom);
    rgb.set(colours[Math.sign(reference.cells[at]) + 1][Math.sign(cells[at]) + 1], 3 * pixel);
  }
  const file = `walk-${name.toLowerCase().replaceAll(' ', '-')}.png`;
  writeFileSync(join(folder, file), writeRgbPng({ width, height }, rgb));
}

export async function run(): Promise<void> {
  if (dataFolder === undefined) {
    console.log('\nThe walks are real data, so they need SCENEWISE_DATA.');
    return;
  }
  const walks = (await readWalks(join(dataFolder, 'walks'))).map((walk) => ({
    walk,
    ...mapWalk(walk),
  }));
  const rows = walks.flatMap(({ walk, cells }) =>
    Object.entries({
      Scenewise: cells,
      'height rule': byHeightRule(walk),
      ...(octomap.isInstalled && { OctoMap: byOctomap(walk) }),
    }).map(([method, map]) => {
      draw(`${walk.name} ${method}`, map, walk.reference);
      const { free, blocked, wronglyFree } = scoreMap(map, walk.reference);
      return {
        walk: walk.name,
        method,
        'open floor free %': 100 * free,
        'open floor blocked %': 100 * blocked,
        'solid wrongly free %': 100 * wronglyFree,
      };
    }),
  );
  report('Maps of real rooms', rows);
  report(
    'Their frames, each with its true mount',
    walks.map(({ walk, highGround, floorHazards, fastest }) => ({
      walk: walk.name,
      frames: walk.frames.length,
      'with ground over 40 cm': highGround.length,
      'with floor as a hazard': floorHazards.length,
      'fastest thing m/s': fastest,
    })),
  );
  for (const { walk, cells, highGround, floorHazards, fastest } of walks) {
    const { name, frames, reference } = walk;
    const { free, blocked, wronglyFree } = scoreMap(cells, reference);
    const lacksConfidence = walks.some((other) => other.walk.name === `${name} with confidence`);
    const [least, most] = lacksConfidence ? [0.6, 0.25] : [0.85, 0.04];
    const faults = highGround.length + Number(fastest > 0);
    const share = floorHazards.length / frames.length;
    verdict(`${name}: ${100 * least}% of open floor is free`, free, free >= least);
    verdict(`${name}: at most ${100 * most}% is blocked`, blocked, blocked <= most);
    verdict(`${name}: at most 0.5% of solid cells are free`, wronglyFree, wronglyFree <= 0.005);
    verdict(`${name}: nothing high is ground, and nothing moves`, faults, faults === 0);
    verdict(`${name}: floor is a hazard in at most 2% of frames`, share, share <= 0.02);
  }
}
