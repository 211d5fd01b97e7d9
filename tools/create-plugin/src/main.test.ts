import { expect, test } from 'vitest';
import { project } from '../../../apps/cli/src/command.fixture.js';
import { create } from './create.fixture.js';

test('a package is written into a fresh clone, under the name that is asked for', () => {
  const { folder, read } = project({ 'clone/.git/HEAD': '' });
  const name = '@acme/scenewise-plugin-desks';
  expect(create(folder, 'clone', '--name', name)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('desks/nearby'),
  });
  expect(JSON.parse(read('clone/package.json')).name).toBe(name);
  expect(read('clone/src/index.ts')).toContain("name: 'desks'");
  expect(read('clone/README.md')).toContain(`["${name}"], "heuristics": { "desks/nearby"`);
});

test('the scaffolder overwrites nothing, and refuses a name that npm would', () => {
  const { folder, read } = project({ 'mine/README.md': 'my work' });
  expect(create(folder, 'mine')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('mine is not empty'),
  });
  expect(read('mine/README.md')).toBe('my work');
  expect(create(folder, "It's mine")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no npm package name'),
  });
});
