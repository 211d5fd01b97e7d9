import { messageOf, quote, ScenewiseError } from '@scenewise/errors';

/** The error for an extension that threw `cause` while working on `input`. */
export function pluginCrash(name: string, input: string, cause: unknown): ScenewiseError {
  const message = `The extension ${quote(name)} failed on ${input}: ${messageOf(cause)}`;
  return new ScenewiseError('plugin-failed', message, { cause });
}

/** The error for an extension that returned `actual` for `input`, against its contract. */
export function pluginBreach(
  name: string,
  input: string,
  actual: unknown,
  expected: string,
): ScenewiseError {
  return new ScenewiseError(
    'plugin-failed',
    `The extension ${quote(name)} returned ${quote(actual)} for ${input}, but must return ${expected}.`,
  );
}
