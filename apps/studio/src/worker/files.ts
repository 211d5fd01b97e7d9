import { ScenewiseError } from '@scenewise/errors';
import {
  byName,
  headBytes,
  isBag,
  isCompanion,
  kindOf,
  parseInput,
  stemOf,
} from '@scenewise/formats';
import type { FileKind, InputKind } from '@scenewise/formats';
import { fileTree, inputFile } from '@scenewise/sdk';
import type { FileTree, InputFile, Scenewise } from '@scenewise/sdk';
import { unzipSync } from 'fflate';
import type { Unzipped } from 'fflate';
import { givenFile, isLoose, titleOf } from '../documents/files.js';
import type { GivenFile } from '../documents/files.js';

const bagPart = /^metadata\.yaml$|\.(db3|mcap)(\.zstd|-wal|-shm)?$/;

export function treeOf(files: readonly GivenFile[]): FileTree {
  return fileTree(files.map(({ path, file }) => [path, file]));
}

export function inputOf({ path, file }: GivenFile): InputFile {
  return inputFile(path, file);
}

export async function kindOfGiven(given: GivenFile): Promise<FileKind | undefined> {
  return kindOf(await inputOf(given).read(0, headBytes));
}

/** The files of a ROS 2 bag that came without their folder are put back into one. */
export function withBagFolder(files: readonly GivenFile[]): readonly GivenFile[] {
  const parts = files.filter((one) => isLoose(one) && bagPart.test(one.path));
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
 * search it, and so are the loose files together. Folders that hold none are an error.
 */
export async function inputsAmong(
  scenewise: Scenewise,
  files: readonly GivenFile[],
  kind: InputKind,
  onWarning: (message: string) => void,
): Promise<string[]> {
  const [found, empty]: [string[], ScenewiseError[]] = [[], []];
  const groups = new Map<string, GivenFile[]>();
  for (const one of files) {
    const top = isLoose(one) ? '.' : one.path.split('/')[0];
    // A loose bag stands for itself. In the search it could make all the loose files pass for one bag.
    if (top === '.' && bagPart.test(one.path))
      found.push(...[one.path].filter((path) => !isCompanion(path)));
    else if (!groups.get(top)?.push(one)) groups.set(top, [one]);
  }
  for (const [top, group] of [...groups].sort(([a], [b]) => byName(a, b))) {
    try {
      found.push(...(await scenewise.findInputs(treeOf(group), [top], kind, { onWarning })));
    } catch (error) {
      if (!(error instanceof ScenewiseError && error.code === 'invalid-input')) throw error;
      const others = group.map(({ path }) => path).filter((path) => !isCompanion(path));
      if (top !== '.') empty.push(error);
      else if (others.length > 0) onWarning(`Nothing was taken from ${titleOf(others)}.`);
    }
  }
  if (found.length === 0 && empty.length > 0) throw empty[0];
  for (const { message } of empty) onWarning(message);
  // Loose files of which none fits count as named, so that a reader says what is wrong with them.
  return (found.length > 0 ? found : files.map(({ path }) => path)).sort(byPath);
}

/** Folder by folder, as a search goes. */
function byPath(a: string, b: string): number {
  const [first, second] = [a, b].map((path) => path.split('/'));
  const depth = first.findIndex((name, at) => name !== second[at]);
  return depth < 0 ? 0 : byName(first[depth], second[depth] ?? '');
}

/** The files, with each loose zip archive unpacked as a folder of its name. */
export async function unzipped(files: readonly GivenFile[]): Promise<GivenFile[]> {
  const groups = files.map(async (one) => {
    if (!isLoose(one) || !/\.zip$/i.test(one.path)) return [one];
    const entries = await parseInput(inputOf(one), unzip);
    return Object.entries(entries)
      .filter(([name]) => !name.endsWith('/'))
      .map(([name, bytes]) => givenFile(new File([bytes], name), `${stemOf(one.path)}/${name}`));
  });
  return (await Promise.all(groups)).flat();
}

function unzip(bytes: Uint8Array): Unzipped {
  try {
    return unzipSync(bytes);
  } catch (cause) {
    throw new ScenewiseError('invalid-input', 'This is no whole zip archive.', { cause });
  }
}
