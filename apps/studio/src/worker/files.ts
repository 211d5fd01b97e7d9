import { ScenewiseError } from '@scenewise/errors';
import { byName, HEAD_BYTES, isBag, kindOf, stemOf } from '@scenewise/formats';
import type { FileKind, InputKind } from '@scenewise/formats';
import { fileTree, inputFile } from '@scenewise/sdk';
import type { FileTree, InputFile, Scenewise } from '@scenewise/sdk';
import { isLoose } from '../documents/files.js';
import type { GivenFile } from '../documents/files.js';

const BAG_PART = /^metadata\.yaml$|\.(db3|mcap)(\.zstd|-wal|-shm)?$/;

export function treeOf(files: readonly GivenFile[]): FileTree {
  return fileTree(files.map(({ path, file }) => [path, file]));
}

export function inputOf({ path, file }: GivenFile): InputFile {
  return inputFile(path, file);
}

export async function kindOfGiven(given: GivenFile): Promise<FileKind | undefined> {
  return kindOf(await inputOf(given).read(0, HEAD_BYTES));
}

/** The files of a ROS 2 bag that came without their folder are put back into one. */
export function withBagFolder(files: readonly GivenFile[]): readonly GivenFile[] {
  const parts = files.filter((one) => isLoose(one) && BAG_PART.test(one.path));
  const names = parts.map(({ path }) => path);
  const first = names.find((name) => name !== 'metadata.yaml');
  if (first === undefined || parts.length < 2 || !isBag(names)) return files;
  const folder = stemOf(first.replace(/\.zstd$/, '')).replace(/_\d+$/, '');
  return files.map((one) =>
    parts.includes(one) ? { ...one, path: `${folder}/${one.path}` } : one,
  );
}

/**
 * The inputs among what was dropped, in order of name. Each folder is searched as the command would
 * search it, and so are the loose files together. Where they hold nothing, the library's error is thrown.
 */
export async function inputsAmong(
  scenewise: Scenewise,
  files: readonly GivenFile[],
  kind: InputKind,
  onWarning: (message: string) => void,
): Promise<string[]> {
  const groups = new Map<string, GivenFile[]>();
  for (const one of files.toSorted((a, b) => byName(a.path, b.path))) {
    const top = isLoose(one) ? '.' : one.path.split('/')[0];
    if (!groups.get(top)?.push(one)) groups.set(top, [one]);
  }
  const found: string[][] = [];
  const empty: ScenewiseError[] = [];
  for (const [top, group] of groups) {
    const [tree, names] = [treeOf(group), group.map(({ path }) => path)];
    // Parts of a bag that are still loose are single files, and not this "folder" as one bag.
    const paths = top === '.' && isBag(names) ? names.filter((name) => BAG_PART.test(name)) : [top];
    try {
      found.push(await scenewise.findInputs(tree, paths, kind, { onWarning }));
    } catch (error) {
      if (!(error instanceof ScenewiseError && error.code === 'invalid-input')) throw error;
      // A file that came alone counts as named, so that its reader says what is wrong with it.
      if (top === '.' && groups.size === 1) return names;
      if (top !== '.') empty.push(error);
    }
  }
  if (found.length === 0) throw empty[0];
  for (const { message } of empty) onWarning(message);
  return found.flat();
}
