import { ScenewiseError } from '@scenewise/errors';
import type { InputFile } from '@scenewise/plugin-api';
import { inputFile } from '../input-file.js';
import type { FileTree } from './file-tree.js';
import { byName } from './names.js';

const metadataName = 'metadata.yaml';

/** Whether a folder with these names in it is one ROS 2 bag. */
export function isBag(names: readonly string[]): boolean {
  return names.includes(metadataName) || bagPartsAmong(names).length > 0;
}

/** rosbag2 numbers a recording's files from 0, as NAME_0.db3 or NAME_0.mcap. Other frames make it no bag. */
function bagPartsAmong(names: readonly string[]): string[] {
  const parts = names
    .filter((name) => /^[^.].*\.(db3|mcap|zstd|bag|png|pgm|npy|pcd|ply)$/.test(name))
    .sort(byName);
  const stem = parts.at(0)?.replace(/_0\.(db3|mcap)(\.zstd)?$/, '');
  return parts.every((name, number) => name.startsWith(`${stem}_${number}.`)) ? parts : [];
}

/** A file, or the folder of a ROS 2 bag, as input for a reader. */
export async function openInput(tree: FileTree, path: string): Promise<InputFile> {
  if (!tree.isFolder(path)) return tree.open(path);
  const names = tree.list(path);
  const sibling = async (name: string): Promise<InputFile | undefined> =>
    names.includes(name) ? tree.open(tree.join(path, name)) : undefined;
  const metadata = await sibling(metadataName);
  if (metadata?.size) return { ...metadata, name: path };
  // The recorder writes its metadata last, so a crash leaves none.
  const parts = bagPartsAmong(names);
  const text = `rosbag2_bagfile_information:\n  relative_file_paths: ${JSON.stringify(parts)}\n`;
  if (parts.length > 0) return { ...inputFile(path, new TextEncoder().encode(text)), sibling };
  const message = `Cannot read ${path}: it is a directory, and not that of a ROS 2 bag. Name the files in it.`;
  throw new ScenewiseError('io', message);
}
