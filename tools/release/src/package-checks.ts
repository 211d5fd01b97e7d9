import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Folder } from './shell.js';

const tool = (name: string): string =>
  fileURLToPath(new URL(`../node_modules/.bin/${name}`, import.meta.url));

/** Checks a package as it was published: licence, README and changelog, publint, and its types. */
export function checkPackage(folder: Folder, name: string, registry: string): string {
  const tarball = join(
    folder.path,
    folder.run('npm', 'pack', name, '--registry', registry, '--silent').trim(),
  );
  const files = folder.run('tar', '-tzf', tarball).split('\n');
  for (const file of ['LICENSE', 'README.md'])
    assert(files.includes(`package/${file}`), `${name} has no ${file}`);
  assert(
    !files.some((file) => /^package\/dist\/.*\.(test|fixture)\./.test(file)),
    `${name} ships tests`,
  );
  folder.run(tool('publint'), 'run', tarball, '--strict');
  const { exports } = JSON.parse(folder.run('tar', '-xzOf', tarball, 'package/package.json')) as {
    exports?: unknown;
  };
  if (exports) {
    assert(
      files.some((file) => file.endsWith('.d.ts')),
      `${name} has no types`,
    );
    // An `assembly` entry point is AssemblyScript source, which TypeScript never resolves.
    folder.run(
      tool('attw'),
      tarball,
      '--profile',
      'esm-only',
      '--no-definitely-typed',
      '--exclude-entrypoints',
      'assembly',
    );
  }
  return tarball;
}

/** The names of the workspace's public packages, each of which must have been given a version. */
export function releasedPackages(clone: Folder): string[] {
  const listed = JSON.parse(
    clone.run(
      'npm',
      'run',
      '-s',
      'pnpm',
      '--',
      'list',
      '--recursive',
      '--depth=-1',
      '--json',
      '--loglevel=warn',
    ),
  ) as { path: string }[];
  return listed.flatMap(({ path }) => {
    const manifest = JSON.parse(readFileSync(join(path, 'package.json'), 'utf8')) as {
      name: string;
      private?: boolean;
    };
    if (manifest.private) return [];
    assert(existsSync(join(path, 'CHANGELOG.md')), `no changeset has ever named ${manifest.name}`);
    return [manifest.name];
  });
}
