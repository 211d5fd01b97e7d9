import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync } from 'node:fs';
import { delimiter } from 'node:path';
import {
  checkConfig,
  createSceneTools,
  formatDefinitions,
  itemsOf,
  readDefinitions,
} from '@scenewise/sdk';
import { loadScenewise, openObservations, openRecording } from '@scenewise/sdk/node';
import { describe, expect, test } from 'vitest';
import { scoreAssemblies } from './assembly-score.js';
import { command, project } from './command.fixture.js';
import { codeBlocks } from './docs.fixture.js';
import { noRealData, realData } from './real-data.fixture.js';
import { scoreTables } from './table-score.js';
import { scoreInspections } from './verdict-score.js';

const blocks = codeBlocks('docs/kits.md');
const blockOf = (language, note) =>
  blocks.find((block) => block.language === language && block.note === note).code;

/** The page's files, with the command on the path, after its walk-through. */
function reader() {
  const user = project({
    ...Object.fromEntries(
      blocks.flatMap(({ note, code }) => (note.startsWith('file=') ? [[note.slice(5), code]] : [])),
    ),
    'bin/scenewise': `#!/bin/sh\nexec "${process.execPath}" "${command}" "$@"\n`,
  });
  chmodSync(user.path('bin/scenewise'), 0o755);
  const run = (program, ...args) =>
    spawnSync(program, args, {
      cwd: user.folder,
      encoding: 'utf8',
      env: { ...process.env, PATH: user.path('bin') + delimiter + process.env.PATH },
    });
  return { user, run, walk: run('sh', '-ec', blockOf('sh', 'walk-through')) };
}

describe('the manual', () => {
  test('goes from a drawing to a checked assembly, and on in Python', () => {
    const { user, run, walk } = reader();
    expect([walk.status, walk.stderr]).toEqual([3, '']);
    expect(walk.stdout.split('Wrote gearbox.json\n')[1]).toBe(blockOf('text', 'walk-through'));
    const { stdout, stderr } = run('python3', 'station.py');
    expect(stdout, stderr).toBe(blockOf('text', 'station'));
    expect(checkConfig(JSON.parse(user.read('conditions.json')))).toHaveProperty(
      'scenes.box.requires',
    );
  });

  test("has a client that takes OpenCV's columns, and goes on after a bad pose", () => {
    const { stdout, stderr } = reader().run(
      'python3',
      '-c',
      `
from array import array
from scenewise_client import Checker, part

class Column:
    "What the client needs of a NumPy array of shape (3, 1)."
    def __init__(self, *values): self.squeeze = lambda: array("d", values)

checker = Checker("gearbox.json", "--live")
try:
    checker.check([part("housing", [0, 0, 0], [float("nan"), 0, 0])])
except RuntimeError as error:
    print("NaN" in str(error))
answer = checker.check([part("housing", Column(0, 0, 1.5708), Column(0, 0, 0.5))], time=7)
print(answer["time"], [round(1000 * x) for x in answer["assembly"]["next"][0]["target"]["position"]])
checker.close()
`,
    );
    expect(stdout, stderr).toBe('True\n7 [0, 40, 510]\n');
  });

  test('has a kit that is written out, edited and learnt over its old revision', () => {
    const { user } = reader();
    user.succeed('inspect', 'gearbox.json', '--definition', 'kit.yaml');
    user.write('kit.yaml', user.read('kit.yaml').replace('[40, 0, 10]', '[45, 0, 10]'));
    user.succeed('learn', 'kit.yaml', '--extend', 'gearbox.json', '--out', 'gearbox.json');
    expect(user.run(['check', 'gearbox.json', 'seen.jsonl']).stdout).toContain(
      'next: move shaft [1] 5',
    );

    user.write('typo.yaml', user.read('gearbox.yaml').replace('length: mm', 'length: mn'));
    expect(user.fail('learn', 'typo.yaml', '--out', 'other.json')).toContain('typo.yaml: line 3:');
    expect(user.fail('learn', 'kit.yaml', 'gearbox.yaml', '--out', 'other.json')).toContain(
      'as an earlier file does',
    );
    expect(user.fail('check', 'kit.yaml', 'seen.jsonl')).toContain(
      '"scenewise learn" makes a model',
    );
    expect(user.fail('inspect', 'gearbox.json', '--definition', 'station.py')).toContain(
      'not a definition',
    );
  });
});

test('generated tables pass, and a fault is laid to its unit', () => {
  for (const [what, { right, of }] of Object.entries(scoreTables([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])))
    expect(right / of, what).toBeGreaterThanOrEqual(what.includes('right unit') ? 0.99 : 1);
});

test.each([
  [false, [0, 15]],
  [true, [3, 8]],
])('generated assemblies are followed under a hand (parts on the bench: %s)', (bench, seeds) => {
  const { stages, right, covered, unfinished, finished, events } = scoreAssemblies(seeds, {
    noise: 0.15,
    bench,
    hand: true,
  });
  expect([right.live, right.looks, covered.right]).toEqual([stages, stages, covered.moments]);
  expect([unfinished.passed, finished.passed]).toEqual([0, seeds.length]);
  expect([events.right, events.wrong]).toEqual([events.steps, 0]);
  expect(Math.min(stages, covered.moments)).toBeGreaterThan(10);
});

describe.skipIf(noRealData)('the stored inspections', () => {
  test('places: every table passes as it was taught, and none that lacks an item', async () => {
    const { good, faulty } = await scoreInspections(realData('inspections', 'places'));
    expect([good.pass, faulty.fail]).toEqual([6, 6]);
  });

  const inspections = noRealData ? [] : readdirSync(realData('inspections'));
  test.each([
    ...inspections.map((kind) => [`inspections/${kind}`, 'recording', 'cases']),
    ...['near', 'far'].flatMap((range) =>
      ['drawing', `${range}.recording`].map((teaching) => ['markers', teaching, `${range}.items`]),
    ),
  ])(
    '%s from its %s gives the same verdicts on %s through a definition',
    async (folder, teaching, cases) => {
      const scenewise = await loadScenewise({ config: realData(folder, 'scenewise.config.json') });
      const model = scenewise.learn(await openRecording(realData(folder, `${teaching}.jsonl`)));
      // The definition has to hold all that the configuration said.
      const bare = createSceneTools();
      const again = bare.learn([], { definitions: readDefinitions(formatDefinitions(model)) });
      const checkers = [scenewise.checker(model), bare.checker(again)];
      const [before, after] = [[], []];
      for await (const looks of itemsOf(
        await openObservations(realData(folder, `${cases}.jsonl`)),
      )) {
        before.push(checkers[0].check(looks).verdict);
        after.push(checkers[1].check(looks).verdict);
      }
      expect(after).toEqual(before);
      expect(new Set(before).size).toBeGreaterThan(1);
    },
  );
});
