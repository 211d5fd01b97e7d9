import { expect, test } from 'vitest';
import { isScenewiseError, optionError, quote, ScenewiseError, within } from './index.js';

test('places stack up in front of the message, and the code survives', () => {
  const fail = () => {
    throw new ScenewiseError('invalid-input', 'x is NaN.');
  };
  expect(() => within('a.jsonl', () => within('line 3', fail))).toThrow(
    expect.objectContaining({ code: 'invalid-input', message: 'a.jsonl: line 3: x is NaN.' }),
  );
});

test('an unexpected error is not dressed up as bad input', () => {
  expect(() => within('a.jsonl', () => JSON.parse('{'))).toThrow(SyntaxError);
  expect(isScenewiseError(new Error('other'))).toBe(false);
});

test('an option error gives the name, the constraint and the value', () => {
  expect(optionError('metres', -1, 'above 0').message).toBe('metres must be above 0, but is -1.');
});

test('quoted values are escaped and short, and show NaN', () => {
  expect(quote('a\u001b[2J')).toBe('"a\\u001b[2J"');
  expect(quote([NaN, 1])).toBe('["NaN",1]');
  expect(quote('x'.repeat(500))).toHaveLength(80);
});
