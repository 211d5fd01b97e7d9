import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { locate, messageOf, ScenewiseError, within } from '@scenewise/errors';
import { checkTextSize } from '../text.js';

/** The error for a failed file operation, in the system's own words. */
export function fileError(path: string, action: 'read' | 'write', cause: unknown): ScenewiseError {
  const { errno } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno ?? 0)?.[1] ?? messageOf(cause);
  return new ScenewiseError('io', `Cannot ${action} ${path}: ${reason}.`, { cause });
}

/** Runs a blocking read, which for a small file is far quicker than a trip to Node's threads. */
export function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw fileError(path, 'read', error);
  }
}

/** Reads a whole file and parses it. Errors name the file. */
export async function parseFile<Content>(
  path: string,
  parse: (bytes: Uint8Array) => Content | Promise<Content>,
): Promise<Content> {
  const { size } = reading(path, () => statSync(path));
  within(path, () => checkTextSize(size));
  const bytes = reading(path, () => readFileSync(path));
  try {
    return await parse(bytes);
  } catch (error) {
    throw locate(path, error);
  }
}

/** Replaces the file at `path` in one step, so that a failed run leaves the old one whole. */
export async function writeFileAtomically(
  path: string,
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  if (old && !old.isFile()) {
    throw new ScenewiseError('io', `Cannot write ${path}: it is not a regular file.`);
  }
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
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    // Content that comes as a stream may fail for reasons of its own.
    throw error instanceof Error && 'errno' in error ? fileError(path, 'write', error) : error;
  } finally {
    process.off('exit', discard);
  }
}

/** Refuses an output path that is one of the inputs, under any name. */
export async function checkNotAnInput(output: string, inputs: readonly string[]): Promise<void> {
  const written = await stat(output, { bigint: true }).catch(() => undefined);
  if (!written) return;
  const isOutput = (path: string): boolean => {
    if (!existsSync(path)) return false;
    const stats = statSync(path, { bigint: true });
    // The folder of a ROS 2 bag stands for the files in it.
    if (stats.isDirectory() && existsSync(join(path, 'metadata.yaml')))
      return isOutput(join(path, basename(output)));
    return stats.dev === written.dev && stats.ino === written.ino;
  };
  if (inputs.some(isOutput))
    throw new ScenewiseError('io', `${output} is also an input. Choose another output path.`);
}
