import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { project, repository } from './command.fixture.js';
import { codeBlocks, inFolder, pages } from './docs.fixture.js';

const readmes = inFolder('packages').map((folder) => `${folder}/README.md`);

/** An example is a block of JavaScript in which a comment after each `console.log` gives its output. */
function examplesOf(page) {
  return codeBlocks(page)
    .filter(({ language }) => language === 'js')
    .map(({ code }) => ({
      code,
      output: [...code.matchAll(/console\.log\([^]*?\);\s*\/\/ (.*)/g)]
        .map(([, line]) => `${line}\n`)
        .join(''),
    }))
    .filter(({ output }) => output !== '');
}

/** A package's example sees that package and its own dependencies, and any sample files. */
function folderFor(page) {
  const folder = join(repository, readmes.includes(page) ? dirname(page) : 'tools/acceptance');
  const kernels = codeBlocks(page).find(({ note }) => note === 'file=assembly/index.ts');
  if (!kernels) return [join(folder, 'fixtures/bags'), folder].find(existsSync);

  const user = project({
    'assembly/index.ts': kernels.code,
    'package.json': { type: 'module' },
    'node_modules/@scenewise/.keep': '',
  });
  symlinkSync(folder, user.path('node_modules/@scenewise/simd'), 'junction');
  execFileSync(process.execPath, [join(folder, 'build-kernels.js')], { cwd: user.folder });
  return user.folder;
}

const proseOf = (page) =>
  readFileSync(join(repository, page), 'utf8').replace(/^```[^]*?^```$/gm, '');

/** The anchors that GitHub gives a page's headings. It numbers those that repeat. */
function anchorsOf(page) {
  const slugs = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\([^)]*\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

function leadsSomewhere(link, page) {
  const [file, anchor] = link.split('#');
  const target = file === '' ? page : join(dirname(page), file);
  if (!existsSync(join(repository, target))) return false;
  return anchor === undefined || anchorsOf(target).includes(anchor);
}

describe.each([...readmes, ...pages])('%s', (page) => {
  test('prints what its examples say', () => {
    const examples = examplesOf(page);
    if (readmes.includes(page)) expect(examples).not.toEqual([]);
    for (const { code, output } of examples) {
      const cwd = folderFor(page);
      const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
        cwd,
        input: code,
        encoding: 'utf8',
        env: { NO_COLOR: '1' },
      });
      expect(stdout, stderr).toBe(output);
    }
  });

  test('links to files and headings that exist', () => {
    const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
    expect(links.filter((link) => !leadsSomewhere(link, page))).toEqual([]);
  });
});

test('the table of commands holds each one, and the manual names only flags that they have', () => {
  const user = project();
  const names = [...user.succeed('--help').matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(
    ([, name]) => name,
  );
  const listed = [...proseOf('docs/commands.md').matchAll(/^\| `([a-z]+)`/gm)];
  expect(listed.map(([, name]) => name)).toEqual(names);

  const robot = join(repository, 'apps/robot/bin/robot.js');
  const helps = [
    ...names.map((name) => user.succeed('help', name)),
    execFileSync(process.execPath, [robot, '--help'], { encoding: 'utf8' }),
  ];
  const known = new Set(helps.join().match(/--[\w-]+/g));
  const named = pages.flatMap((page) => proseOf(page).match(/(?<=`)--\w[\w-]*/g) ?? []);
  expect(named.filter((flag) => !known.has(flag))).toEqual([]);
});
