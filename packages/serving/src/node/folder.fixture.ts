import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A path in a folder that lasts for one test. */
export function scratchPath(name) {
  const folder = mkdtempSync(join(tmpdir(), 'scenewise-serving-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}
