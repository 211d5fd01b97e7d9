import { once } from 'node:events';
import { get } from 'node:http';
import { writeDepthPng } from '@scenewise/formats/frames';
import { describe, expect } from 'vitest';
import { inChromium, test } from './browsers.fixture.js';
import { project } from '../../cli/src/command.fixture.js';
import { boxFrame, breakfast, cameraYaml, comparable, markup } from './inputs.fixture.js';
import { pluginText, rooms, rosFixture, walk } from './inputs.fixture.js';
import { cellsShown, cellsWritten, openStudio, runStudio, until } from './studio.fixture.js';

const tagged = (studio, text) =>
  until(async () => (await studio.texts('.tag')).some((tag) => tag.includes(text)));

describe('scenewise studio', () => {
  test('serves on loopback under its own names, and ends at Ctrl-C', async () => {
    const user = project();
    const { child, url } = await runStudio(user.folder);
    const statusAs = async (host) =>
      (await once(get(url, { headers: { host } }), 'response'))[0].resume().statusCode;
    const { hostname, port } = new URL(url);
    expect(hostname).toBe('127.0.0.1');
    expect(await statusAs(`localhost:${port}`)).toBe(200);
    expect(await statusAs(`elsewhere.test:${port}`)).toBe(403);
    expect(user.fail('studio', '--port', port)).toContain(`Cannot listen on port ${port}`);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('names a plugin that a browser cannot load', () => {
    const user = project({ 'disk.mjs': pluginText('disk', 1, "import 'node:fs';") });
    expect(user.fail('studio', '--plugin', 'disk.mjs')).toContain('disk.mjs imports node:fs');
    expect(user.fail('studio', '--plugin', 'absent.mjs')).toContain('absent.mjs');
  });
});

describe('the Scenes view', inChromium, () => {
  test('loses confidence when an object is moved, where a flat ISM does not', async () => {
    const user = project({ 'breakfast.jsonl': breakfast });
    const studio = await openStudio(user.folder, 'scenes', { draws: true });
    await studio.drop('breakfast.jsonl');
    expect(await studio.read('Confidence')).toBe('100%');
    user.succeed('learn', 'breakfast.jsonl', '--out', 'model.json');
    expect(comparable(await studio.save('Save model'))).toEqual(
      comparable(user.read('model.json')),
    );

    // The paper's Figures 1 and 2: the cup slides 20 cm along its demonstrated line.
    const choose = (label) => studio.page.getByRole('button', { name: label }).first().focus();
    await choose('Cup');
    for (let n = 0; n < 2; n++) await studio.press('Shift+ArrowRight');
    expect(await studio.read('Confidence')).toBe('67%');
    await tagged(studio, 'peak 67%');
    await tagged(studio, '? ');
    await studio.click('No tree');
    expect(await studio.read('Confidence')).toBe('100%');
    await tagged(studio, 'peak 100%');

    await choose('Cup');
    await studio.press('Shift+Q');
    expect(await studio.read('Confidence')).toBe('67%');
    await studio.click('Put objects back');
    expect(await studio.read('Confidence')).toBe('100%');

    // A tag has no box while the view is drawn anew.
    const tag = studio.page.locator('.tag', { hasText: '✓ Smacks' });
    const { x, y, width, height } = await until(() => tag.boundingBox());
    await studio.drag([x + width / 2, y + height + 18], [x + width / 2, y - 120]);
    expect(await studio.read('Confidence')).toBe('67%');
    expect(await studio.read('Objects')).toMatch(/Smacks\s+Not matched/);
    await studio.press('Control+z');
    expect(await studio.read('Confidence')).toBe('100%');
  });

  test("keeps users' text as text, and tells a fault without losing what was open", async () => {
    const user = project({ [`${markup}.jsonl`]: breakfast.replace(/Cup|breakfast/g, markup) });
    const studio = await openStudio(user.folder, 'scenes', { draws: true });
    await studio.drop(`${markup}.jsonl`);
    await tagged(studio, markup);
    for (const section of ['Model', 'Recognition', 'Objects', 'Tree'])
      expect(await studio.read(section)).toContain(markup);
    user.write(`cut/${markup}.jsonl`, '{"scene": "cut sh');
    await studio.drop('cut');
    expect(await studio.error()).toContain(`${markup}.jsonl: line 1`);
    expect(await studio.read('Confidence')).toBe('100%');
    expect(await studio.texts('main img')).toEqual([]);
  });

  test('offers the heuristics of --plugin and of configured packages with imports', async () => {
    const { folder } = project({
      'scenewise.config.json': { plugins: ['acme'], heuristics: { 'acme/link': {} } },
      'node_modules/acme/package.json': { name: 'acme', type: 'module', exports: './main.js' },
      'node_modules/acme/main.js': pluginText('acme', 'rating', "import rating from 'rating';"),
      'node_modules/rating/package.json': { name: 'rating' },
      'node_modules/rating/index.js': 'module.exports = 0.875;',
      'mine.mjs': pluginText('mine', 0.95),
    });
    const studio = await openStudio(folder, 'scenes', { args: ['--plugin', './mine.mjs'] });
    await studio.click('Breakfast');
    expect(await studio.read('Heuristics')).toContain(markup);
    expect(await studio.read('Tree')).toContain('link 0.875');
    await studio.click('mine/link');
    expect(await studio.read('Tree')).toContain('link 0.950');
  });

  test('opens a saved model, and answers observations as the command does', async () => {
    const lines = breakfast.split('\n');
    const seen = [lines[3], lines[40]].map((line) => ({ objects: JSON.parse(line).objects }));
    seen[1].objects.pop();
    const user = project({
      'breakfast.jsonl': breakfast,
      'seen.jsonl': seen.map((one) => JSON.stringify(one)).join('\n'),
    });
    user.succeed('learn', 'breakfast.jsonl', '--out', 'model.json');
    const studio = await openStudio(user.folder, 'scenes');
    await studio.drop('model.json');
    expect(await studio.read('Tree')).toContain('Cup');
    await studio.drop('seen.jsonl');
    await studio.ask('Observation', 'it.focus()');
    for (const expected of user.json('recognize', 'model.json', 'seen.jsonl', '--predict')) {
      expect(comparable(await studio.answer('Recognition as JSON'))).toEqual(comparable(expected));
      await studio.press('ArrowRight');
    }

    await studio.click('Breakfast');
    await studio.drop('seen.jsonl');
    await studio.click('Error: Try them as observations');
    expect(await studio.read('Try it on')).toMatch(/seen\.jsonl[^]*1 of 2/);
  });
});

describe('checking and comparing', inChromium, () => {
  // The files have y up, so the picture's frame is not the one that answers must be in.
  const at = (type, x, z) => ({ type, position: [x, 0, z], orientation: [0, 0, 0, 1] });
  const kit = (nutX) => [at('bolt', 0, 0), at('nut', nutX, 0), at('gear', 0, 0.3)];
  const linesOf = (steps) => steps.map((step) => JSON.stringify(step)).join('\n');

  test("shows the command's verdict and advice, with where each object belongs", async () => {
    const user = project({
      'scenewise.config.json': { up: [0, 1, 0], tolerance: { metres: 0.01 } },
      'kit.jsonl': linesOf([{ scene: 'kit', objects: kit(0.2) }]),
      'seen.jsonl': linesOf([{ objects: [...kit(0.26), at('key', 0.1, 0.1)] }]),
    });
    user.succeed('learn', 'kit.jsonl', '--out', 'model.json');
    const studio = await openStudio(user.folder, 'scenes', { draws: true });
    await studio.drop('model.json', 'seen.jsonl');
    await studio.click('Check');
    const check = (...flags) => user.run(['check', 'model.json', 'seen.jsonl', ...flags]).stdout;
    expect(comparable(await studio.answer('Check as JSON'))).toEqual(comparable(check('--json')));
    expect(await studio.texts('.card')).toEqual(check().trim().split('\n  ').slice(1));
    await tagged(studio, 'nut [1]: misplaced');
    await tagged(studio, 'key [3]: extra');

    await studio.click('key is in view');
    await studio.page.getByRole('button', { name: 'nut [1]' }).focus();
    for (let n = 0; n < 3; n++) await studio.press('ArrowLeft');
    expect(await studio.read('Verdict')).toBe('passes');
    await studio.click('gear is in view');
    await tagged(studio, 'gear belongs here');
    expect(await studio.read('Beyond the tree')).toContain('rigid');
  });

  test("puts two heuristics side by side, with the command's rates", async () => {
    const [good, bad] = [0.3, 0.9].map((x) => linesOf([{ objects: kit(x) }]));
    const steps = [0.1, 0.2, 0.4, 0.5].map((x) => ({ scene: 'kit', objects: kit(x) }));
    const user = project({ 'kit.jsonl': linesOf(steps), 'good.jsonl': good, 'bad.jsonl': bad });
    const studio = await openStudio(user.folder, 'scenes');
    await studio.drop('kit.jsonl');
    await studio.click('Compare');
    await studio.set('Second heuristic', 'between');
    await studio.choose('Open good', 'good.jsonl');
    await studio.choose('Open bad', 'bad.jsonl');
    const flags =
      '--heuristic direction-continuity --heuristic between --good good.jsonl --bad bad.jsonl';
    const printed = user.succeed('compare', 'kit.jsonl', ...flags.split(' '));
    const ratesIn = (text) =>
      text.split('\n').flatMap((line) => line.match(/\d+% \(\d+\/\d+\)/g)?.slice(0, 2) ?? []);
    expect(ratesIn(printed).slice(0, 2)).toEqual(['0% (0/1)', '100% (1/1)']);
    expect(ratesIn(await studio.read('Comparison'))).toEqual(ratesIn(printed));

    await studio.click('Recognition');
    await studio.click('between');
    await studio.click('direction-continuity');
    expect(await studio.read('Legend')).toContain('Regions');
  });
});

describe('the Obstacles view', inChromium, () => {
  test('finds a box in a frame, and trains a model that the command takes', async () => {
    const user = project({ 'a.depth.png': writeDepthPng(boxFrame()), 'camera.yaml': cameraYaml });
    const studio = await openStudio(user.folder, 'obstacles', { draws: true });
    await studio.drop('a.depth.png');
    expect(await studio.error()).toContain('camera.yaml');
    await studio.drop('camera.yaml');
    expect(await studio.read('Found')).toBe('1 obstacle');
    expect(await studio.read('Detection')).toContain('0.80 m');
    expect(await studio.read('Detection')).toMatch(/Free straight ahead\s+(1\.9|2\.0)\d m/);
    expect(await studio.read('Boxes')).toMatch(/at 2\.0\d m/);

    await studio.click('Range');
    await studio.press('ArrowRight');
    expect((await studio.texts('figcaption strong'))[0]).toBe('Noise');

    await studio.click('Paint labels');
    await studio.paint([0.3, 0.85], [0.7, 0.85]);
    await studio.click('Train');
    expect(await studio.error()).toContain('only one class, ground');
    await studio.click('Obstacle');
    await studio.paint([0.5, 0.35], [0.5, 0.35]);
    for (const key of ['Space', 'Shift+ArrowUp', 'Shift+ArrowUp']) await studio.press(key);
    await studio.click('Train');
    expect(await studio.read('Options')).toContain('Trained on 1 frame');

    await studio.click('Use my model');
    await studio.click('Paint labels');
    await studio.click('Copy the mask');
    await studio.click('Train');
    user.write('model.json', await studio.save('Save model'));
    const [{ obstacles }] = user.json('detect', 'a.depth.png', '--model', 'model.json');
    expect(obstacles[0].distance).toBeCloseTo(2, 1);
  });

  test('trains on every frame that came with labels, shown or not', async () => {
    const { 'set/2.labels.png': late, ...files } = rooms('set', [1, 2, 3, 4]);
    const user = project({ ...files, '2.labels.png': late });
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.choose('Open folder', 'set');
    await until(async () => (await studio.texts('.labelled li')).length === 3);
    await studio.click('Train');
    expect(await studio.read('Options')).toContain('Trained on 3 frames');
    await studio.drop('2.labels.png');
    expect(await studio.read('Training')).toContain('4 of 4 labelled frames');
  });

  test('steps through bags of every storage', async () => {
    const studio = await openStudio(project().folder, 'obstacles');
    for (const [name, ...files] of [
      ['bz2.bag', 'bz2.bag'],
      ['mcap-zstd.mcap', 'mcap-zstd/mcap-zstd.mcap'],
      ['sqlite', 'sqlite/metadata.yaml', 'sqlite/sqlite.db3'],
    ]) {
      await studio.drop(...files.map((file) => rosFixture(`bags/${file}`)));
      await studio.click('Next frame');
      expect(await studio.error()).toBe('');
      expect(await studio.read('Detection')).toContain(`${name}, frame 2`);
    }
  });

  test('fuses a bag, and loose frames with their poses, into the map of the command', async () => {
    const user = project(walk('run', 6, 10, 0.2));
    const bag = rosFixture('bags/mcap');
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop(bag);
    await studio.set('Frame', '99');
    expect(await studio.read('Fused map')).toContain('from 4 frames');
    expect(await cellsShown(studio)).toEqual(cellsWritten(user, bag));

    // The first frame is 50 s old by the last, and its floor is still there.
    const mount = '0,0,0.8,0,0.4,0';
    await studio.drop('run');
    await studio.choose('Choose: Poses', 'run-base.csv');
    expect(await studio.error()).toContain('Give “Mount”');
    await studio.set('Mount', mount);
    await studio.choose('Choose: Poses', 'run-base.csv');
    await studio.set('Resolution', '0.1');
    await studio.set('Frame, of', '6');
    const flags = ['--poses', 'run-base.csv', '--mount', mount, '--resolution', '0.1'];
    expect(await cellsShown(studio)).toEqual(cellsWritten(user, 'run', ...flags));
  });

  test('has a control for each option of detect and map, which shows the value in force', async () => {
    const config = { obstacles: { cameraHeight: 0.8, maxHeight: 1.5 } };
    const user = project({ ...rooms('set', [1]), 'scenewise.config.json': config });
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('set');
    const controlled = await studio.page.evaluate(
      `[...document.querySelectorAll('[data-flag^="--"]')].map((one) => one.dataset.flag)`,
    );
    const notDetection =
      /^--(json|help|config|plugin|workers|shard|model|mcap|masks|stages|points|maps|out)$/;
    const flags = user.succeed('help', 'map').match(/(?<=^ {2})--[a-z-]+/gm);
    expect(controlled.sort()).toEqual(flags.filter((flag) => !notDetection.test(flag)).sort());

    const inForce = (name) => studio.ask(name, 'it.placeholder');
    expect(await inForce('Camera height')).toBe('0.8');
    expect(await inForce('Max height')).toBe('1.5');
    expect(await inForce('Depth scale')).toBe('0.001');
    await studio.set('Mount', '0, 0, 1, 0, 0.3, 0');
    expect(await inForce('Camera height')).toBe('not used');
  });
});

describe('the Robot view', inChromium, () => {
  test('runs the robot until it has judged a table', async () => {
    const studio = await openStudio(project().folder, 'robot', { draws: true });
    await studio.click('Max');
    await studio.push('Start the robot');
    await until(async () => /laid (right|wrongly),/.test((await studio.texts('.card')).join()));
    await studio.click('Pause');
    expect(await studio.read('Search')).toMatch(/found\s+[1-9][^]*Collisions and falls\s+0/);
    expect(await studio.page.getByRole('img', { name: "The camera's" }).count()).toBe(2);
    await studio.click('Restart');
    expect(await studio.read('Search')).toMatch(/Simulated time\s+0 s/);
  });
});
