/** Every whole number of this many digits is a double. */
const exactDigits = 15;
const minus = 0x2d;
const zero = 0x30;
const nine = 0x39;
const powersOfTen = Float64Array.from({ length: exactDigits + 1 }, (_, power) =>
  Number(`1e${power}`),
);

/**
 * The number that stands from `start` to `end` as plain digits, with an optional minus and `mark`
 * as its decimal mark. It gives what `Number` would, several times faster, since two exact doubles
 * divide to the nearest one. Anything else, or too many digits for that, gives NaN.
 */
export function parsePlainDecimal(text: string, start: number, end: number, mark: string): number {
  if (start >= end) return NaN;
  // Signs come at random, so a branch on them would often be mispredicted.
  const signs = +(text.charCodeAt(start) === minus);
  const first = start + signs;
  if (first === end || end - first > exactDigits) return NaN;
  const markCode = mark === '' ? -1 : mark.charCodeAt(0);
  let digits = 0;
  let markAt = -1;
  for (let at = first; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= zero && code <= nine) digits = 10 * digits + (code - zero);
    else if (code === markCode && markAt < 0 && at > first) markAt = at;
    else return NaN;
  }
  const decimals = markAt < 0 ? 0 : end - markAt - 1;
  return ((1 - 2 * signs) * digits) / powersOfTen[decimals];
}
