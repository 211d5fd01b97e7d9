import { existsSync, readFileSync, statSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ScenewiseError } from '@scenewise/errors';
import type { InputFile } from '@scenewise/plugin-api';
import { inputFile } from '../input-file.js';
import { fileError, reading } from './files.js';

/** Files up to this size, such as single frames, are read in one go. */
const SMALL_FILE = 8e6;

/** A file, or the folder of a ROS 2 bag, as input for a reader. It needs no closing. */
export async function openFile(path: string): Promise<InputFile> {
  const fail = (error: unknown): never => {
    throw fileError(path, 'read', error);
  };
  const status = reading(path, () => statSync(path));
  if (status.isDirectory()) return openBagFolder(path);
  // A pipe can be read only once, and only from its start.
  if (!status.isFile()) return inputFile(path, await readFile(path).catch(fail));
  const sibling: InputFile['sibling'] = async (name) => {
    const other = join(dirname(path), name);
    return existsSync(other) ? openFile(other) : undefined;
  };
  const { size } = status;
  if (size <= SMALL_FILE) {
    const { buffer, byteOffset, length } = reading(path, () => readFileSync(path));
    return { ...inputFile(path, new Uint8Array(buffer, byteOffset, length)), sibling };
  }
  return {
    name: path,
    size,
    read: (offset = 0, length = size) =>
      readPart(path, offset, Math.min(length, size - offset)).catch(fail),
    sibling,
  };
}

async function openBagFolder(path: string): Promise<InputFile> {
  const metadata = join(path, 'metadata.yaml');
  if (existsSync(metadata)) return { ...(await openFile(metadata)), name: path };
  const message = `Cannot read ${path}: it is a directory, and not that of a ROS 2 bag. Name the files in it.`;
  throw new ScenewiseError('io', message);
}

/** One system call moves less than 2 GiB. */
const MAX_READ = 2 ** 30;

async function readPart(path: string, offset: number, length: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(Math.max(length, 0));
  const file = await open(path);
  try {
    let filled = 0;
    while (filled < length) {
      const { bytesRead } = await file.read(
        bytes,
        filled,
        Math.min(length - filled, MAX_READ),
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
