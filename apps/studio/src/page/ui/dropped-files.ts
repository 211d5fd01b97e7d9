/** The dropped files, and those directly inside a dropped folder, such as a ROS 2 bag. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const lists = Array.from(items, async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry as FileSystemDirectoryEntry);
    return file ? [file] : [];
  });
  return (await Promise.all(lists)).flat();
}

async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const files: File[] = [];
  // A browser lists a folder in batches, of which the last is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) return files;
    for (const entry of batch as FileSystemFileEntry[]) {
      if (entry.isFile && !entry.name.startsWith('.'))
        files.push(await new Promise<File>(entry.file.bind(entry)));
    }
  }
}
