// SQLite's write-ahead log: https://www.sqlite.org/fileformat.html#the_write_ahead_log
import type { InputFile } from '@scenewise/plugin-api';
import { refuse } from './refuse.js';

export const sqliteMagic = 'SQLite format 3';

/** The most bytes of a database with its log, since SQLite needs both in memory. */
const maxSqliteBytes = 2 ** 30;

const [logHeader, frameHeader] = [32, 24];
/** Its lowest bit is set where the checksums take the words as big-endian. */
const logMagic = 0x377f0682;

/**
 * A database's bytes. A writer that is still running, or was killed, has its latest transactions in
 * NAME-wal beside the file, and those are put in.
 */
export async function readSqliteFile(file: InputFile): Promise<Uint8Array> {
  const logFile = await file.sibling(`${file.name.replace(/^.*[/\\]/, '')}-wal`);
  if (!logFile || logFile.size < logHeader) return file.read();
  checkSize(logFile.size);
  const [stored, log] = [await file.read(), await logFile.read()];
  const view = new DataView(log.buffer, log.byteOffset, log.length);
  const pageSize = view.getUint32(8);
  const frames = committedFrames(view, pageSize);
  if (frames.length === 0) return stored;

  const size = pageSize * view.getUint32(frames[frames.length - 1] + 4);
  checkSize(size);
  // Pages that neither file holds stay out, so that a cut database still shows as cut.
  const bytes = new Uint8Array(Math.min(size, stored.length + pageSize * frames.length));
  bytes.set(stored.subarray(0, size));
  for (const at of frames) {
    const offset = pageSize * (view.getUint32(at) - 1);
    if (offset < 0 || offset + pageSize > bytes.length) continue;
    bytes.set(log.subarray(at + frameHeader, at + frameHeader + pageSize), offset);
  }
  return bytes;
}

function checkSize(size: number): void {
  if (size <= maxSqliteBytes) return;
  refuse(
    `A SQLite file is read whole with its -wal file, up to ${maxSqliteBytes} bytes, but this needs ${size}.`,
  );
}

/** Where each frame starts, up to the last commit that the running checksum vouches for. */
function committedFrames(log: DataView, pageSize: number): number[] {
  const magic = log.getUint32(0);
  const isLittle = magic === logMagic;
  let [first, second] = [0, 0];
  const add = (start: number, length: number): void => {
    for (let at = start; at < start + length; at += 8) {
      first = (first + log.getInt32(at, isLittle) + second) | 0;
      second = (second + log.getInt32(at + 4, isLittle) + first) | 0;
    }
  };
  const isStatedAt = (at: number): boolean =>
    log.getInt32(at) === first && log.getInt32(at + 4) === second;

  add(0, logHeader - 8);
  if (magic >>> 1 !== logMagic >>> 1 || !isStatedAt(logHeader - 8) || pageSize % 512 !== 0)
    refuse('The -wal file beside the database is damaged. Move it away to read the rest.');

  const frames: number[] = [];
  let committed = 0;
  const length = frameHeader + pageSize;
  for (let at = logHeader; at + length <= log.byteLength; at += length) {
    add(at, 8);
    add(at + frameHeader, pageSize);
    // A frame with another salt is left over from before the last checkpoint.
    if (log.getBigUint64(at + 8) !== log.getBigUint64(16) || !isStatedAt(at + 16)) break;
    frames.push(at);
    if (log.getUint32(at + 4) > 0) committed = frames.length;
  }
  return frames.slice(0, committed);
}
