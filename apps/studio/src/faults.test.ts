// What a user would otherwise meet as a wrong result, lost work or a dead end.
import { readFileSync, rmSync } from 'node:fs';
import { writeDepthPng, writeMaskPng } from '@scenewise/formats/frames';
import { unzipSync } from 'fflate';
import { describe, expect } from 'vitest';
import { chromium, firefox, inChromium, test, timeout } from './browsers.fixture.js';
import { project } from '../../cli/src/command.fixture.js';
import { bagFolder, boxFrame, breakfast, camera, cameraYaml } from './inputs.fixture.js';
import { comparable, detectionIn, photo, pluginText, rooms } from './inputs.fixture.js';
import { isInSight, openStudio, painted, until } from './studio.fixture.js';

const detection = 'Detection as JSON';
const box = { 'a.depth.png': writeDepthPng(boxFrame()), 'camera.yaml': cameraYaml };
const { fx, fy, cx, cy } = camera;
const matrix = `${fx} 0 ${cx}\n0 ${fy} ${cy}\n0 0 1\n`;

/** A plate and a cup slide together, with the cup on this side of the plate. */
const sliding = (side) =>
  Array.from({ length: 40 }, (_, step) => {
    const at = (type, x, y) => ({ type, position: [x, y, 0], orientation: [0, 0, 0, 1] });
    const x = -0.4 + 0.02 * step;
    const objects = [at('Box', 0, 0.5), at('Plate', x, 0), at('Cup', x + 0.25 * side, 0)];
    return JSON.stringify({ scene: 'table', objects });
  }).join('\n');

describe.each([chromium, firefox])('in $name', { timeout }, (browser) => {
  const open = (user, view, options?) => openStudio(user.folder, view, { browser, ...options });
  const it = test.skipIf(browser.skip);

  it('each recording is a demonstration of its own, and a refused one loses nothing', async () => {
    const user = project({
      'demo1.jsonl': sliding(1),
      'demo2.jsonl': sliding(-1),
      'joined.jsonl': `${sliding(1)}\n${sliding(-1)}`,
      // It can be read, but each step has one object, so nothing can be learnt.
      'stamps.csv': 'scene,time,type,x,y,z\ntable,1,Cup,0,0,0\ntable,2,Plate,1,0,0\n',
    });
    const modelOf = (...files) => {
      user.succeed('learn', ...files, '--out', 'model.json');
      return comparable(user.read('model.json'));
    };
    const expected = modelOf('demo1.jsonl', 'demo2.jsonl');
    expect(modelOf('joined.jsonl')).not.toEqual(expected);

    const studio = await open(user, 'scenes');
    await studio.drop('demo2.jsonl', 'demo1.jsonl');
    expect(comparable(await studio.save('Save model'))).toEqual(expected);
    await studio.drop('stamps.csv');
    expect(user.fail('learn', 'stamps.csv', '--out', 'other.json')).toContain(
      (await studio.error()).replace('Error. ', ''),
    );
    expect(await studio.error()).not.toBe('');
    expect(await studio.read('Confidence')).toBe('100%');
    expect(comparable(await studio.save('Save model'))).toEqual(expected);
  });

  it('files of one name in two folders stay apart, each with its calibration', async () => {
    const user = project({
      ...rooms('sets/train', [1, 2]),
      ...rooms('sets/test', [3], { view: 1.3 }),
      'sets/LICENSE': 'MIT',
      'sets/test/0.png': photo,
      'sets/train/0-README': 'Rooms.',
    });
    const expected = user.json('detect', 'sets/test', 'sets/train').map(detectionIn);
    const studio = await open(user, 'obstacles');
    for (const drop of [['sets/train', 'sets/test'], ['sets']]) {
      await studio.drop(...drop);
      expect(await studio.read('Frames')).toContain('Frame, of 3');
      expect(await studio.read('Warnings')).toContain('0.png');
      for (const answer of expected) {
        expect(comparable(await studio.answer(detection))).toEqual(answer);
        await studio.click('Next frame');
      }
    }
  });

  it('labels outlast a calibration, one more frame, Clear and a reload, and can be saved', async () => {
    const user = project({ ...box, 'b.depth.png': writeDepthPng(boxFrame(1)), 'K.txt': matrix });
    const studio = await open(user, 'obstacles');
    await studio.drop('a.depth.png', 'camera.yaml');
    await studio.click('Paint labels');
    await studio.paint([0.3, 0.85], [0.7, 0.85]);
    const stroke = await painted(studio);
    expect(stroke).toBeGreaterThan(500);

    await studio.drop('K.txt');
    expect(await studio.ask('Calibration', 'it.textContent')).toContain('K.txt');
    expect(await painted(studio)).toBe(stroke);
    await studio.drop('b.depth.png');
    expect(await studio.read('Detection')).toContain('1.00 m');
    expect([await painted(studio), await studio.read('Labelled frames')]).toEqual([
      0,
      expect.stringMatching(/^a\.depth\.png\s+painted$/),
    ]);
    await studio.click('a.depth.png');
    for (const button of ['Clear', 'Copy the mask']) {
      await studio.click(button);
      expect(await painted(studio)).not.toBe(stroke);
      await studio.click('Undo');
      expect(await painted(studio)).toBe(stroke);
    }
    await studio.click('Redo');
    const whole = await painted(studio);

    await studio.click('Train');
    const model = await studio.save('Save model');
    expect(await studio.warnsOnLeaving()).toBe(true);
    const archive = unzipSync(await studio.save('Save labels'));
    expect(await studio.warnsOnLeaving()).toBe(false);
    for (const [name, content] of Object.entries(archive)) user.write(`saved/${name}`, content);
    user.succeed('train', 'saved', '--out', 'model.json');
    expect(comparable(model)).toEqual(comparable(user.read('model.json')));

    rmSync(user.path('a.depth.png'));
    await studio.reload();
    await studio.click('Paint labels');
    expect(await painted(studio)).toBe(whole);
    expect(await studio.read('Options')).toContain('Trained on 1 frame');
  });

  it('the files, the heuristics and the seed outlast a reload, and a saved plugin is taken up', async () => {
    const user = project({ 'breakfast.jsonl': breakfast, 'mine.mjs': pluginText('mine', 0.95) });
    const studio = await open(user, 'robot', { args: ['--plugin', './mine.mjs'] });
    await studio.set('Seed', '7');
    await studio.click('Scenes');
    await until(async () => (await studio.texts('h2')).join().includes('Drop recordings'));
    await studio.drop('breakfast.jsonl');
    await studio.click('direction-continuity');
    await studio.click('mine/link');
    await studio.click('Cup is in view');
    await studio.reload();
    expect(await studio.read('Tree')).toContain('link 0.950');

    const shows = (text) => until(async () => (await studio.texts('main'))[0].includes(text));
    user.write('mine.mjs', 'export default {\n  name: ,\n};');
    await shows('mine.mjs:2:9');
    expect(await studio.texts('[role=alert] pre')).toEqual([expect.stringContaining('  name: ,')]);
    expect(await studio.texts('output')).toEqual([]);
    user.write('mine.mjs', pluginText('mine', 'globalThis.absent.length'));
    await shows('mine.mjs:3:');
    expect(await studio.error()).toMatch(/"mine\/link" failed[^]*absent\.length/);
    user.write('mine.mjs', pluginText('mine', 0.875));
    await shows('link 0.875');
    expect([await studio.error(), await studio.read('Confidence')]).toEqual(['', '67%']);

    await studio.click('Robot');
    await until(async () => (await studio.texts('.card')).length > 0);
    expect(await studio.ask('Seed', 'it.value')).toBe('7');
  });

  it('learning can be cancelled', async () => {
    const user = project({ 'slow.mjs': pluginText('slow', '{ for (;;); }') });
    const studio = await open(user, 'scenes', { args: ['--plugin', './slow.mjs'] });
    await studio.click('Breakfast');
    await studio.push('slow/link');
    await until(() => isInSight(studio, `tester.find('Cancel')`));
    await studio.click('Cancel');
    expect([await studio.ask('slow/link', 'it.checked'), await studio.error()]).toEqual([
      false,
      '',
    ]);
    await studio.click('Cup is in view');
    expect(await studio.read('Confidence')).toBe('67%');
  });

  it("a bag's frames get the command's answers, under a configured mount too", async () => {
    const user = project({ ...bagFolder('one'), ...bagFolder('two') });
    const studio = await open(user, 'obstacles');
    await studio.drop('one', 'two');
    expect(await studio.read('Frames')).toContain('File, of 2');
    await studio.set('File', '2');
    const [, , byTf] = user.json('detect', 'two').map(detectionIn);
    await studio.click('Next frame');
    await studio.click('Next frame');
    expect(comparable(await studio.answer(detection))).toEqual(byTf);

    const mount = [0, 0, byTf.ground.height / 2, 0, 0.3, 0];
    user.write('scenewise.config.json', { obstacles: { mount } });
    const [, , byMount] = user.json('detect', 'two').map(detectionIn);
    expect(byMount).not.toEqual(byTf);
    await until(async () => (await studio.ask('Mount', 'it.placeholder')) !== 'from tf');
    await studio.settle();
    expect(comparable(await studio.answer(detection))).toEqual(byMount);
  });
});

describe('in Chromium', inChromium, () => {
  test("a stream's height is held, however a frame is reached", async () => {
    // In the last frame, the nearest level surface is 0.4 m below the camera, as a table would be.
    const heights = [...Array(30).fill(0.8), 0.4];
    const frames = heights.map((height, n) => [`run/${n}.png`, writeDepthPng(boxFrame(height))]);
    const user = project({ ...Object.fromEntries(frames), 'run/camera.yaml': cameraYaml });
    const held = user.json('detect', 'run', '--sequence').map(detectionIn);
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('run');
    await studio.set('Frame, of', '31');
    expect(await studio.read('Detection')).toContain('0.40 m');
    await studio.click('The files are one stream');
    expect(await studio.read('Detection')).toContain('no-ground');
    for (const number of [2, 20, 19, 31]) {
      await studio.set('Frame, of', String(number));
      expect(comparable(await studio.answer(detection))).toEqual(held[number - 1]);
    }
  });

  test('only the listed frames are trained on, and only those that were used are counted', async () => {
    const blind = { ...boxFrame(), values: new Float32Array(160 * 120) };
    const user = project({
      ...rooms('train', [1, 2]),
      'train/3.depth.png': writeDepthPng(blind),
      'train/3.labels.png': writeMaskPng(blind, new Uint8Array(160 * 120).fill(1)),
      ...rooms('test', [3, 4]),
    });
    user.succeed('train', 'train', '--out', 'model.json');
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.click('Room');
    await studio.click('Paint labels');
    await studio.click('Copy the mask');
    await studio.drop('test');
    await studio.click('Next frame');
    await studio.drop('train');
    await studio.click('Train');
    expect(await studio.read('Options')).toMatch(/Trained on 2 frames.*left out 1 frame/);
    expect(await studio.read('Warnings')).toContain('train/3.depth.png shows no ground');
    expect(comparable(await studio.save('Save model'))).toEqual(
      comparable(user.read('model.json')),
    );

    await studio.click('Paint labels');
    await studio.paint([0.3, 0.85], [0.4, 0.85]);
    await studio.drop('test');
    expect(await studio.read('Training')).toContain('Train on 3 of 5');
    await studio.click('Train on test/2');
    expect(await studio.read('Training')).toContain('Train on 4 of 5');
  });

  test('options belong to the files that they were set for', async () => {
    const user = project({
      ...rooms('tum', [1, 2], { metresPerCount: 0.0001 }),
      ...box,
      ...bagFolder('bag'),
      'cut/a.png': '',
    });
    const studio = await openStudio(user.folder, 'obstacles');
    const valueOf = (name) => studio.ask(name, 'it.value');
    await studio.drop('bag');
    await studio.set('Topic', '/absent');
    expect([await studio.error(), await valueOf('Topic')]).toEqual([
      expect.stringContaining('/absent'),
      '',
    ]);

    await studio.drop('tum');
    expect(await studio.error()).toMatch(/with “Depth scale”/);
    expect(await studio.error()).not.toContain('--');
    await studio.set('Error: Depth scale', '0.00012');
    await studio.click('Paint labels');
    await studio.click('Copy the mask');
    const labels = unzipSync(await studio.save('Save labels'))['1.labels.png'];

    await studio.drop('cut');
    expect(await studio.error()).toContain('cut/a.png: The file is empty');
    await studio.set('Depth scale', '0.0001');
    expect(await studio.error()).toBe('');
    await studio.click('Train');
    user.write('tum/1.labels.png', labels);
    user.succeed('train', 'tum', '--depth-scale', '0.0001', '--out', 'model.json');
    expect(comparable(await studio.save('Save model'))).toEqual(
      comparable(user.read('model.json')),
    );

    await studio.drop('a.depth.png', 'camera.yaml');
    expect([await valueOf('Depth scale'), await studio.read('Detection')]).toEqual([
      '',
      expect.stringContaining('0.80 m'),
    ]);
  });

  test('a damaged frame blocks no other, and a calibration may have any name', async () => {
    const user = project({ 'set/1.png': '', 'set/2.png': box['a.depth.png'], 'set/K.txt': matrix });
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('set');
    expect(await studio.error()).toContain('set/1.png: The file is empty');
    expect(await studio.read('Warnings')).toContain('set/K.txt serves as its calibration');
    await studio.click('Next frame');
    expect(await studio.read('Found')).toBe('1 obstacle');
  });

  test("labels on a bag's frames are saved as a folder that trains the same model", async () => {
    const user = project(bagFolder('bag'));
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('bag');
    await studio.click('Paint labels');
    for (let frames = 0; frames < 2; frames++) {
      await studio.click('Next frame');
      await studio.click('Copy the mask');
    }
    const archive = await studio.save('Save labels');
    for (const [name, content] of Object.entries(unzipSync(archive)))
      user.write(`saved/${name}`, content);
    expect(readFileSync(user.path('saved/000002.labels.png'))).not.toHaveLength(0);
    user.succeed('train', 'saved', '--out', 'model.json');
    await studio.click('Train');
    expect(comparable(await studio.save('Save model'))).toEqual(
      comparable(user.read('model.json')),
    );

    user.write('labels.zip', archive);
    await studio.drop('labels.zip');
    expect(await studio.read('Labelled frames')).toContain('labels/000002.depth.png');
  });

  test('zooming in makes the brush finer', async () => {
    const studio = await openStudio(project().folder, 'obstacles');
    await studio.click('Room');
    await studio.click('Paint labels');
    const dab = async () => {
      await studio.ask('Labels', 'it.focus({ preventScroll: true })');
      await studio.press('Space');
      const pixels = await painted(studio);
      await studio.click('Undo');
      return pixels;
    };
    const [wide, { width }] = [await dab(), await studio.boxOf('Labels')];
    await studio.ask('Zoom', 'it.focus()');
    await studio.press('ArrowRight');
    expect((await studio.boxOf('Labels')).width / width).toBeCloseTo(2, 1);
    expect(wide / (await dab())).toBeCloseTo(4, 0);
  });

  test('a refused seed leaves the run and its settings as they were', async () => {
    const studio = await openStudio(project().folder, 'robot');
    await studio.set('Seed', '3');
    await studio.click('Step');
    const before = await studio.read('Results');
    await studio.set('Seed', '-1');
    expect(await studio.error()).toContain('“Seed of the flat” must be a whole number');
    expect([await studio.ask('Seed', 'it.value'), await studio.read('Results')]).toEqual([
      '3',
      before,
    ]);
  });

  test('the focus stays on the page when its button goes', async () => {
    const studio = await openStudio(project().folder, 'robot');
    await studio.ask('Start the robot', 'it.focus()');
    await studio.page.keyboard.press('Enter');
    await until(async () => (await studio.texts('.card')).length > 0);
    expect(await studio.page.evaluate('document.activeElement.closest("main") !== null')).toBe(
      true,
    );
  });

  test('a hidden door is predicted, and one object alone is explained', async () => {
    const studio = await openStudio(project().folder, 'scenes');
    await studio.click('Door');
    await studio.click('Door is in view');
    const [{ missing }] = (await studio.answer('Recognition as JSON')).scenes;
    expect(missing).toMatchObject([
      { type: 'Door', poses: expect.arrayContaining([expect.anything()]) },
    ]);
    await studio.click('Switch is in view');
    expect(await studio.read('Recognition')).toContain('takes two objects in view');
  });

  test('nothing is cut off at 1280x720, and an error is in sight on a narrow screen', async () => {
    const studio = await openStudio(project().folder, 'scenes');
    await studio.click('Household');
    expect(await isInSight(studio, `tester.find('Save model')`)).toBe(true);
    await studio.click('Obstacles');
    await until(async () => (await studio.texts('h2')).join().includes('Drop frames'));
    await studio.click('Room');
    expect(await isInSight(studio, `tester.find('Save model')`)).toBe(true);
    const overflowing = `[...document.querySelectorAll('.strip, .strip button')].filter(
      (one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight).length`;
    expect(await studio.page.evaluate(overflowing)).toBe(0);

    await studio.resize(390, 760);
    await studio.set('Max slope', '80');
    expect(await studio.error()).toContain('“Max slope” must be from 0 to 45');
    expect(await studio.page.evaluate('scrollY')).toBeGreaterThan(760);
    expect(await isInSight(studio, `document.querySelector('[role=alert]')`)).toBe(true);
    expect(await studio.page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  });
});
