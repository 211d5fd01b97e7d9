import { expect, test, vi } from 'vitest';
import { project } from '../../../apps/cli/src/command.fixture.js';
import { releasedPackages } from './package-checks.js';
import { Folder } from './shell.js';

test('the public packages are released, and one that no changeset names stops the release', () => {
  const { folder, path, write } = project({
    'cups/package.json': { name: 'cups' },
    'cups/CHANGELOG.md': '',
    'bench/package.json': { name: 'bench', private: true },
    'plates/package.json': { name: 'plates' },
  });
  const listed = ['cups', 'bench', 'plates'].map((name) => ({ path: path(name) }));
  const clone = new Folder(folder);
  vi.spyOn(clone, 'run').mockReturnValue(JSON.stringify(listed));
  expect(() => releasedPackages(clone)).toThrow('no changeset has ever named plates');
  write('plates/CHANGELOG.md', '');
  expect(releasedPackages(clone)).toEqual(['cups', 'plates']);
});
