import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { writeRgbPng } from '../frames/index.js';
import { disk } from '../node/index.js';
import { fileTree } from './file-tree.js';
import { findLabelled } from './labels.js';
import { findInputs } from './search.js';

const bytes = (text) => new TextEncoder().encode(text);
const contents = {
  'photo.png': writeRgbPng({ width: 1, height: 1 }, new Uint8Array(3)),
  'steps.json': bytes('[{"scene": "a", "objects": []}]'),
  'package.json': bytes('{"name": "mine"}'),
  'export.dat': bytes('% Calibrated Distance\n'),
};
const contentOf = (path) => contents[path.split('/').at(-1)] ?? bytes('text');
const treeOf = (paths) => fileTree(paths.map((path) => [path, contentOf(path)]));

function onDisk(paths) {
  const root = mkdtempSync(join(tmpdir(), 'search-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of paths) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contentOf(path));
  }
  return root;
}

test('takes the files of the kind from a folder, in order, and names the others', async () => {
  const names = '10.png 2.png 2.labels.png LICENSE a.csv camera.yaml .hidden.png old/1.png';
  const tree = treeOf([...names.split(' '), ...Object.keys(contents), 'run/run_0.db3']);
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  expect(await findInputs(tree, ['.'], 'frames', { onWarning })).toEqual([
    '2.png',
    '10.png',
    'export.dat',
    'run',
  ]);
  expect(warnings).toEqual([expect.stringContaining('a.csv, LICENSE, package.json, photo.png')]);
  expect(await findInputs(tree, ['.'], 'poses')).toEqual(['a.csv', 'run', 'steps.json']);
  expect(await findInputs(tree, ['LICENSE'], 'frames')).toEqual(['LICENSE']);
  const accepts = (path) => Promise.resolve(path === 'photo.png');
  expect(await findInputs(tree, ['.'], 'frames', { accepts })).toContain('photo.png');
});

test('a folder of folders stands for each, but a folder beside frames is left apart', async () => {
  const tree = treeOf(['set/README', 'set/a/1.png', 'set/a/test/1.png', 'set/b/c/1.png']);
  expect(await findInputs(tree, ['set'], 'frames')).toEqual(['set/a/1.png', 'set/b/c/1.png']);
  await expect(findInputs(tree, ['set/b'], 'poses')).rejects.toThrow(/only set\/b\/c\/1\.png/);
});

test('a link back to a folder above is not followed', async () => {
  const root = onDisk(['a/1.png']);
  symlinkSync(root, join(root, 'up'), 'junction');
  expect(await findInputs(disk, [root], 'frames')).toEqual([join(root, 'a/1.png')]);
});

test('pairs frames of any format with their labels, and refuses half a pair', async () => {
  const pairs = ['s/a.depth.png', 's/a.pcd', 's/a.labels.png', 's/b.pcd', 's/b.labels.png'];
  const find = (...more) => findLabelled(treeOf([...pairs, ...more]), 's');
  expect(await find('s/c.pcd')).toEqual(['s/a.depth.png', 's/b.pcd']);
  await expect(find('s/c.depth.png')).rejects.toThrow('s has no c.labels.png');
  await expect(find('s/c.labels.png')).rejects.toThrow('s has no c.depth.png');
});

test('finds the same in memory as on a disk, in whatever order the files come', async () => {
  const folder = fc.array(fc.constantFrom('a', 'b', '2', '10'), { maxLength: 2 });
  const names = ['1.png', '01.png', 'x_0.db3', 'metadata.yaml', 'a.jsonl', 'LICENSE'];
  const path = fc
    .tuple(folder, fc.constantFrom(...names, ...Object.keys(contents)))
    .map(([parts, name]) => ['top', ...parts, name].join('/'));
  const kinds = fc.constantFrom('frames', 'poses');
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(path, { minLength: 1 }), kinds, async (paths, kind) => {
      const root = onDisk(paths);
      const found = await findInputs(disk, [join(root, 'top')], kind).catch(() => []);
      expect(await findInputs(treeOf(paths), ['top'], kind).catch(() => [])).toEqual(
        found.map((path) => relative(root, path)),
      );
    }),
    { seed: 16, numRuns: 60 },
  );
});
