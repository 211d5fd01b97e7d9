import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(new URL('../bin/create-scenewise-plugin.js', import.meta.url));

export const create = (folder, ...args) =>
  spawnSync(process.execPath, [script, ...args], { cwd: folder, encoding: 'utf8' });
