import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { saveRosMap } from './obstacle-files.js';

const gridOf = (cell, x) => ({
  width: 1,
  height: 1,
  resolution: 0.05,
  origin: [x, 0],
  cells: Int8Array.of(cell),
});

test.each([
  ['yaml', 'pgm'],
  ['pgm', 'yaml'],
])("where a map's %s cannot be written, its old %s stays", async (blocked, other) => {
  const folder = mkdtempSync(join(tmpdir(), 'maps-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const stem = join(folder, 'map');
  await saveRosMap(stem, gridOf(100, 0));
  const old = readFileSync(`${stem}.${other}`);
  rmSync(`${stem}.${blocked}`);
  mkdirSync(`${stem}.${blocked}`);
  await expect(saveRosMap(stem, gridOf(0, 7))).rejects.toThrow(`map.${blocked}`);
  expect(readFileSync(`${stem}.${other}`)).toEqual(old);
  expect(readdirSync(folder).sort()).toEqual(['map.pgm', 'map.yaml']);
});
