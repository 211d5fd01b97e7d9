import { readFileSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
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

/** One system call moves less than 2 GiB. */
const maxRead = 2 ** 30;

export async function readPart(path: string, offset: number, length: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(Math.max(length, 0));
  const file = await open(path);
  try {
    let filled = 0;
    while (filled < length) {
      const { bytesRead } = await file.read(
        bytes,
        filled,
        Math.min(length - filled, maxRead),
        offset + filled,
      );
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    return bytes.subarray(0, filled);
  } finally {
    await file.close();
  }
}
