import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';

/** One clause of a contract. `run` throws when the extension breaks it. */
export interface Check {
  clause: string;
  run: () => unknown;
}

/** Calls `work` on a copy of `input`, and fails if that copy changed. */
export function expectUnchanged<Input>(
  input: Input,
  name: string,
  work: (copy: Input) => unknown,
): void {
  const copy = structuredClone(input);
  work(copy);
  expectSame(copy, input, `the input was changed on ${name}`);
}

/** Deep equality that stays quick, and brief, on images. */
export function expectSame(actual: unknown, expected: unknown, message: string): void {
  expect(isDeepStrictEqual(actual, expected), message).toBe(true);
}
