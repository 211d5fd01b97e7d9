import { execSync } from 'node:child_process';
import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatSteps } from '@scenewise/sdk';
import { demonstrate, placed, Random, standing } from '@scenewise/simulator';
import { expect, test } from 'vitest';
import { project, repository } from './command.fixture.js';
import { codeBlocks } from './docs.fixture.js';
import { create } from '../../create-plugin/src/create.fixture.js';
import { shapeOf } from '../../../packages/sdk/src/scenes.fixture.js';

const scaffolder = join(repository, 'tools/create-plugin');
const name = 'scenewise-plugin-stacks';
const guide = Object.fromEntries(
  codeBlocks('docs/writing-a-heuristic.md').map(({ note, code }) => [
    note.replace('file=', ''),
    code,
  ]),
);

/** A mug on a tray, with a jug that stands nearer to the mug than the tray's centre is. */
const recording = demonstrate(
  'tea',
  () => [
    placed('Tray', standing(0, 0)),
    placed('Mug', standing(0.1, 0, 0.25)),
    placed('Jug', standing(0.3, 0, 0.25)),
    placed('Pot', standing(0.7, 0)),
  ],
  20,
  new Random(1),
);

/** Stands in for `npm install`, with this workspace's own packages. */
function linkDependencies(folder) {
  const sources = {
    '@scenewise/geometry': join(repository, 'tools/acceptance'),
    '@scenewise/plugin-api': scaffolder,
    '@scenewise/plugin-kit': scaffolder,
    zod: scaffolder,
    typescript: repository,
    vitest: repository,
  };
  for (const [dependency, source] of Object.entries(sources)) {
    const link = join(folder, 'node_modules', dependency);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(source, 'node_modules', dependency)), link, 'junction');
  }
}

test.each([
  [
    'as it is scaffolded',
    [],
    { plugins: [name], heuristics: { 'stacks/nearby': { metres: 0.25 } } },
    '((Jug Mug) Pot Tray)',
  ],
  [
    'as the guide writes it',
    ['src/index.ts', 'src/index.test.ts'],
    guide['scenewise.config.json'],
    '((Mug Tray) Jug Pot)',
  ],
])(
  'a plugin %s passes the kit, packs, and changes a tree through configuration alone',
  (_, files, config, shape) => {
    const author = project();
    expect(create(author.folder, name).status).toBe(0);
    for (const file of files) author.write(`${name}/${file}`, guide[file]);
    linkDependencies(author.path(name));
    const npm = (command, cwd = author.path(name)) =>
      execSync(`npm ${command}`, {
        cwd,
        encoding: 'utf8',
        stdio: 'pipe',
        env: { ...process.env, NO_COLOR: '1' },
      });
    expect(npm('test')).toMatch(/Tests +7 passed/);
    npm('pack');

    const user = project({
      'package.json': { private: true },
      'tea.jsonl': formatSteps(recording),
    });
    npm(
      `install --offline "${author.path(`${name}/${name}-0.1.0.tgz`)}" "${realpathSync(join(scaffolder, 'node_modules/zod'))}" "${join(repository, 'packages/geometry')}" --ignore-scripts`,
      user.folder,
    );
    const learntShape = () =>
      user.succeed('learn', 'tea.jsonl', '--out', 'model.json') &&
      shapeOf(user.json('inspect', 'model.json')[0].tree);
    expect(learntShape()).not.toBe(shape);
    user.write('scenewise.config.json', config);
    expect(learntShape()).toBe(shape);
  },
);

test("the guide's plugin, in under 30 lines, both widens and narrows what passes, in a small model", () => {
  expect(guide['src/index.ts'].trimEnd().split('\n').length).toBeLessThan(30);
  const pair = (x, z) => [
    { ...placed('Tray', standing(0, 0)), size: [0.6, 0.4, 0.02] },
    { ...placed('Cup', standing(x, 0, z)), size: [0.08, 0.08, 0.1] },
  ];
  const user = project({
    'stacks.ts': guide['src/index.ts'],
    'tea.jsonl': formatSteps(
      demonstrate('tea', (progress) => pair(0.1 * progress, 0.06), 1000, new Random(1)),
    ),
    'seen.jsonl': formatSteps(
      [pair(-0.25, 0.06), pair(0.05, 0.08)].map((objects) => ({ objects })),
    ),
  });
  linkDependencies(user.folder);
  const verdictsAfter = (...flags) => {
    user.succeed('learn', 'tea.jsonl', '--out', 'model.json', ...flags);
    return user.run(['check', 'model.json', 'seen.jsonl']).stdout.match(/passes|fails/g);
  };
  expect(verdictsAfter()).toEqual(['fails', 'passes']);
  expect(verdictsAfter('--plugin', './stacks.ts', '--heuristic', 'rests-on')).toEqual([
    'passes',
    'fails',
  ]);
  expect(user.read('model.json').length).toBeLessThan(2000);
});
