// For generated files, folders and options, the studio and the command give the same model and answers.
import { writeMaskPng } from '@scenewise/formats/frames';
import { formatSteps } from '@scenewise/sdk';
import { breakfastScript, demonstrate, Random, workplaceScript } from '@scenewise/simulator';
import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { chromium, test } from './browsers.fixture.js';
import { project } from '../../cli/src/command.fixture.js';
import { bagFolder, comparable, detectionIn, photo, rooms } from './inputs.fixture.js';
import { comparableModel } from './inputs.fixture.js';
import { openStudio } from './studio.fixture.js';

/** Each run drives a browser and the command, so there are few. STUDIO_RUNS asks for more. */
const runs = { seed: 16, numRuns: Number(process.env.STUDIO_RUNS ?? 6), endOnFailure: true };

/** In the order in which the studio takes them, which the command is given too. */
const folderNames = ['2', '10', 'a/deep', 'a/deeper', 'b'];
const strayFiles = { LICENSE: 'MIT', 'README.md': '# Mine', '0.png': photo, '.DS_Store': '' };
const seed = fc.integer({ min: 1, max: 999 });
const foldersOf = (content) =>
  fc.subarray(folderNames, { minLength: 1, maxLength: 3 }).chain((names) =>
    fc.tuple(
      ...names.map((name) =>
        fc.record({
          name: fc.constant(name),
          content,
          strays: fc.subarray(Object.keys(strayFiles)),
        }),
      ),
    ),
  );
const straysIn = (folder, strays) =>
  Object.fromEntries(strays.map((name) => [`${folder}/${name}`, strayFiles[name]]));
const prefixed = (files, folder) =>
  Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]);

/** Options as [control, value, ...flags]. At most one of each list is taken. */
const someOf = (...lists) =>
  fc
    .tuple(...lists.map((list) => fc.option(fc.constantFrom(...list), { freq: 2 })))
    .map((options) => options.filter(Boolean));
const valued = (control, flag, ...values) => values.map((value) => [control, value, flag, value]);
const flagsOf = (options) => options.flatMap(([, , ...flags]) => flags);

/** Writes each case into a folder of its own, and gives what to drop: that folder, or those in it. */
function lay(user, number, files, { folders, dropsParent }) {
  const top = `case${number}`;
  for (const [path, content] of prefixed(files, top)) user.write(path, content);
  const inside = new Set(folders.map(({ name }) => `${top}/${name.split('/')[0]}`));
  return { top, paths: dropsParent ? [top] : [...inside] };
}

describe('the studio agrees with the command', { skip: chromium.skip, timeout: 600_000 }, () => {
  test('on recordings and observations', async () => {
    const demonstration = fc.record({
      seed,
      isDesk: fc.boolean(),
      steps: fc.integer({ min: 8, max: 30 }),
    });
    const cases = fc.record({
      folders: foldersOf(fc.array(demonstration, { minLength: 1, maxLength: 2 })),
      dropsParent: fc.boolean(),
      options: someOf(
        valued('Unit', '--unit', 'm', 'cm'),
        valued('Min score', '--min-score', '0.5'),
      ),
      heuristic: fc.constantFrom('direction-continuity', 'kinematic', 'star'),
    });
    const user = project({ 'scenewise.config.json': { tolerance: { degrees: 20 } } });
    const studio = await openStudio(user.folder, 'scenes');
    let number = 0;

    const agree = async (given) => {
      const files = {};
      const seen = [];
      for (const { name, content, strays } of given.folders) {
        Object.assign(files, straysIn(name, strays));
        content.forEach(({ seed, isDesk, steps }, index) => {
          const [scene, script] = isDesk ? ['desk', workplaceScript] : ['meal', breakfastScript];
          const recording = demonstrate(scene, script, steps, new Random(seed));
          for (const object of recording[2].objects.slice(1)) object.score = 0.3;
          files[`${name}/${9 + index}.jsonl`] = formatSteps(recording);
          seen.push({ objects: recording[seed % steps].objects.slice(seed % 2) });
        });
      }
      const { top, paths } = lay(user, number++, files, given);
      user.write(`${top}.jsonl`, seen.map((one) => JSON.stringify(one)).join('\n'));
      const { heuristic, options } = given;
      const tree = heuristic === 'star' ? ['--star'] : ['--heuristic', heuristic];
      user.succeed('learn', ...paths, ...flagsOf(options), ...tree, '--out', 'model.json');

      await studio.drop(...paths.toReversed());
      if (await studio.ask('No tree', 'it.checked')) await studio.click('No tree');
      for (const name of ['direction-continuity', 'kinematic'])
        if ((await studio.ask(name, 'it.checked')) !== (name === heuristic))
          await studio.click(name);
      if (heuristic === 'star') await studio.click('No tree');
      for (const [control, value] of options) await studio.set(control, value);
      expect(await studio.error()).toBe('');
      expect(comparable(await studio.save('Save model'))).toEqual(
        comparable(user.read('model.json')),
      );

      await studio.drop(`${top}.jsonl`);
      await studio.click('Error: Try them as observations');
      for (const answer of user.json('recognize', 'model.json', `${top}.jsonl`, '--predict')) {
        expect(comparable(await studio.answer('Recognition as JSON'))).toEqual(comparable(answer));
        if (seen.length === 1) break;
        await studio.ask('Observation', 'it.focus()');
        await studio.press('ArrowRight');
      }
    };
    await fc.assert(fc.asyncProperty(cases, agree), runs);
  });

  test('on frames, bags and labels', async () => {
    const set = fc.record({
      seeds: fc.array(seed, { minLength: 1, maxLength: 2 }),
      view: fc.constantFrom(0.9, 1.2),
      hasBag: fc.integer({ min: 0, max: 3 }).map((dice) => dice === 0),
    });
    const cases = fc.record({
      folders: foldersOf(set),
      dropsParent: fc.boolean(),
      options: someOf(
        valued('Depth scale', '--depth-scale', '0.0009', '0.0011'),
        valued('Max range', '--max-range', '4'),
        valued('Min height', '--min-height', '0.1'),
        valued('Max slope', '--max-slope-degrees', '5'),
        [['Pixels hold', 'range', '--radial'], ...valued('Preset', '--preset', 'paper')],
      ),
      detectOptions: someOf(
        valued('Max height', '--max-height', '0.5'),
        [
          ...valued('Camera height', '--camera-height', '1'),
          ...valued('Mount', '--mount', '0,0,1,0,0.3,0'),
          ['The files are one stream', undefined, '--sequence'],
        ],
        [['Choose: Ignore mask', 'robot.png', '--ignore-mask', 'robot.png']],
      ),
    });
    const ignored = new Uint8Array(160 * 120).fill(2, 160 * 110);
    const user = project({
      'scenewise.config.json': { obstacles: { minDrop: 0.1 } },
      'robot.png': writeMaskPng({ width: 160, height: 120 }, ignored),
    });
    const studio = await openStudio(user.folder, 'obstacles');
    const apply = async (options) => {
      for (const [control, value] of options) {
        if (value === undefined) await studio.click(control);
        else if (value.endsWith('.png')) await studio.choose(control, value);
        else await studio.set(control, value);
      }
      expect(await studio.error()).toBe('');
    };
    let number = 0;

    const agree = async (given) => {
      const files = {};
      for (const { name, content, strays } of given.folders) {
        Object.assign(files, rooms(name, content.seeds, content), straysIn(name, strays));
        if (content.hasBag) Object.assign(files, bagFolder(`${name}/run`));
      }
      const { top, paths } = lay(user, number++, files, given);
      const flags = flagsOf(given.options);
      user.succeed('train', top, ...flags, '--out', 'model.json');

      await studio.drop(...paths.toReversed());
      if (number > 1) await studio.set('Preset', 'default');
      await apply(given.options);
      await studio.click('Train');
      expect(comparableModel(await studio.save('Save model'))).toEqual(
        comparableModel(user.read('model.json')),
      );

      await apply(given.detectOptions);
      flags.push(...flagsOf(given.detectOptions), '--model', 'model.json', '--json');
      const { stdout } = user.run(['detect', ...paths, ...flags]);
      for (const line of stdout.trim().split('\n').map(comparable)) {
        if (line.error) expect(await studio.error()).toContain(line.error.split(': ').at(-1));
        else
          expect(comparable(await studio.answer('Detection as JSON'))).toEqual(detectionIn(line));
        if ((await studio.texts('.stepper')).length > 0) await studio.click('Next frame');
      }
    };
    await fc.assert(fc.asyncProperty(cases, agree), runs);
  });
});
