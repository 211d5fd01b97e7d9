import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { realpathSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { InputFile } from '@scenewise/plugin-api';
import { openInput } from '../folders/bag-folder.js';
import { headBytes } from '../folders/file-tree.js';
import type { FileTree } from '../folders/file-tree.js';
import { inputFile } from '../input-file.js';
import { fileError, reading, readPart } from './files.js';

/** Files up to this size, such as single frames, are read in one go. */
const smallFile = 8e6;

/** The computer's own files, by their usual paths. */
export const disk: FileTree = {
  isFolder: (path) => existsSync(path) && statSync(path).isDirectory(),
  list: (folder) =>
    reading(folder, () => readdirSync(folder, { withFileTypes: true }))
      .filter((entry) => entry.isFile() || !isSpecial(join(folder, entry.name)))
      .map(({ name }) => name),
  join,
  identityOf: (folder) => reading(folder, () => realpathSync(folder)),
  head: (path) => Promise.resolve(headOf(path)),
  open,
};

/** A file, or the folder of a ROS 2 bag, as input for a reader. It needs no closing. */
export function openFile(path: string): Promise<InputFile> {
  return openInput(disk, path);
}

/** What finds the files of a folder by their names. */
export function openFolder(folder: string): InputFile['sibling'] {
  reading(folder, () => readdirSync(folder));
  return finderIn(folder);
}

function finderIn(folder: string): InputFile['sibling'] {
  return async (name) => {
    const path = join(folder, name);
    return existsSync(path) && !isSpecial(path) ? openFile(path) : undefined;
  };
}

/** A pipe, a socket or a device may keep its reader waiting for ever, so it is read only if it is named. */
function isSpecial(path: string): boolean {
  const status = existsSync(path) ? statSync(path) : undefined;
  return status !== undefined && !status.isFile() && !status.isDirectory();
}

async function open(path: string): Promise<InputFile> {
  const fail = (error: unknown): never => {
    throw fileError(path, 'read', error);
  };
  const status = reading(path, () => statSync(path));
  // A pipe can be read only once, and only from its start.
  if (!status.isFile()) return inputFile(path, await readFile(path).catch(fail));
  const sibling = finderIn(dirname(path));
  const { size } = status;
  if (size <= smallFile) {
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

/** Empty for a pipe, and for a file that cannot be read: opening it will say what is wrong. */
function headOf(path: string): Uint8Array {
  let descriptor: number | undefined;
  try {
    if (!statSync(path).isFile()) return new Uint8Array();
    const bytes = new Uint8Array(headBytes);
    descriptor = openSync(path, 'r');
    return bytes.subarray(0, readSync(descriptor, bytes));
  } catch {
    return new Uint8Array();
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
