import { ScenewiseError } from '@scenewise/errors';
import type { InputFile } from '@scenewise/plugin-api';
import { inputFile } from '../input-file.js';

/** Files in folders: those of a disk, or those that a browser was given. */
export interface FileTree {
  isFolder(path: string): boolean;
  /** The names in a folder, in any order. */
  list(folder: string): string[];
  join(folder: string, name: string): string;
  /** The same for all the paths that links give to one folder. */
  identityOf(folder: string): string;
  /** The first bytes of a file, enough to tell its format. */
  head(path: string): Promise<Uint8Array>;
  /** A file that is no folder. */
  open(path: string): Promise<InputFile>;
}

export const headBytes = 4096;

/** Bytes or a browser's `File`s by their paths, with `/` between folders. The top folder is `.`. */
export function fileTree(files: Iterable<readonly [string, Uint8Array | Blob]>): FileTree {
  const contents = new Map(files);
  const join = (folder: string, name: string): string =>
    folder === '.' ? name : `${folder}/${name}`;
  const folders = new Map([['.', new Set<string>()]]);
  for (const path of contents.keys()) {
    let folder = '.';
    for (const name of path.split('/')) {
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(name));
      folder = join(folder, name);
    }
  }

  function find(path: string): InputFile | undefined {
    const content = contents.get(path);
    const sibling = (name: string): Promise<InputFile | undefined> =>
      Promise.resolve(find(path.slice(0, path.lastIndexOf('/') + 1) + name));
    return content && { ...inputFile(path, content), sibling };
  }

  function open(path: string): Promise<InputFile> {
    const file = find(path);
    if (file) return Promise.resolve(file);
    return Promise.reject(new ScenewiseError('io', `Cannot read ${path}: there is no such file.`));
  }

  return {
    isFolder: (path) => folders.has(path),
    list: (folder) => [...(folders.get(folder) ?? [])],
    join,
    identityOf: (folder) => folder,
    head: async (path) => (await open(path)).read(0, headBytes),
    open,
  };
}
