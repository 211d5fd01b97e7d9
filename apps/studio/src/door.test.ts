// What is dropped is sorted, asked about where its purpose is unclear, and applied whole or not at all.
import { writeCameraYaml, writeDepthPng, writeMaskPng } from '@scenewise/formats/frames';
import { cameraWithFieldOfView } from '@scenewise/geometry';
import { createDepthSensor, mountCamera } from '@scenewise/simulator';
import { describe, expect } from 'vitest';
import { inChromium, test } from './browsers.fixture.js';
import { project } from '../../cli/src/command.fixture.js';
import { boxFrame, breakfast, camera, cameraYaml, comparable } from './inputs.fixture.js';
import {
  detectionIn,
  inUnit,
  kit,
  kitRecording,
  kitWith,
  linesOf,
  rooms,
  walk,
} from './inputs.fixture.js';
import { openStudio, painted } from './studio.fixture.js';

const moved = kitWith('Cup', { position: [0.3, -0.3, 0] });

describe('on the Scenes view', inChromium, () => {
  test('a model that comes with a refused file changes nothing, until that file is mended', async () => {
    const table = 'type,a,b,c\nPlate,0,0,0\nCup,0.3,0.1,0\n';
    const user = project({ 'kit.jsonl': kitRecording, 'meal.jsonl': breakfast, 'seen.csv': table });
    user.succeed('learn', 'kit.jsonl', '--out', 'kit.json');
    const studio = await openStudio(user.folder, 'scenes');
    await studio.drop('meal.jsonl');
    const taught = await studio.save('Save model');
    await studio.drop('kit.json', 'seen.csv');
    expect(await studio.error()).toContain('seen.csv');
    expect(await studio.save('Save model')).toEqual(taught);
    await studio.set('Error: Columns', 'x=a,y=b,z=c');
    expect(await studio.read('Controls')).toMatch(/kit\.json[^]*seen\.csv/);
    await studio.click('Undo');
    expect(await studio.save('Save model')).toEqual(taught);
  });

  test('observations that name a scene do not replace the kit on Check or Compare', async () => {
    const user = project({
      'kit.jsonl': kitRecording,
      'named.jsonl': linesOf({ scene: 'kit', objects: moved }),
      'plain.jsonl': linesOf({ objects: kit }),
    });
    const studio = await openStudio(user.folder, 'scenes');
    await studio.drop('kit.jsonl');
    const taught = await studio.save('Save model');
    await studio.click('Check');
    await studio.drop('named.jsonl');
    expect(await studio.question()).toBe('What is named.jsonl for?');
    await studio.click('Try them as observations');
    expect(await studio.read('Verdict')).toBe('fails');
    await studio.drop('plain.jsonl');
    expect([await studio.question(), await studio.read('Verdict')]).toEqual(['', 'passes']);

    await studio.click('Compare');
    await studio.drop('named.jsonl');
    await studio.click('Compare on them as bad');
    expect(await studio.read('Comparison')).toMatch(
      /Your bad observations\s+Less is better\s+0% \(0\/1\)/,
    );
    expect(await studio.save('Save model')).toEqual(taught);
  });

  test("observations have their recording's unit, and Compare tells when theirs looks wrong", async () => {
    const steps = linesOf(...Array(8).fill({ scene: 'kit', objects: inUnit('mm', kit) }));
    const user = project({ 'mm.jsonl': steps, 'kit.jsonl': kitRecording });
    const studio = await openStudio(user.folder, 'scenes');
    const compare = async () => {
      await studio.click('Compare');
      await studio.choose('Open good observations', 'mm.jsonl');
      return /Your good observations\s+More is better\s+(\d+%)/.exec(
        await studio.read('Comparison'),
      )![1];
    };
    await studio.drop('mm.jsonl');
    await studio.set('Error: Unit', 'mm');
    await studio.choose('Open observations', 'mm.jsonl');
    expect([await studio.read('Confidence'), await compare()]).toEqual(['100%', '100%']);

    await studio.click('Recognition');
    await studio.drop('kit.jsonl');
    expect(await compare()).toBe('0%');
    expect(await studio.read('Warnings')).toContain('look like millimetres');
  });

  test('a folder may hold a model with observations or recordings, and "No tree" stays behind', async () => {
    const user = project({
      'a/seen.jsonl': linesOf({ objects: moved }),
      'b/kit.jsonl': kitRecording,
      'c/README': '',
    });
    for (const folder of 'abc')
      user.succeed('learn', 'b/kit.jsonl', '--out', `${folder}/model.json`);
    const studio = await openStudio(user.folder, 'scenes');
    await studio.click('Breakfast');
    await studio.click('No tree');
    await studio.drop('b');
    await studio.click('Learn from them');
    expect(await studio.ask('No tree', 'it.checked')).toBe(false);
    await studio.drop('a');
    expect([await studio.read('Model'), await studio.read('Confidence')]).toEqual([
      expect.stringContaining('a/model.json'),
      '75%',
    ]);
    await studio.drop('c');
    expect([await studio.error(), await studio.read('Model')]).toEqual([
      '',
      expect.stringContaining('c/model.json'),
    ]);
  });
});

describe('on the Obstacles view', inChromium, () => {
  const box = { 'a.depth.png': writeDepthPng(boxFrame()), 'camera.yaml': cameraYaml };
  const labelsOf = (size) => writeMaskPng(size, new Uint8Array(size.width * size.height).fill(1));

  test('a model that comes with refused frames changes nothing, and an unsaved one is asked about', async () => {
    const user = project({ ...rooms('train', [1]), ...rooms('other', [2]), 'cut/a.png': '' });
    user.succeed('train', 'other', '--out', 'other.json');
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('train');
    await studio.click('Train');
    await studio.drop('other.json', 'cut');
    expect(await studio.error()).toContain('cut/a.png');
    expect(await studio.read('Options')).toContain('Trained on 1 frame');
    await studio.drop('other.json');
    expect(await studio.question()).toContain('discard the trained model');
    expect(await studio.read('Options')).toContain('Trained on 1 frame');
    await studio.click('Discard');
    expect(await studio.read('Options')).toContain('From other.json');
  });

  test('training asks before it replaces an unsaved model of other frames', async () => {
    const studio = await openStudio(project(rooms('train', [1])).folder, 'obstacles');
    await studio.drop('train');
    for (let round = 0; round < 2; round++) await studio.click('Train');
    expect(await studio.question()).toBe('');
    await studio.click('Room');
    await studio.click('Paint labels');
    await studio.click('Copy the mask');
    await studio.click('Train');
    expect(await studio.question()).toContain('discard the trained model');
    expect(await studio.read('Options')).toContain('Trained on 1 frame');
    await studio.click('Discard');
    expect(await studio.read('Options')).toContain('Trained on 1 example frame');
    await studio.drop('train');
    await studio.click('Train');
    expect(await studio.read('Options')).toContain('Trained on 1 frame');
  });

  test('unsaved painting gives way to no label file of another size, and to nothing else unasked', async () => {
    const user = project({
      ...box,
      'small/a.labels.png': labelsOf({ width: 4, height: 3 }),
      'a.labels.png': labelsOf(camera),
    });
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('a.depth.png', 'camera.yaml');
    await studio.click('Paint labels');
    await studio.paint([0.3, 0.85], [0.7, 0.85]);
    const stroke = await painted(studio);
    await studio.drop('small/a.labels.png');
    expect(await studio.error()).toContain('The label image is 4x3');
    for (const threaten of [
      () => studio.click('Close a.depth.png'),
      () => studio.drop('a.labels.png'),
    ]) {
      await threaten();
      expect(await studio.question()).toContain('discard the labels painted on a.depth.png');
      await studio.click('Leave my work');
      expect(await painted(studio)).toBe(stroke);
    }
    await studio.drop('a.labels.png');
    await studio.click('Discard');
    expect(await painted(studio)).toBe(160 * 120);
  });

  test('a calibration goes to the frame that was refused for want of it', async () => {
    const small = cameraWithFieldOfView(80, 60, 1);
    const { frame } = createDepthSensor({ camera: small }).capture(
      { shapes: [] },
      mountCamera({ height: 1, pitch: 0.4 }),
    );
    const user = project({
      ...box,
      'b.png': writeDepthPng(frame),
      'b.yaml': writeCameraYaml(small),
      'cut.png': '',
    });
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('a.depth.png', 'camera.yaml');
    await studio.drop('b.png');
    expect(await studio.error()).not.toBe('');
    await studio.drop('b.yaml');
    expect(await studio.read('Detection')).toMatch(/b\.png[^]*80 × 60[^]*1\.00 m/);
    await studio.drop('cut.png');
    await studio.drop('b.yaml');
    expect(await studio.question()).toBe('Which frames is b.yaml for?');
  });

  test('a table of poses makes a map, whether it comes with its frames or after them', async () => {
    const user = project(walk('run', 3, 0.1));
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('run', 'run.csv');
    expect(await studio.question()).toBe('Whose poses are in run.csv?');
    await studio.click("The camera's");
    expect(await studio.read('Fused map')).toContain('from 1 frame');
    const cameraInPicture = `{
      const [at, all] = ['.trail path', '.trail'].map((one) => document.querySelector(one));
      const { e: x, f: y } = at.transform.baseVal.consolidate().matrix, { width, height } = all.viewBox.baseVal;
      x > 0 && x < width && y > 0 && y < height;
    }`;
    expect(await studio.page.evaluate(cameraInPicture)).toBe(true);

    await studio.drop('run');
    await studio.drop('run-base.csv');
    await studio.click("The base's");
    expect(await studio.error()).toContain('“Mount”');
    await studio.set('Error: Mount', '0,0,0.8,0,0.4,0');
    expect([await studio.error(), await studio.ask('Poses', 'it.textContent')]).toEqual([
      '',
      expect.stringContaining('run-base.csv'),
    ]);
  });

  test('confidence images say which pixels count, as in the command', async () => {
    const values = new Uint16Array(160 * 120).fill(2).fill(1, 160 * 60, 160 * 90);
    const user = project({
      ...box,
      'confidence/a.depth.png': writeDepthPng({ ...boxFrame(), values }),
    });
    const [plain, sure] = [[], ['--confidence', 'confidence']].map((flags) =>
      detectionIn(user.json('detect', 'a.depth.png', ...flags)[0]),
    );
    expect(sure).not.toEqual(plain);
    const studio = await openStudio(user.folder, 'obstacles');
    const answer = async () => comparable(await studio.answer('Detection as JSON'));
    await studio.drop('a.depth.png', 'camera.yaml');
    await studio.drop('confidence');
    expect(await answer()).toEqual(sure);
    await studio.click('Remove: Confidence');
    expect(await answer()).toEqual(plain);
    await studio.drop('a.depth.png', 'camera.yaml', 'confidence');
    expect(await answer()).toEqual(sure);
  });
});
