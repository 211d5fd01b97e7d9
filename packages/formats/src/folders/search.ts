import { ScenewiseError } from '@scenewise/errors';
import { kindOf } from '../file-kind.js';
import { frameFormatOf } from '../frames/formats.js';
import { sqliteMagic } from '../sqlite-file.js';
import { decodeLeniently } from '../text.js';
import { isBag } from './bag-folder.js';
import type { FileTree } from './file-tree.js';
import { byName, isCompanion } from './names.js';

export type InputKind = keyof typeof kinds;

export interface SearchOptions {
  /** Asked about a file that would be passed over, since a plugin may be able to read it. */
  accepts?: (path: string) => Promise<boolean>;
  /** Told of the files and folders that were passed over. */
  onWarning?: (message: string) => void;
}

/** A file with a format's ending is taken whatever it holds, so that a damaged one is reported. */
const kinds = {
  frames: {
    content: 'frames or bags',
    fits: (name: string, head: Uint8Array) =>
      (!isColourPng(head) || name.includes('.depth.')) &&
      (/\.(png|pgm|npy|pcd|ply|bag|mcap|db3|zstd)$/i.test(name) ||
        frameFormatOf(head) !== undefined),
  },
  poses: {
    content: 'object poses or bags',
    fits: (name: string, head: Uint8Array) =>
      /\.(jsonl|ndjson|csv|tsv|sqlite|bag|mcap|db3|zstd)$/i.test(name) || startsLikePoses(head),
  },
};

/** The byte after a PNG's bit depth has this bit set for colour, with or without a palette. */
const isColourPng = (head: Uint8Array): boolean =>
  frameFormatOf(head) === 'png' && (head[25] & 2) !== 0;

function startsLikePoses(head: Uint8Array): boolean {
  const text = decodeLeniently(head);
  if (text.startsWith(sqliteMagic)) return true;
  return /^\s*[[{][^]*"objects"\s*:/.test(text) && kindOf(head) !== 'a scene model';
}

/**
 * The paths, with each folder replaced by the inputs in it, in order of name. A folder that holds no
 * file of the kind stands for the folders in it. A file that is named is always taken.
 */
export async function findInputs(
  tree: FileTree,
  paths: readonly string[],
  kind: InputKind,
  { accepts, onWarning }: SearchOptions = {},
): Promise<string[]> {
  const { content, fits } = kinds[kind];
  const passedOver: string[] = [];

  async function inputsIn(folder: string, ancestors: readonly string[]): Promise<string[]> {
    const [names, identity] = [tree.list(folder), tree.identityOf(folder)];
    if (ancestors.includes(identity)) return [];
    if (isBag(names)) return [folder];
    const entries: { path: string; isFolder: boolean }[] = [];
    for (const name of names.filter((name) => !name.startsWith('.')).sort(byName)) {
      const path = tree.join(folder, name);
      const isFolder = tree.isFolder(path);
      if (!isFolder && isCompanion(name)) continue;
      if (isFolder || (await holdsKind(name, path))) entries.push({ path, isFolder });
      else passedOver.push(path);
    }
    // Beside files of its own, a folder may hold a set that is kept apart, such as one for testing.
    const hasFiles = entries.some(({ isFolder }) => !isFolder);
    const groups: string[][] = [];
    for (const { path, isFolder } of entries) {
      if (isFolder && hasFiles && !isBag(tree.list(path))) passedOver.push(`${path}/`);
      else groups.push(isFolder ? await inputsIn(path, [...ancestors, identity]) : [path]);
    }
    return groups.flat();
  }

  async function holdsKind(name: string, path: string): Promise<boolean> {
    return fits(name, await tree.head(path)) || (await accepts?.(path)) === true;
  }

  const groups: string[][] = [];
  for (const path of paths) {
    const inputs = tree.isFolder(path) ? await inputsIn(path, []) : [path];
    if (inputs.length === 0) {
      const others = passedOver.length > 0 ? ` It has only ${listed(passedOver)}.` : '';
      const message = `The directory ${path} holds no ${content}.${others}`;
      throw new ScenewiseError('invalid-input', message);
    }
    groups.push(inputs);
  }
  if (passedOver.length > 0)
    onWarning?.(`Only ${content} were taken from the folder, and not ${listed(passedOver)}.`);
  return groups.flat();
}

const mostListed = 5;

function listed(paths: readonly string[]): string {
  const more = paths.length - mostListed;
  return paths.slice(0, mostListed).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
