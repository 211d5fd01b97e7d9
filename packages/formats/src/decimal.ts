/** Every whole number of this many digits is a double. */
const exactDigits = 15;
const powersOfTen = Array.from({ length: exactDigits + 1 }, (_, power) => Number(`1e${power}`));

/**
 * The number that stands from `start` to `end` as plain digits, with an optional minus and `mark`
 * as its decimal mark. It gives what `Number` would, several times faster, since two exact doubles
 * divide to the nearest one. Anything else, or too many digits for that, gives NaN.
 */
export function parsePlainDecimal(text: string, start: number, end: number, mark: string): number {
  const first = text[start] === '-' ? start + 1 : start;
  if (first >= end || end - first > exactDigits) return NaN;
  let digits = 0;
  let markAt = -1;
  for (let at = first; at < end; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) digits = 10 * digits + digit;
    else if (markAt < 0 && at > first && text[at] === mark) markAt = at;
    else return NaN;
  }
  const decimals = markAt < 0 ? 0 : end - markAt - 1;
  return (first > start ? -digits : digits) / powersOfTen[decimals];
}
