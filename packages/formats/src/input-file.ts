import type { InputFile } from '@scenewise/plugin-api';

/** Bytes, or a browser's `File`, as input for a reader. `others` are the files beside it. */
export function inputFile(
  name: string,
  content: Uint8Array | Blob,
  others: Readonly<Record<string, Uint8Array | Blob>> = {},
): InputFile {
  const size = content instanceof Blob ? content.size : content.length;
  return {
    name,
    size,
    read: async (offset = 0, length = size) =>
      content instanceof Blob
        ? new Uint8Array(await content.slice(offset, offset + length).arrayBuffer())
        : content.subarray(offset, offset + length),
    sibling: (other) =>
      Promise.resolve(
        Object.hasOwn(others, other) ? inputFile(other, others[other], others) : undefined,
      ),
  };
}
