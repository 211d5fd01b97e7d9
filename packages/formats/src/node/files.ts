import { existsSync, rmSync } from 'node:fs';
import { open, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { locate, messageOf, ScenewiseError } from '@scenewise/errors';

/** The error for a failed file operation, in the system's own words. */
export function fileError(path: string, action: 'read' | 'write', cause: unknown): ScenewiseError {
  const { errno } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno ?? 0)?.[1] ?? messageOf(cause);
  return new ScenewiseError('io', `Cannot ${action} ${path}: ${reason}.`, { cause });
}

/** Reads a whole file and parses it. Errors name the file. */
export async function parseFile<Content>(
  path: string,
  parse: (bytes: Uint8Array) => Content | Promise<Content>,
): Promise<Content> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw fileError(path, 'read', error);
  });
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
  // The folder of a ROS 2 bag stands for the files in it.
  const isBag = (input: string): boolean => existsSync(join(input, 'metadata.yaml'));
  const parts = inputs.filter(isBag).map((folder) => join(folder, basename(output)));
  const [written, ...read] = await Promise.all(
    [output, ...inputs, ...parts].map((path) =>
      stat(path, { bigint: true }).catch(() => undefined),
    ),
  );
  if (written && read.some((input) => input?.dev === written.dev && input.ino === written.ino)) {
    throw new ScenewiseError('io', `${output} is also an input. Choose another output path.`);
  }
}
