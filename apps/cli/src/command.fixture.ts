import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const repository = fileURLToPath(new URL('../../..', import.meta.url));
export const command = join(repository, 'apps/cli/bin/scenewise.js');

/** A user's project in a folder of its own, which is removed after the test. */
export function project(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'scenewise-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    const plain = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(path(name), plain ? content : JSON.stringify(content));
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  const run = (args, input = '') =>
    spawnSync(process.execPath, [command, ...args], {
      cwd: folder,
      encoding: 'utf8',
      input,
      maxBuffer: 1 << 28,
    });
  const succeed = (...args) => {
    const { status, stdout, stderr } = run(args);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  return {
    folder,
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    run,
    succeed,
    json: (...args) =>
      succeed(...args, '--json')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    /** The message of a run that must fail as bad input does: status 1, one line, no output. */
    fail(...args) {
      const { status, stdout, stderr } = run(args);
      expect({ status, stdout }, stderr).toEqual({ status: 1, stdout: '' });
      expect(stderr).toMatch(/^error: .*\n$/);
      return stderr;
    },
  };
}
