// What an output may replace: a file of its own kind that the run does not read.
import { existsSync, statSync } from 'node:fs';
import type { Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ScenewiseError } from '@scenewise/errors';
import { kindBytes, kindOf } from '../file-kind.js';
import type { FileKind } from '../file-kind.js';
import { fileError, readPart } from './files.js';

/** The status of what stands at an output path, which must be a regular file or nothing. */
export async function checkRegular(path: string): Promise<Stats | undefined> {
  const old = await stat(path).catch(() => undefined);
  if (!old || old.isFile()) return old;
  throw new ScenewiseError('io', `Cannot write ${path}: it is not a regular file.`);
}

export async function kindOfFile(path: string): Promise<FileKind | undefined> {
  try {
    return kindOf(await readPart(path, 0, Math.min(statSync(path).size, kindBytes)));
  } catch (error) {
    throw fileError(path, 'read', error);
  }
}

/** Refuses to put a file of `kind` in the place of one of another kind. An empty file has none. */
export async function checkReplaceable(path: string, kind: FileKind | undefined): Promise<void> {
  if (!(await checkRegular(path))?.size) return;
  const oldKind = await kindOfFile(path);
  if (oldKind === kind) return;
  const found = [oldKind, kind && `not ${kind}`].filter(Boolean).join(', ');
  throw new ScenewiseError(
    'io',
    `${path} already exists, and is ${found}. Choose another output path, or remove that file first.`,
  );
}

/** The same for every name of one file. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev} ${ino}`;
}

export function isSameFile(path: string, other: string): boolean {
  return existsSync(path) && identityOf(path) === identityOf(other);
}

/** `checkNotAnInput` for many outputs. It looks at the inputs once, when an output first exists. */
export function guardInputs(inputs: readonly string[]): (output: string) => void {
  let known: { files: Set<string | undefined>; folders: string[] } | undefined;
  return (output) => {
    const written = identityOf(output);
    if (written === undefined) return;
    known ??= {
      files: new Set(inputs.map(identityOf)),
      // The folder of a ROS 2 bag stands for the files in it.
      folders: inputs.filter((path) => existsSync(path) && statSync(path).isDirectory()),
    };
    const isBagPart = (folder: string): boolean =>
      /\.(mcap|db3|zstd|yaml)$/.test(output) &&
      identityOf(join(folder, basename(output))) === written;
    if (known.files.has(written) || known.folders.some(isBagPart))
      throw new ScenewiseError('io', `${output} is also an input. Choose another output path.`);
  };
}

/** Refuses an output path that is one of the inputs, under any name. */
export function checkNotAnInput(output: string, inputs: readonly string[]): Promise<void> {
  return Promise.resolve(output).then(guardInputs(inputs));
}

/** Both checks, so that a run which could not write its result stops before its work. */
export async function checkOutput(
  path: string,
  kind: FileKind,
  inputs: readonly string[],
): Promise<void> {
  await checkNotAnInput(path, inputs);
  await checkReplaceable(path, kind);
}
