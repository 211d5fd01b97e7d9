import type { Extension, Reader } from '@scenewise/plugin-api';
import { observationsIn, readRecording } from './read.js';

const poseReader: Reader = {
  // Text has no signature, so this reader takes what no other does, and says what is wrong with it.
  accepts: () => true,
  async *observations(file) {
    yield* await observationsIn(await file.read());
  },
  recording: async (file) => readRecording(await file.read()),
};

/** The `readers` of pose files. */
export const poseReaders: Record<string, Extension<Reader>> = {
  poses: {
    description: 'Poses as JSON Lines, JSON, CSV, BOP results or asr_lib_ism SQLite.',
    create: () => poseReader,
  },
};
