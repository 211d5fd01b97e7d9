import { signal } from '@preact/signals';
import type { GivenFile } from '../../documents/files.js';

/** Chromium keeps only a file's path, which fails once the file changes or moves. So up to this much is copied. */
const mostCopiedBytes = 200e6;

/** How many lists of files are being copied. */
export const copying = signal(0);

/** The files as the page's own, as far as there is room. One that cannot be read is left for its reader to refuse. */
export async function ownCopies(files: readonly GivenFile[]): Promise<GivenFile[]> {
  let room = mostCopiedBytes;
  const copies = files.map(async (given) => {
    if (given.file.size > room) return given;
    room -= given.file.size;
    const bytes = await given.file.arrayBuffer().catch(() => undefined);
    return bytes ? { ...given, file: new Blob([bytes]) } : given;
  });
  copying.value++;
  // The count falls only when the caller has had its turn to start a job.
  return Promise.all(copies).finally(() => setTimeout(() => copying.value--));
}
