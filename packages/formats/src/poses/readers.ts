import type { Extension, InputFile, Reader } from '@scenewise/plugin-api';
import { readSqliteFile, sqliteMagic } from '../sqlite-file.js';
import { checkTextSize } from '../text.js';
import { observationsIn, readRecording, startsWith } from './read.js';

async function contentOf(file: InputFile): Promise<Uint8Array> {
  checkTextSize(file.size);
  const isSqlite = startsWith(await file.read(0, sqliteMagic.length), sqliteMagic);
  return isSqlite ? readSqliteFile(file) : file.read();
}

const poseReader: Reader = {
  // Text has no signature, so this reader takes what no other does, and says what is wrong with it.
  accepts: () => true,
  async *observations(file, options) {
    yield* await observationsIn(await contentOf(file), options);
  },
  async recording(file, options) {
    const onWarning = (message: string): void => options.onWarning?.(`${file.name}: ${message}`);
    return readRecording(await contentOf(file), { ...options, onWarning });
  },
};

/** The `readers` of pose files. */
export const poseReaders: Record<string, Extension<Reader>> = {
  poses: {
    description: 'Poses as JSON Lines, JSON, CSV, BOP results or asr_lib_ism SQLite.',
    create: () => poseReader,
  },
};
