import { givenFile } from '../../documents/files.js';
import type { GivenFile } from '../../documents/files.js';
import { ownCopies } from './own-copies.js';

/** The dropped files, and all those in dropped folders. It must be called during the drop's event. */
export async function droppedFiles({ items }: DataTransfer): Promise<GivenFile[]> {
  const lists = Array.from(items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry as FileSystemDirectoryEntry, entry.name);
    return file ? [givenFile(file)] : [];
  });
  const files = (await Promise.all(lists)).flat();
  if (files.length === 0) throw new Error('What was dropped holds no files.');
  const paths = new Set<string>();
  const twice = files.find(({ path }) => paths.size === paths.add(path).size);
  if (twice)
    throw new Error(`Two files are called ${twice.path}. Drop the folder that holds both.`);
  return ownCopies(files);
}

async function filesIn(folder: FileSystemDirectoryEntry, path: string): Promise<GivenFile[]> {
  const reader = folder.createReader();
  const groups: GivenFile[][] = [];
  // A browser lists a folder in batches, of which the last is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) return groups.flat();
    const visible = batch.filter(({ name }) => !name.startsWith('.'));
    groups.push(...(await Promise.all(visible.map((one) => filesOf(one, `${path}/${one.name}`)))));
  }
}

async function filesOf(entry: FileSystemEntry, path: string): Promise<GivenFile[]> {
  if (entry.isDirectory) return filesIn(entry as FileSystemDirectoryEntry, path);
  const asFile = entry as FileSystemFileEntry;
  return [givenFile(await new Promise<File>(asFile.file.bind(asFile)), path)];
}
