import { refuse } from './refuse.js';

/** A JavaScript string holds little more. */
const mostTextBytes = 500e6;

/** Refuses a file that is too large to be read as text, by its `length` in bytes. */
export function checkTextSize(length: number): void {
  if (length <= mostTextBytes) return;
  refuse(
    `The file has ${Math.round(length / 1e6)} MB, but the limit for text is ${mostTextBytes / 1e6} MB. Split it.`,
  );
}

/** UTF-8 bytes as text, without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  checkTextSize(bytes.length);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    refuse('The file is not UTF-8 text. If it is text, save it as UTF-8.', cause);
  }
}

const lenient = new TextDecoder();

/** For signatures, headers and files of numbers: a byte that is not UTF-8 becomes U+FFFD. */
export function decodeLeniently(bytes: Uint8Array): string {
  checkTextSize(bytes.length);
  return lenient.decode(bytes);
}
