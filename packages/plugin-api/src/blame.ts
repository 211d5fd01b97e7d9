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

/** One call of a plugin's method, with the contract that its result must meet. */
export interface PluginCall<Result> {
  call: () => Result;
  /** Names the arguments. It runs only when there is an error to report. */
  input: () => string;
  /** The contract in words, such as "a number from 0 to 1". */
  expected: string;
  accepts: (result: Result) => boolean;
}

/** Makes the call. A crash or a breach becomes an error that names the extension and the input. */
export function callPlugin<Result>(name: string, contract: PluginCall<Result>): Result {
  let result: Result;
  try {
    result = contract.call();
  } catch (error) {
    throw pluginCrash(name, contract.input(), error);
  }
  if (contract.accepts(result)) return result;
  throw pluginBreach(name, contract.input(), result, contract.expected);
}

export function isRating(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= 1;
}
