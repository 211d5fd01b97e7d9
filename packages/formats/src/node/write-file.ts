import { rmSync } from 'node:fs';
import { open, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileError } from './files.js';
import { checkRegular, checkReplaceable, kindOfFile } from './outputs.js';

/**
 * Replaces the file at `path` in one step, so that a failed run leaves the old one whole. It refuses
 * to replace a file of another kind than the content's. `alongside` writes a file that belongs with this
 * one, once only the last step is left, so that a failure of either leaves both as they were.
 */
export async function writeFileAtomically(
  path: string,
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
  alongside?: () => Promise<void>,
): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const old = await checkRegular(path);
  const draft = join(dirname(target), `.${basename(target)}.${crypto.randomUUID()}.tmp`);
  // A stream can outlast the process, as when the reader of its output goes away.
  const discard = (): void => rmSync(draft, { force: true });
  if (Symbol.asyncIterator in Object(content)) process.once('exit', discard);
  try {
    const file = await open(draft, 'wx', old?.mode);
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    if (old) await checkReplaceable(path, await kindOfFile(draft));
    await alongside?.();
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    // Content that comes as a stream may fail for reasons of its own.
    throw error instanceof Error && 'errno' in error ? fileError(path, 'write', error) : error;
  } finally {
    process.off('exit', discard);
  }
}
