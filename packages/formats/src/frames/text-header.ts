import { quote } from '@scenewise/errors';
import { decodeLeniently } from '../text.js';
import { refuse } from '../refuse.js';
import { TextRows } from './text-rows.js';

export interface TextHeader {
  /** The words of each line, up to and including the last. */
  lines: string[][];
  /** What follows the header. */
  body: Uint8Array;
}

const maxHeaderBytes = 1 << 16;
const [lineFeed, carriageReturn] = [0x0a, 0x0d];

/** Splits a file after the first line whose first word is `lastWord`, in any letter case. */
export function splitHeader(bytes: Uint8Array, format: string, lastWord: string): TextHeader {
  const head = bytes.subarray(0, maxHeaderBytes);
  // The first line shows how all of them end. PLY's own description has a lone carriage return.
  const first = head.findIndex((byte) => byte === lineFeed || byte === carriageReturn);
  const lineEnd =
    head[first] === carriageReturn && head[first + 1] !== lineFeed ? carriageReturn : lineFeed;
  const lines: string[][] = [];
  for (let start = 0; start < head.length;) {
    const end = head.indexOf(lineEnd, start) + 1 || head.length;
    const words = decodeLeniently(head.subarray(start, end)).trim().split(/\s+/);
    lines.push(words);
    if (words[0].toLowerCase() === lastWord.toLowerCase())
      return { lines, body: bytes.subarray(end) };
    start = end;
  }
  refuse(`The ${format} header is incomplete: it has no ${lastWord} line.`);
}

export function parseCount(name: string, word: string | undefined): number {
  if (word !== undefined && /^\d+$/.test(word)) return Number(word);
  refuse(
    `The header's ${name} must be a whole number, but is ${word === undefined ? 'missing' : quote(word)}.`,
  );
}

/** The lines of numbers that follow a header. */
export function rowsAfter({ lines, body }: TextHeader): TextRows {
  return new TextRows(decodeLeniently(body), lines.length);
}
