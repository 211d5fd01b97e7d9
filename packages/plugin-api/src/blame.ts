import { isScenewiseError, locate, messageOf, quote, ScenewiseError } from '@scenewise/errors';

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

/**
 * The guard through which every synchronous call of an extension goes. It names the extension if
 * that throws, or answers with a promise. An error of ours keeps its code.
 */
export function blaming<Result>(
  { name }: { name: string },
  input: string | (() => string),
  work: () => Result,
): Result {
  let result: Result;
  try {
    result = work();
  } catch (error) {
    if (isScenewiseError(error)) throw locate(name, error);
    throw pluginCrash(name, textOf(input), error);
  }
  if (!isThenable(result)) return result;
  // Its own failure would otherwise end the process before this one is told.
  const promise = Promise.resolve(result);
  promise.catch(() => undefined);
  throw pluginBreach(name, textOf(input), promise, 'at once, without async or await');
}

const textOf = (input: string | (() => string)): string =>
  typeof input === 'string' ? input : input();

const isThenable = (value: unknown): boolean =>
  typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function';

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
  const result = blaming({ name }, contract.input, contract.call);
  if (contract.accepts(result)) return result;
  throw pluginBreach(name, contract.input(), result, contract.expected);
}

export function isRating(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= 1;
}
