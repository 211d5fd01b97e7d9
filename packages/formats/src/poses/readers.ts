import type { Extension, InputFile, Reader } from '@scenewise/plugin-api';
import { checkTextSize } from '../text.js';
import { observationsIn, readRecording } from './read.js';

function contentOf(file: InputFile): Promise<Uint8Array> {
  checkTextSize(file.size);
  return file.read();
}

const poseReader: Reader = {
  // Text has no signature, so this reader takes what no other does, and says what is wrong with it.
  accepts: () => true,
  async *observations(file) {
    yield* await observationsIn(await contentOf(file));
  },
  recording: async (file) => readRecording(await contentOf(file)),
};

/** The `readers` of pose files. */
export const poseReaders: Record<string, Extension<Reader>> = {
  poses: {
    description: 'Poses as JSON Lines, JSON, CSV, BOP results or asr_lib_ism SQLite.',
    create: () => poseReader,
  },
};
