import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { repository } from '../command.fixture.js';

test('damaged files of every format give a result or a clear error', () => {
  // Under caps on memory and time, a runaway fails the test instead of the machine.
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--max-old-space-size=512', 'tools/acceptance/dist/fuzz/main.js', '1', '100'],
    { cwd: repository, encoding: 'utf8', timeout: 100_000 },
  );
  expect(status, stdout + stderr).toBe(0);
  expect(stdout.match(/ [1-9]\d* refused/g)).toHaveLength(stdout.trim().split('\n').length);
});
