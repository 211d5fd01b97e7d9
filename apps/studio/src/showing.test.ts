// What the studio shows is whole, in sight, and as the commands have it.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { writeCameraYaml, writeDepthPng } from '@scenewise/formats/frames';
import { cameraWithFieldOfView } from '@scenewise/geometry';
import { createDepthSensor, mountCamera } from '@scenewise/simulator';
import { describe, expect } from 'vitest';
import { inChromium, test } from './browsers.fixture.js';
import { project, repository } from '../../cli/src/command.fixture.js';
import { comparable, kit, kitWith, linesOf, pluginText, rooms } from './inputs.fixture.js';
import { isInSight, openStudio, until } from './studio.fixture.js';

/** The tags that can be seen in the picture, once one of them matches. */
function tagsWith(studio, pattern) {
  const script = `[...document.querySelectorAll('.tag')].filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .map((one) => ({ text: one.textContent, ...one.getBoundingClientRect().toJSON() }))`;
  return until(async () => {
    const tags = await studio.page.evaluate(script);
    return tags.some(({ text }) => pattern.test(text)) && tags;
  });
}

describe('in Chromium', inChromium, () => {
  test('Compare outlasts a heuristic that is renamed, and its winner can be used', async () => {
    const user = project({ 'mine.mjs': pluginText('mine', 0.95) });
    const studio = await openStudio(user.folder, 'scenes', { args: ['--plugin', './mine.mjs'] });
    await studio.click('Breakfast');
    await studio.click('Compare');
    await studio.set('Second heuristic', 'mine/link');
    user.write('mine.mjs', pluginText('ours', 0.95));
    await until(async () => (await studio.error()).includes('mine/link'));
    await studio.reload();
    await studio.set('Second heuristic', 'ours/link');
    expect([await studio.error(), await studio.read('Comparison')]).toEqual([
      '',
      expect.stringContaining('Model size'),
    ]);
    await studio.click('Use this one: ours/link');
    expect(JSON.parse(String(await studio.save('Save model'))).learntWith.heuristics).toMatchObject(
      [{ name: 'ours/link' }],
    );

    // Now the model itself is learnt with the heuristic that goes.
    user.write('mine.mjs', pluginText('theirs', 0.95));
    await until(async () => (await studio.error()).includes('ours/link'));
    await studio.reload();
    await studio.click('ours/link');
    await studio.set('Second heuristic', 'theirs/link');
    expect([await studio.error(), await studio.read('Comparison')]).toEqual([
      '',
      expect.stringContaining('Model size'),
    ]);
  });

  test('Check keeps the camera, brings a fault into sight, parts the tags and shows a flip', async () => {
    const crowd = [0, 1, 2].map((at) => ({
      ...kit[0],
      type: `Crumb${at}`,
      position: [0.01 * at, 0.01, 0],
    }));
    const row = kit.map((one) => (one.type === 'Jug' ? { ...one, position: [0, 3, 0] } : one));
    const steps = [
      row,
      row,
      row.slice(0, 3),
      [...row, ...crowd],
      row.with(1, { ...row[1], orientation: [1, 0, 0, 0] }),
    ];
    const user = project({
      'kit.jsonl': linesOf(...Array(8).fill({ scene: 'kit', objects: row })),
      'seen.jsonl': linesOf(...steps.map((objects) => ({ objects }))),
      'short.jsonl': linesOf({ objects: row.slice(0, 3) }),
    });
    const studio = await openStudio(user.folder, 'scenes', { draws: true });
    const next = () => studio.slide('Observation');
    const cupAt = async () => {
      await studio.page.evaluate(
        'new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))',
      );
      return (await tagsWith(studio, /Cup/)).find(({ text }) => text.includes('Cup')).left;
    };
    await studio.drop('kit.jsonl');
    await studio.click('Check');
    await studio.drop('short.jsonl');
    const jug = (await tagsWith(studio, /Jug belongs here/)).find(({ text }) =>
      text.includes('Jug'),
    );
    const picture = await studio.boxOf('The scene in 3D');
    expect(jug.top > picture.top && jug.bottom < picture.bottom).toBe(true);

    await studio.drop('seen.jsonl');
    const atHome = await cupAt();
    await studio.ask('The scene in 3D', 'it.focus()');
    for (let count = 0; count < 4; count++) await studio.press('ArrowLeft');
    const turned = await cupAt();
    await next();
    expect(turned).not.toBe(atHome);
    expect(await cupAt()).toBe(turned);

    await next();
    await next();
    const tags = await tagsWith(studio, /Crumb2/);
    expect(tags.filter(({ text }) => text.includes('Crumb'))).toHaveLength(3);
    const covers = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(tags.filter((a) => tags.some((b) => covers(a, b)))).toEqual([]);
    await next();
    await tagsWith(studio, /turn 180°/);
    // The crumbs have gone, so the plate's tag has no need to make way.
    const plate = `[...document.querySelectorAll('.tag')].find((one) => /Plate/.test(one.textContent))`;
    expect(await studio.page.evaluate(`${plate}.style.marginTop`)).toBe('0px');
  });

  test('Check tells a doubt from a fault, and answers the looks at an item together', async () => {
    const [millimetre, centimetre] = [0.001, 0.01].map((deviation) =>
      Array.from({ length: 36 }, (_, at) => (at % 7 ? 0 : deviation ** 2)),
    );
    const cupAt = (x, covariance) => kitWith('Cup', { position: [x, 0.1, 0], covariance });
    // It looks straight down, and does not reach the jug.
    const view = { pose: { position: [0, -0.1, 1], orientation: [1, 0, 0, 0] }, fov: [0.9, 0.6] };
    const user = project({
      'scenewise.config.json': { tolerance: { metres: 0.02 } },
      'kit.jsonl': linesOf(...Array(8).fill({ scene: 'kit', objects: kit })),
      'seen.jsonl': linesOf(
        { view, objects: cupAt(0.315, centimetre).slice(0, 3) },
        { item: 'b', objects: kit.slice(1) },
        ...Array(4).fill({ item: 'b', objects: cupAt(0.3, millimetre) }),
      ),
    });
    const studio = await openStudio(user.folder, 'scenes', { draws: true });
    await studio.drop('kit.jsonl');
    await studio.click('Check');
    await studio.drop('seen.jsonl');
    expect(await studio.read('Verdict')).toBe('is unsure');
    expect(await studio.read('Objects')).toMatch(/Cup \[1\]\s+15 ± 10 mm[^]*Jug\s+out of view/);
    await tagsWith(studio, /\? Cup \[1\]: near its limit/);
    await tagsWith(studio, /\? Jug: out of view/);

    await studio.slide('Item');
    expect(await studio.read('Check')).toMatch(/passes\s+Item b, by all 5 looks/);
    await studio.click('Look 1: fail');
    expect(await studio.read('Check')).toMatch(/passes[^]*show look 1 by itself/);
    await tagsWith(studio, /Plate belongs here/);
  });

  test("Check shows an assembly's next step, those that must wait, and one that came too early", async () => {
    const run = [1, 2, 3, 4].flatMap((count) => Array(10).fill(kit.slice(0, count)));
    const [plate, cup, fork, jug] = kit;
    const stages = [
      [plate, cup],
      [plate, cup, { ...fork, position: [-0.15, 0, 0] }],
      [plate, cup, jug],
      kit,
    ];
    const user = project({
      'scenewise.config.json': { scenes: { kit: { assembly: true } } },
      'run.jsonl': linesOf(...run.map((objects, at) => ({ scene: 'kit', time: at / 10, objects }))),
      'seen.jsonl': linesOf(...stages.map((objects) => ({ objects }))),
    });
    user.succeed('learn', 'run.jsonl', '--out', 'kit.json');
    const answers = user.run(['check', 'kit.json', 'seen.jsonl', '--json']).stdout.split('\n');
    const studio = await openStudio(user.folder, 'scenes', { draws: true });
    await studio.drop('run.jsonl');
    await studio.click('Report');
    expect(await studio.read('Report of learning')).toMatch(/comes after[^]*Jug \[\d\]\s+Fork/);
    await studio.click('Check');
    await studio.drop('seen.jsonl');
    const expected = [
      [/Fork\s+next[^]*Jug\s+later/, /^next: Fork$/],
      [/Fork \[2\]\s+next[^]*Jug\s+later/, /^→ Fork \[2\]: next$/],
      [/Jug \[2\]\s+too early[^]*Fork\s+next/, /^✕ Jug \[2\]: too early$/],
      [/✓\s+Jug/, /^✓ Jug$/],
    ];
    for (const [at, [rows, tag]] of expected.entries()) {
      expect(comparable(await studio.answer('Check as JSON'))).toEqual(comparable(answers[at]));
      expect(await studio.read('Objects')).toMatch(rows);
      const tags = await tagsWith(studio, tag);
      expect(tags.filter(({ text }) => /belongs here|misplaced/.test(text))).toEqual([]);
      await studio.slide('Observation');
    }
    expect(await studio.read('Verdict')).toBe('passes');
  });

  test('a smaller variant and repeated units are shown with their own parts', async () => {
    const settings = (count) =>
      Array.from({ length: count }, (_, at) =>
        kit.map(({ position: [x, y], ...one }) => ({ ...one, position: [x + at, y, 0] })),
      ).flat();
    const snapshots = (scene, ...counts) =>
      counts.map((count) => ({ scene, newDemonstration: true, objects: settings(count) }));
    const user = project({
      'scenewise.config.json': { scenes: { row: { repeats: { scene: 'unit', count: 2 } } } },
      'all.jsonl': linesOf(...snapshots('table', 2, 2, 2, 4, 4, 4), ...snapshots('unit', 1, 1, 1)),
      'seen.jsonl': linesOf({ objects: settings(2).slice(0, -1) }),
    });
    user.succeed('learn', 'all.jsonl', '--out', 'all.json');
    const studio = await openStudio(user.folder, 'scenes', { draws: true });
    await studio.drop('all.jsonl');
    await studio.choose('Open observations', 'seen.jsonl');
    for (const scene of ['table', 'row']) {
      await studio.click('Recognition');
      await studio.page.getByLabel('Try it on').getByLabel('Scene').selectOption({ label: scene });
      await studio.settle();
      expect(await studio.read('Recognition')).toContain('7 of 8 objects fit');
      await tagsWith(studio, /^\? Jug/);
      await studio.click('Check');
      const { stdout } = user.run(['check', 'all.json', 'seen.jsonl', '--scene', scene, '--json']);
      expect(comparable(await studio.answer('Check as JSON'))).toEqual(comparable(stdout));
      await tagsWith(studio, /Jug belongs here/);
    }
  });

  test('Report has the table and the sentences of learn', async () => {
    const steps = [kit, kit, kit, kitWith('Cup', { id: 'blue' })].map((objects) => ({
      scene: 'kit',
      newDemonstration: true,
      objects,
    }));
    const user = project({ 'kit.jsonl': linesOf(...steps) });
    const printed = user.succeed('learn', 'kit.jsonl', '--out', 'model.json').split('\n\n')[1];
    const studio = await openStudio(user.folder, 'scenes');
    await studio.drop('kit.jsonl');
    await studio.click('Report');
    expect(printed).toContain('Its own check of 4 examples');
    const inOneLine = (text) => text.replace(/\s+/g, ' ');
    expect(inOneLine(await studio.read('Report of learning'))).toContain(inOneLine(printed));
  });

  test("the picture for painting has the frame's own pixels, and is light", async () => {
    const camera = cameraWithFieldOfView(640, 480, 1);
    const { frame } = createDepthSensor({ camera }).capture(
      { shapes: [] },
      mountCamera({ height: 1, pitch: 0.6 }),
    );
    const user = project({ 'a.png': writeDepthPng(frame), 'camera.yaml': writeCameraYaml(camera) });
    const studio = await openStudio(user.folder, 'obstacles');
    await studio.drop('a.png', 'camera.yaml');
    await studio.click('Paint labels');
    const [width, grey] = await studio.page.evaluate(`{
      const it = document.querySelector('canvas[aria-label=Range]');
      const { data } = it.getContext('2d').getImageData(0, 0, it.width, it.height);
      [it.width, data.reduce((sum, byte, at) => sum + (at % 4 ? 0 : byte), 0) / (data.length / 4)];
    }`);
    expect(width).toBe(640);
    expect(grey).toBeGreaterThan(128);
  });

  test('on a phone the stepper stands by the picture, and an error leaves the focused control in sight', async () => {
    const studio = await openStudio(project(rooms('run', [1, 2])).folder, 'obstacles');
    await studio.drop('run');
    await studio.resize(390, 760);
    await until(() => isInSight(studio, `tester.find('Next frame')`));
    expect(await isInSight(studio, `document.querySelector('.easel')`)).toBe(true);

    await studio.boxOf('Max slope');
    await studio.ask('Max slope', '(it.focus(), it.scrollIntoView())');
    await studio.page.keyboard.type('80');
    await studio.press('Enter');
    expect(await studio.error()).toContain('Max slope');
    await until(() => isInSight(studio, `tester.find('Max slope')`));
  });

  test("the robot's report has the places and the JSON of the headless one", async () => {
    const headless = (...args) =>
      String(
        execFileSync(process.execPath, [
          join(repository, 'apps/robot/bin/robot.js'),
          '--headless',
          '--seed',
          '4',
          ...args,
        ]),
      );
    const studio = await openStudio(project().folder, 'robot');
    await studio.set('Seed', '4');
    await studio.click('Max');
    await studio.push('Play');
    await until(async () => (await studio.read('State')) === 'Done');
    const [shown, expected] = [
      await studio.answer('Report as JSON'),
      JSON.parse(headless('--json')),
    ];
    // A browser may round a sine differently, and a long drive makes much of that.
    const outline = ({ scenes, ...score }) => [
      Object.keys(score),
      scenes.map(({ scene, verdict }) => [scene, verdict]),
    ];
    expect(outline(shown)).toEqual(outline(expected));
    expect(await studio.read('Scenes')).toMatch(
      /is out of place at \(-?\d+\.\d\d, -?\d+\.\d\d\); it belongs at/,
    );
  });
});
