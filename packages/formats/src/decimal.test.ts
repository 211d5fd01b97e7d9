import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parsePlainDecimal } from './decimal.js';

const parse = (text, mark = '.') => parsePlainDecimal(`7${text}7`, 1, text.length + 1, mark);

it('gives exactly what Number does, or declines', () => {
  const decimals = fc.stringMatching(/^-?[0-9]{1,9}(\.0{0,12}[0-9]{0,14})?$/);
  fc.assert(
    fc.property(decimals, (text) => {
      const value = parse(text);
      if (text.length <= 15 || !Number.isNaN(value)) expect(value).toBe(Number(text));
      expect(parse(text.replace('.', ','), ',')).toBe(value);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it.each(['', '-', '.', '1.2.3', '1,5', '0x10', '1e3', ' 1', '1-', '9007199254740993'])(
  'declines %j',
  (text) => expect(parse(text)).toBeNaN(),
);
