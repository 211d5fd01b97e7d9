import type { Extension, Reader } from '@scenewise/plugin-api';
import { formats, frameFormatOf } from './formats.js';

/** The `readers` of frame files. Their code loads only when such a file is read. */
export const frameReaders: Record<string, Extension<Reader>> = Object.fromEntries(
  Object.entries(formats).map(([name, { description }]) => {
    const reader: Reader = {
      accepts: (_, head) => frameFormatOf(head) === name,
      async *frames(file, options) {
        const { readFrameFile } = await import('./read-frame.js');
        yield { frame: await readFrameFile(file, options) };
      },
    };
    return [name, { description, create: () => reader }];
  }),
);
