import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { writeCameraYaml, writeDepthPng, writeMaskPng } from '../frames/index.js';
import { openFrame, openLabelledFolder } from './frames.js';

const camera = { width: 2, height: 1, fx: 2, fy: 2, cx: 0.5, cy: 0 };
const frame = { kind: 'depth', width: 2, height: 1, values: new Uint16Array([900, 0]), camera };
const labels = new Uint8Array([1, 2]);
let folder;
const put = (name, content) => writeFileSync(join(folder, name), content);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'frames-'));
  put('a.depth.png', writeDepthPng(frame));
});
afterEach(() => rmSync(folder, { recursive: true }));

it('takes the camera from beside a frame', async () => {
  const path = join(folder, 'a.depth.png');
  await expect(openFrame(path)).rejects.toThrow(/a\.depth\.png: .*intrinsics/);
  put('camera.yaml', writeCameraYaml(camera));
  expect(await openFrame(path)).toEqual(frame);
});

it('pairs frames with their labels', async () => {
  await expect(openLabelledFolder(folder)).rejects.toThrow(/has no a\.labels\.png/);
  put('a.labels.png', writeMaskPng(frame, labels));
  const [file] = await openLabelledFolder(folder, { camera });
  expect(await file.read()).toEqual({ frame, labels });
  put('a.labels.png', writeMaskPng({ width: 1, height: 2 }, labels));
  await expect(file.read()).rejects.toThrow(/a\.labels\.png: The label image is 1x2/);
});
