// Whatever the work is, a change that is refused or declined leaves it exactly as it was.
import { writeMaskPng } from '@scenewise/formats/frames';
import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { project } from '../../cli/src/command.fixture.js';
import { inChromium, runs, test } from './browsers.fixture.js';
import { breakfast, cameraYaml, kitRecording, kitWith } from './inputs.fixture.js';
import { linesOf, rooms, walk } from './inputs.fixture.js';
import { openStudio } from './studio.fixture.js';

/** Runs in the page: all that the browser has stored, and all that is shown but for the error. */
async function workInPage() {
  const done = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
  const name = sessionStorage.getItem('scenewise-studio-1');
  const database = await done(indexedDB.open(name));
  const stored = await done(database.transaction('work').objectStore('work').getAll());
  database.close();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const sumOf = (bytes) => bytes.reduce((sum, byte) => (31 * sum + byte) | 0, 0);
  return {
    stored: stored.map((one) => (typeof one === 'string' ? one : (one.size ?? sumOf(one)))),
    text: all('aside, .centre').map((one) => one.textContent.replace(/[\d.]+ ms/g, '')),
    controls: all(':is(aside, .toolbar) :is(input, select, button)').map((one) =>
      [one.value, one.checked, one.disabled, one.ariaPressed].join(),
    ),
    pictures: all('canvas').map((one) => one.toDataURL()),
  };
}

/** Does one of `changes` and then one of `refusals`, again and again. Undo must pass over each refusal. */
async function expectNoTrace(studio, changes, refusals) {
  const work = () => studio.page.evaluate(`(${String(workInPage)})()`);
  const rounds = fc.array(fc.tuple(fc.constantFrom(...changes), refusals), {
    minLength: 3,
    maxLength: 3,
  });
  const perform = ([action, ...args]) => studio[action](...args);
  const holds = async (given) => {
    for (const [change, refusal] of given) {
      for (const action of change) await perform(action);
      if (await studio.question()) await studio.click('Discard');
      expect(await studio.error()).toBe('');
      await studio.click('Undo');
      const undone = await work();
      await studio.click('Redo');
      const before = await work();

      await perform(refusal);
      if ((await studio.question()).startsWith('What is'))
        await studio.click((await studio.texts('.question button'))[0]);
      const isAsked = (await studio.question()) !== '';
      expect(isAsked || (await studio.error()) !== '').toBe(true);
      await studio.click(isAsked ? 'Leave my work' : 'Error: Dismiss');
      expect(await work()).toEqual(before);
      await studio.click('Undo');
      expect((await work()).text).toEqual(undone.text);
      await studio.click('Redo');
    }
  };
  await fc.assert(fc.asyncProperty(rounds, holds), runs);
}

/** One of the faulty lists of files, among any of the good ones that go with it. */
const dropsOf = (...pairs) =>
  fc.oneof(
    ...pairs.map(([faulty, good]) =>
      fc
        .shuffledSubarray(good)
        .map((some) => ['drop', ...some.slice(1), ...faulty, ...some.slice(0, 1)]),
    ),
  );

describe('a refused change leaves the work as it was', inChromium, () => {
  test('in the Scenes view', async () => {
    const user = project({
      'kit.jsonl': kitRecording,
      'meal.jsonl': breakfast,
      'seen.jsonl': linesOf({ objects: kitWith('Cup', { position: [0.3, -0.3, 0] }) }),
      'torn.jsonl': '{"scene": "kit", "obj',
      'unnamed.csv': 'type,a,b,c\nPlate,0,0,0\n',
      'empty/README': '',
    });
    user.succeed('learn', 'meal.jsonl', '--out', 'meal.json');
    user.write('twin.json', user.read('meal.json'));
    user.write('cut.json', user.read('meal.json').slice(0, 300));
    const studio = await openStudio(user.folder, 'scenes');
    const inMode = (mode, ...actions) => [['click', 'Recognition'], ...actions, ['click', mode]];
    const changes = ['Recognition', 'Check', 'Compare'].flatMap((mode) => [
      inMode(mode, ['click', 'Cup is in view']),
      inMode(mode, ['click', 'kinematic']),
      inMode(mode, ['drop', 'kit.jsonl'], ['choose', 'Open observations', 'seen.jsonl']),
    ]);
    const refusals = fc.oneof(
      {
        weight: 5,
        arbitrary: dropsOf(
          [['torn.jsonl'], ['meal.json', 'meal.jsonl']],
          [['unnamed.csv'], ['meal.json', 'meal.jsonl']],
          [['cut.json'], ['seen.jsonl']],
          [['meal.json', 'twin.json'], ['seen.jsonl']],
          [['empty'], ['meal.json']],
        ),
      },
      fc.constantFrom(['set', 'Min score', 'much'], ['set', 'Columns', 'x']),
    );
    await studio.drop('kit.jsonl');
    await expectNoTrace(studio, changes, refusals);
  });

  test('in the Obstacles view', async () => {
    const user = project({
      ...rooms('rooms', [1, 2]),
      ...walk('run', 3, 0.1),
      'cut/a.png': '',
      'cut.zip': 'PK',
      'lens.yaml': cameraYaml,
      'torn.yaml': cameraYaml.slice(0, 70),
      '1.labels.png': writeMaskPng({ width: 4, height: 3 }, new Uint8Array(12)),
    });
    user.succeed('train', 'rooms', '--out', 'model.json');
    user.write('cut.json', user.read('model.json').slice(0, 300));
    const studio = await openStudio(user.folder, 'obstacles');
    const changes = [
      [['click', 'Train']],
      [['drop', 'model.json']],
      [['drop', 'lens.yaml']],
      [['set', 'Max range', '6']],
    ];
    const refusals = fc.oneof(
      {
        weight: 5,
        arbitrary: dropsOf(
          [['cut'], ['model.json', 'lens.yaml']],
          [['cut.zip'], ['model.json', 'run']],
          [['cut.json'], ['run', 'lens.yaml']],
          [['1.labels.png'], ['model.json', 'lens.yaml']],
          [['torn.yaml'], ['model.json']],
          [['run.csv'], ['model.json', 'run']],
        ),
      },
      fc.constantFrom(
        ['set', 'Max slope', '80'],
        ['set', 'Depth scale', '1'],
        ['click', 'Close rooms'],
      ),
    );
    await studio.drop('rooms');
    await studio.click('Paint labels');
    await studio.click('Copy the mask');
    await expectNoTrace(studio, changes, refusals);
  });
});
