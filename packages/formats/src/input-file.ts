import { ScenewiseError, within } from '@scenewise/errors';
import type { InputFile } from '@scenewise/plugin-api';
import { checkTextSize } from './text.js';

/** Bytes, or a browser's `File`, as input for a reader. `others` are the files beside it. */
export function inputFile(
  name: string,
  content: Uint8Array | Blob,
  others: Readonly<Record<string, Uint8Array | Blob>> = {},
): InputFile {
  const size = content instanceof Blob ? content.size : content.length;
  const lost = (cause: unknown): never => {
    const message = `Cannot read ${name}: it was changed or moved after it was opened. Open it again.`;
    throw new ScenewiseError('io', message, { cause });
  };
  return {
    name,
    size,
    read: async (offset = 0, length = size) =>
      content instanceof Blob
        ? new Uint8Array(
            await content
              .slice(offset, offset + length)
              .arrayBuffer()
              .catch(lost),
          )
        : content.subarray(offset, offset + length),
    sibling: (other) =>
      Promise.resolve(
        Object.hasOwn(others, other) ? inputFile(other, others[other], others) : undefined,
      ),
  };
}

/** Reads the whole of a small file, such as a model, and parses it. Errors name the file. */
export async function parseInput<Content>(
  file: InputFile,
  parse: (bytes: Uint8Array) => Content,
): Promise<Content> {
  within(file.name, () => checkTextSize(file.size));
  const bytes = await file.read();
  return within(file.name, () => parse(bytes));
}
