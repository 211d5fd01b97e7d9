import { decodeLeniently } from '../text.js';

const lineFeed = 0x0a;

/**
 * JSON Lines without a last line that a kill or a power cut has torn: one that has no line end,
 * and stops before its object closes. Anything else is left for the parser to judge.
 */
export function withoutTornLine(
  bytes: Uint8Array,
  onWarning: ((message: string) => void) | undefined,
): Uint8Array {
  const end = bytes.lastIndexOf(lineFeed) + 1;
  if (end === 0 || !isTorn(decodeLeniently(bytes.subarray(end)))) return bytes;
  const first = decodeLeniently(bytes.subarray(0, bytes.indexOf(lineFeed))).trim();
  if (!first.startsWith('{') || isTorn(first)) return bytes;
  onWarning?.('The last line is cut short, as by a kill, and is left out. The others are used.');
  return bytes.subarray(0, end);
}

function isTorn(line: string): boolean {
  // A power cut can leave zeros where the data should be.
  if (line.startsWith('\0')) return true;
  const bare = line.replace(/\\./g, '').replace(/"[^"]*"?/g, '');
  return /^\s*\{/.test(bare) && bare.split('{').length > bare.split('}').length;
}
