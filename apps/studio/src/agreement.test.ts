// For generated files, folders and options, the studio and the command give the same model and answers.
import { writeRgbPng } from '@scenewise/formats/frames';
import {
  breakfastScript,
  demonstrate,
  noisyKit,
  Random,
  workplaceScript,
} from '@scenewise/simulator';
import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { inChromium, runs, test } from './browsers.fixture.js';
import { project } from '../../cli/src/command.fixture.js';
import { bagFolder, comparable, detectionIn, photo, rooms } from './inputs.fixture.js';
import { comparableModel, inUnit, linesOf, walk } from './inputs.fixture.js';
import { cellsShown, cellsWritten, openStudio, saveLabels } from './studio.fixture.js';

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

describe('the studio agrees with the command', inChromium, () => {
  test('on recordings, observations and comparisons, in any unit', async () => {
    const demonstration = fc.record({
      seed,
      isDesk: fc.boolean(),
      steps: fc.integer({ min: 8, max: 30 }),
    });
    const cases = fc.record({
      folders: foldersOf(fc.array(demonstration, { minLength: 1, maxLength: 2 })),
      dropsParent: fc.boolean(),
      unit: fc.constantFrom('m', 'cm', 'mm'),
      options: someOf(valued('Min score', '--min-score', '0.5')),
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
          const recording = demonstrate(scene, script, steps, new Random(seed)).map((step) => ({
            ...step,
            objects: inUnit(given.unit, step.objects),
          }));
          for (const object of recording[2].objects.slice(1)) object.score = 0.3;
          files[`${name}/${9 + index}.jsonl`] = linesOf(...recording);
          seen.push({ objects: recording[seed % steps].objects.slice(seed % 2) });
        });
      }
      const { top, paths } = lay(user, number++, files, given);
      const observations = `${top}.jsonl`;
      user.write(observations, linesOf(...seen));
      const { heuristic, options, unit } = given;
      const tree = heuristic === 'star' ? ['--star'] : ['--heuristic', heuristic];
      const flags = [...flagsOf(options), '--unit', unit];
      const reports = user.json('learn', ...paths, ...flags, ...tree, '--out', 'model.json');

      await studio.drop(...paths.toReversed());
      await studio.set((await studio.error()) ? 'Error: Unit' : 'Unit', unit);
      for (const name of ['direction-continuity', 'kinematic'])
        if ((await studio.ask(name, 'it.checked')) !== (name === heuristic))
          await studio.click(name);
      if (heuristic === 'star') await studio.click('No tree');
      for (const [control, value] of options) await studio.set(control, value);
      expect(await studio.error()).toBe('');
      expect(comparable(await studio.save('Save model'))).toEqual(
        comparable(user.read('model.json')),
      );
      await studio.click('Report');
      expect(comparable(reports[0])).toMatchObject(
        comparable(await studio.answer('Report as JSON')),
      );

      await studio.click('Compare');
      for (const kind of ['good', 'bad']) {
        await studio.drop(observations);
        await studio.click(`Compare on them as ${kind}`);
      }
      const rivals = ['direction-continuity', 'kinematic'].flatMap((name) => ['--heuristic', name]);
      const examples = ['--good', observations, '--bad', observations];
      const columns = user.json('compare', ...paths, ...flags, ...rivals, ...examples);
      const rates = ['good', 'bad', 'heldOut', 'jittered', 'nearMisses', 'recombined', 'disturbed']
        .flatMap((kind) => columns.slice(0, 2).map((column) => column[kind]))
        .flatMap(({ accepted, trials }) => (trials > 0 ? `${accepted}/${trials}` : []));
      expect((await studio.read('Comparison')).match(/(?<=% \()\d+\/\d+/g)).toEqual(rates);

      await studio.click('Recognition');
      await studio.choose('Open observations', observations);
      const asked = ['model.json', observations, '--unit', unit, '--predict'];
      for (const answer of user.json('recognize', ...asked)) {
        expect(comparable(await studio.answer('Recognition as JSON'))).toEqual(comparable(answer));
        if (seen.length > 1) await studio.slide('Observation');
      }
    };
    await fc.assert(fc.asyncProperty(cases, agree), runs);
  });

  test('on a model that is dropped with looks at items', async () => {
    const item = fc.record({
      fault: fc.constantFrom(0, 1, 3),
      looks: fc.integer({ min: 1, max: 4 }),
      lacksPart: fc.boolean(),
      setting: fc.constantFrom(
        {},
        { time: 2, frameId: 'bench', up: [0, -1, 0] },
        { view: { pose: { position: [0, 0, -3], orientation: [0, 0, 0, 1] }, fov: [0.02, 0.02] } },
      ),
    });
    const cases = fc.record({
      seed,
      items: fc.array(item, { minLength: 2, maxLength: 4 }),
      dropsParent: fc.boolean(),
    });
    const user = project({ 'scenewise.config.json': { tolerance: { metres: 0.005 } } });
    const studio = await openStudio(user.folder, 'scenes');
    const statuses = new Set();

    const agree = async ({ seed, items, dropsParent }) => {
      const { recording, inspect } = noisyKit(new Random(seed), 0.4, 10);
      const [{ type: lacking }] = recording[0].objects;
      const seen = items.flatMap(({ fault, looks, lacksPart, setting }, number) =>
        inspect(fault, looks).map(({ objects }) => ({
          ...setting,
          item: `serial ${number}`,
          objects: objects.filter(({ type }) => !lacksPart || type !== lacking),
        })),
      );
      user.write('kit.jsonl', linesOf(...recording));
      user.write('bench/seen.jsonl', linesOf(...seen));
      user.succeed('learn', 'kit.jsonl', '--out', 'bench/kit.json');
      const files = ['bench/kit.json', 'bench/seen.jsonl'];
      const { stdout } = user.run(['check', ...files, '--json']);

      await studio.drop(...(dropsParent ? ['bench'] : files));
      await studio.click('Check');
      for (const line of stdout.trim().split('\n').map(comparable)) {
        expect(comparable(await studio.answer('Check as JSON'))).toEqual(line);
        for (const { status } of line.roles) statuses.add(status);
        await studio.slide(seen.length > items.length ? 'Item' : 'Observation');
      }
    };
    await fc.assert(fc.asyncProperty(cases, agree), runs);
    expect([...statuses]).toEqual(expect.arrayContaining(['ok', 'unsure', 'unseen', 'missing']));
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
        valued('Max range', '--max-range', '4'),
        valued('Min height', '--min-height', '0.1'),
        valued('Max slope', '--max-slope-degrees', '5'),
        valued('Preset', '--preset', 'paper'),
      ),
      // Saved labels need none of these.
      readOptions: someOf(
        valued('Depth scale', '--depth-scale', '0.0009', '0.0011'),
        [
          ['Pixels hold', 'range', '--radial'],
          ...valued('Intrinsics', '--intrinsics', '150,150,80,60'),
        ],
        valued('Choose: Ignore mask', '--ignore-mask', 'robot.png'),
      ),
      detectOptions: someOf(valued('Max height', '--max-height', '0.5'), [
        ...valued('Camera height', '--camera-height', '1'),
        ...valued('Mount', '--mount', '0,0,1,0,0.3,0'),
        ['The files are one stream', undefined, '--sequence'],
      ]),
    });
    const ignored = new Uint8Array(3 * 160 * 120).fill(255, 3 * 160 * 110);
    const user = project({
      'scenewise.config.json': { obstacles: { minDrop: 0.1 } },
      'robot.png': writeRgbPng({ width: 160, height: 120 }, ignored),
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
      const options = [...given.options, ...given.readOptions];
      const flags = flagsOf(options);
      user.succeed('train', top, ...flags, '--out', 'model.json');

      await studio.drop(...paths.toReversed());
      if (number > 1) await studio.set('Preset', 'default');
      await apply(options);
      await studio.click('Train');
      expect(comparableModel(await studio.save('Save model'))).toEqual(
        comparableModel(user.read('model.json')),
      );

      await saveLabels(studio, user, `${top}-saved`);
      user.succeed('train', `${top}-saved`, ...flagsOf(given.options), '--out', 'again.json');
      expect(comparableModel(user.read('again.json'))).toEqual(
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

  test('on the map of a long drive, whose files are dropped together in any order', async () => {
    const cases = fc.record({
      frames: fc.integer({ min: 4, max: 9 }),
      seconds: fc.constantFrom(11, 40),
      // At the greater stride, the first frames leave the square that rolls along with the camera.
      metres: fc.constantFrom(0.2, 1.9),
      isCameras: fc.boolean(),
      others: fc.shuffledSubarray(['model.json', 'lens.yaml', 'README.md']),
      options: someOf(
        valued('Resolution', '--resolution', '0.1'),
        valued('Map range', '--map-range', '3'),
        valued('Footprint radius', '--footprint', '0.3'),
      ),
    });
    const user = project({ ...rooms('rooms', [1, 2]), 'README.md': '# Mine' });
    user.write('lens.yaml', rooms('wide', [], { view: 1.05 })['wide/camera.yaml']);
    user.succeed('train', 'rooms', '--out', 'model.json');
    const flagOf = { 'model.json': '--model', 'lens.yaml': '--camera' };
    const mount = '0,0,0.8,0,0.4,0';
    const studio = await openStudio(user.folder, 'obstacles');
    let number = 0;

    const agree = async ({ frames, seconds, metres, isCameras, others, options }) => {
      const run = `run${number++}`;
      for (const file of Object.entries(walk(run, frames, seconds, metres))) user.write(...file);
      const table = isCameras ? `${run}.csv` : `${run}-base.csv`;
      const flags = [
        ...(isCameras ? ['--camera-poses', table] : ['--poses', table, '--mount', mount]),
        ...others.flatMap((name) => (name in flagOf ? [flagOf[name], name] : [])),
        ...flagsOf(options),
      ];

      await studio.drop(...others.slice(1), table, run, ...others.slice(0, 1));
      await studio.click(isCameras ? "The camera's" : "The base's");
      if (!isCameras) await studio.set('Error: Mount', mount);
      for (const [control, value] of options) await studio.set(control, value);
      await studio.set('Frame, of', String(frames));
      expect(await studio.error()).toBe('');
      expect(await cellsShown(studio)).toEqual(cellsWritten(user, run, ...flags));
      if (others.includes('model.json')) await studio.click('Use my model');
    };
    await fc.assert(fc.asyncProperty(cases, agree), runs);
  });
});
