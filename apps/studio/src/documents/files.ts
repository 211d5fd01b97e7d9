/** A file that the user gave. Its `id` stands for its content, which is never compared. */
export interface GivenFile {
  id: string;
  /** From the top of what was dropped, with `/` between folders. */
  path: string;
  file: Blob;
}

/** Files that are used by their names alone, such as confidence images. */
export interface GivenFolder {
  path: string;
  files: readonly GivenFile[];
}

export function givenFolder(files: readonly GivenFile[]): GivenFolder {
  return { path: folderOf(files[0].path), files };
}

export function givenFile(file: File, path = file.name): GivenFile {
  return { id: crypto.randomUUID(), path, file };
}

export function isLoose({ path }: GivenFile): boolean {
  return !path.includes('/');
}

/** With its closing slash, or empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** A short name for several paths: what the first lies in or is called, and how many others there are. */
export function titleOf(paths: readonly string[]): string {
  const [first, ...others] = new Set(paths.map((path) => path.split('/')[0]));
  return others.length > 0 ? `${first} and ${others.length} more` : first;
}
