import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { checkPackage, releasedPackages } from './package-checks.js';
import { Folder } from './shell.js';
import { checkCommand, checkLibrary } from './user-checks.js';

// Takes the last commit through a whole release, in a scratch folder and against a registry on
// loopback, and then uses what was published.

const verdaccio = 'verdaccio@6.8.0';
const repository = fileURLToPath(new URL('../../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'scenewise-release-'));
const sharedCache = { TURBO_CACHE_DIR: process.env.TURBO_CACHE_DIR ?? join(scratch, 'turbo') };
const clone = new Folder(join(scratch, 'clone'), sharedCache);
const samples = join(clone.path, 'demo-output');

const scopeAt = (registry: string): string => `@scenewise:registry=${registry}\n`;

function project(name: string, registry?: string): Folder {
  console.log(`\n${name}`);
  const folder = new Folder(join(scratch, name.replaceAll(' ', '-')), sharedCache);
  if (registry !== undefined) folder.write('.npmrc', scopeAt(registry));
  folder.write('package.json', { private: true, type: 'module' });
  return folder;
}

async function withRegistry(work: (url: string) => Promise<void>): Promise<void> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  probe.close();
  const folder = new Folder(join(scratch, 'registry'));
  // With no uplink, it holds what is published here and talks to nothing else.
  const packages = { '**': { access: '$all', publish: '$all' } };
  folder.write('config.yaml', {
    storage: './storage',
    packages,
    web: { enable: false },
    max_body_size: '50mb',
    log: { type: 'stdout', level: 'warn' },
  });
  await folder.serving(
    ['npx', '--yes', verdaccio, '--config', 'config.yaml', '--listen', `127.0.0.1:${port}`],
    () => work(`http://127.0.0.1:${port}/`),
  );
}

function publish(registry: string): void {
  // Both the default and the scope point to loopback, whatever the user's own settings say.
  clone.write(
    '../publish.npmrc',
    `${scopeAt(registry)}${registry.replace('http:', '')}:_authToken=rehearsal\n`,
  );
  const settings = {
    npm_config_registry: registry,
    npm_config_userconfig: join(scratch, 'publish.npmrc'),
  };
  const pnpm = clone
    .run('npm', 'run', '-s', 'pnpm', '--', 'exec', 'node', '-p', 'process.env.PATH')
    .trim();
  new Folder(clone.path, { ...settings, PATH: pnpm }).run('changeset', 'publish', '--no-git-tag');
}

async function usePublished(registry: string): Promise<void> {
  const checked = project('each package', registry);
  const tarballs = new Map(
    releasedPackages(clone).map((name) => [name, checkPackage(checked, name, registry)]),
  );

  const small = project('the ISM core alone', registry);
  small.run('npm', 'install', '@scenewise/ism');
  const installed = (folder: string): string[] =>
    readdirSync(join(small.path, 'node_modules', folder)).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed('@scenewise'), ['errors', 'geometry', 'ism', 'plugin-api']);
  assert.deepEqual(installed(''), ['@scenewise', '@standard-schema', 'gl-matrix', 'pure-rand']);

  const app = project('an application', registry);
  app.run(
    'npm',
    'install',
    '@scenewise/cli',
    '@scenewise/sdk',
    '@scenewise/simulator',
    'typescript@~6.0',
    tarballs.get('create-scenewise-plugin') ?? '',
  );
  checkLibrary(app);
  await checkCommand(app, samples);

  app.run('npx', 'create-scenewise-plugin', '../scenewise-plugin-mine');
  const plugin = new Folder(join(scratch, 'scenewise-plugin-mine'));
  plugin.write('.npmrc', scopeAt(registry));
  for (const step of ['install', 'test', 'pack']) plugin.run('npm', step);
  app.run('npm', 'install', join(plugin.path, 'scenewise-plugin-mine-0.1.0.tgz'));
  app.write('scenewise.config.json', {
    plugins: ['scenewise-plugin-mine'],
    heuristics: { 'mine/nearby': {} },
  });
  app.run('npx', 'scenewise', 'learn', 'recording.jsonl', '--out', 'model.json');
  assert.match(app.run('npx', 'scenewise', 'inspect', 'model.json'), /mine\/nearby/);
}

async function useRepository(): Promise<void> {
  const packed = clone.run('npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  const sources = {
    'a tarball of the root': join(scratch, packed),
    'an install from git': `git+${pathToFileURL(clone.path).href}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const folder = project(name);
    folder.run('npm', 'install', source);
    await checkCommand(folder, samples);
  }
}

try {
  console.log('a scratch clone');
  clone.run('git', 'clone', '--quiet', repository, '.');
  clone.run('git', 'checkout', '--quiet', '-B', 'main');
  clone.run('npm', 'run', '-s', 'pnpm', '--', 'install', '--frozen-lockfile', '--loglevel=warn');
  if (readdirSync(join(clone.path, '.changeset')).some((name) => name.endsWith('.md'))) {
    clone.run('npm', 'run', 'changeset', 'version');
    clone.run('git', 'add', '--all');
    clone.run(
      'git',
      '-c',
      'user.name=Rehearsal',
      '-c',
      'user.email=rehearsal@example.invalid',
      'commit',
      '--quiet',
      '-m',
      'Version packages',
    );
  }
  clone.run('npm', 'start');
  await withRegistry(async (registry) => {
    publish(registry);
    await usePublished(registry);
  });
  await useRepository();
  console.log('\nThe release works.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
