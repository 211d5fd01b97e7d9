import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where the demonstration leaves its files, from the repository's root. */
export const folder = 'demo-output';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const command = 'apps/cli/bin/scenewise.js';

/** Writes a generated input, and returns its path as the commands show it. */
export function save(name: string, content: string | Uint8Array): string {
  mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, folder, name), content);
  return `${folder}/${name}`;
}

export function say(...lines: string[]): void {
  console.log(`\n${lines.join('\n')}`);
}

/** Shows a command line and runs it, so that it can be typed again. */
export function run(...args: string[]): void {
  runExpecting(0, ...args);
}

export function runExpecting(expected: number, ...args: string[]): void {
  say(`$ node ${command} ${args.join(' ')}`);
  const { status } = spawnSync(process.execPath, [command, ...args], {
    cwd: root,
    stdio: 'inherit',
  });
  if (status !== expected) process.exit(1);
}
