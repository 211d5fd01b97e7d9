// What the studio saves, stores and takes back.
import { renameSync, truncateSync } from 'node:fs';
import { writeDepthPng, writePcd } from '@scenewise/formats/frames';
import { unzipSync } from 'fflate';
import { describe, expect } from 'vitest';
import { inChromium, test } from './browsers.fixture.js';
import { project } from '../../cli/src/command.fixture.js';
import { boxFrame, camera, cameraYaml, comparableModel, rooms } from './inputs.fixture.js';
import { openStudio, painted, saveLabels } from './studio.fixture.js';

describe('in Chromium', inChromium, () => {
  test("saved labels hold each set's unit, kind and intrinsics, and both frames of one stem", async () => {
    const { fx, fy, cx, cy } = camera;
    const user = project({
      'fine/a.png': writeDepthPng(boxFrame(), 0.0002),
      'twins/a.png': writeDepthPng(boxFrame(1)),
      'twins/a.depth.png': writeDepthPng(boxFrame(0.6)),
      'twins/camera.yaml': cameraYaml,
    });
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('fine');
    await studio.set('Error: Intrinsics', [fx, fy, cx, cy].join());
    await studio.set((await studio.error()) ? 'Error: Depth scale' : 'Depth scale', '0.0002');
    await studio.set('Pixels hold', 'range');
    await studio.click('Paint labels');
    await studio.click('Copy the mask');
    await studio.drop('twins');
    await studio.click('Copy the mask');
    await studio.click('Next frame');
    await studio.click('Copy the mask');

    await saveLabels(studio, user, 'saved');
    expect(user.succeed('train', 'saved', '--out', 'model.json')).toContain('3 frames');
    await studio.click('Train');
    expect(comparableModel(await studio.save('Save model'))).toEqual(
      comparableModel(user.read('model.json')),
    );
  });

  test("saved labels hold a cloud's unit, and only the returns that had confidence", async () => {
    const { width, height, fx, fy, cx, cy } = camera;
    const points = Float32Array.from(
      [...boxFrame().values].flatMap((z, at) =>
        [((at % width) - cx) / fx, (Math.floor(at / width) - cy) / fy, 1].map((x) => 1000 * x * z),
      ),
    );
    const values = new Uint16Array(width * height).fill(2).fill(1, width * 60, width * 90);
    const user = project({
      'mm.pcd': writePcd({ width, height, points }),
      'sure/a.png': writeDepthPng(boxFrame(1)),
      'sure/camera.yaml': cameraYaml,
      'sure/confidence/a.png': writeDepthPng({ ...boxFrame(), values }),
    });
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('mm.pcd');
    await studio.set('Error: Depth scale', '0.001');
    await studio.click('Paint labels');
    await studio.click('Copy the mask');
    await studio.drop('sure');
    await studio.click('Copy the mask');
    await studio.paint([0.1, 0.6], [0.2, 0.6]);

    await saveLabels(studio, user, 'saved');
    user.succeed('train', 'saved', '--out', 'model.json');
    await studio.click('Train');
    expect(comparableModel(await studio.save('Save model'))).toEqual(
      comparableModel(user.read('model.json')),
    );
  });

  test('work is still stored after a file that was too large to copy has moved', async () => {
    const user = project({ ...rooms('run', [1]), 'run/video.mp4': '' });
    truncateSync(user.path('run/video.mp4'), 201e6);
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('run');
    await studio.click('Paint labels');
    await studio.click('Clear');
    renameSync(user.path('run'), user.path('renamed'));
    await studio.click('Close run');
    await studio.click('Undo');
    await studio.reload();
    expect(await studio.read('Detection')).toContain('run/1.depth.png');
  });

  test('a folder may be renamed on disk while it is open', async () => {
    const user = project(rooms('run', [1, 2]));
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('run');
    await studio.click('Paint labels');
    await studio.click('Clear');
    await studio.paint([0.3, 0.85], [0.7, 0.85]);
    const stroke = await painted(studio);
    renameSync(user.path('run'), user.path('renamed'));
    expect(Object.keys(unzipSync(await studio.save('Save labels')))).toContain('2.depth.png');
    for (let round = 0; round < 2; round++) {
      await studio.click('Close run');
      await studio.click('Undo');
      await studio.reload();
      await studio.click('Paint labels');
      expect([await painted(studio), await studio.error()]).toEqual([stroke, '']);
    }
  });

  test('Undo takes back the edits to one object at a time', async () => {
    const studio = await openStudio(project().folder, 'scenes');
    await studio.click('Breakfast');
    const inView = () =>
      Promise.all(['Cup', 'Plate'].map((name) => studio.ask(`${name} is in view`, 'it.checked')));
    await studio.click('Cup is in view');
    await studio.click('Plate is in view');
    await studio.click('Undo');
    expect(await inView()).toEqual([false, true]);
    await studio.click('Undo');
    expect(await inView()).toEqual([true, true]);
  });

  test('Undo and Redo show the frame that they change', async () => {
    const studio = await openStudio(project(rooms('run', [1, 2])).folder, 'obstacles');
    await studio.drop('run');
    await studio.click('Paint labels');
    await studio.click('Clear');
    await studio.click('Next frame');
    const shown = async () => [
      await studio.ask('Frame, of', 'it.value'),
      (await painted(studio)) > 0,
    ];
    await studio.click('Undo');
    expect(await shown()).toEqual(['1', true]);
    await studio.click('Redo');
    expect(await shown()).toEqual(['1', false]);
  });

  test('Ctrl-Z in Robot keeps the seed and its run together', async () => {
    const studio = await openStudio(project().folder, 'robot');
    const shown = async () => {
      await studio.click('Step');
      return [await studio.ask('Seed', 'it.value'), await studio.answer('Report as JSON')];
    };
    await studio.set('Seed', '3');
    const third = await shown();
    await studio.set('Seed', '5');
    await studio.press('Control+z');
    expect(await shown()).toEqual(third);
    expect(third[0]).toBe('3');
  });
});
