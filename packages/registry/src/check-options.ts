import { isRecord, quote, ScenewiseError } from '@scenewise/errors';
import { blaming } from '@scenewise/plugin-api/host';
import type { Extension } from '@scenewise/plugin-api';
import { en } from 'zod/locales';
import type { ZodMiniType } from 'zod/mini';

type Schema = NonNullable<Extension<unknown>['options']>;
type Validation = Awaited<ReturnType<Schema['~standard']['validate']>>;

/** zod takes its language from the host program, which is not ours to set, or else from each call. */
function validate(schema: Schema, given: unknown): Validation {
  // The guard refuses a promise.
  const result = schema['~standard'].validate(given) as Validation;
  if (!('issues' in result && result.issues && '_zod' in schema && 'safeParse' in schema))
    return result;
  const { error } = (schema as ZodMiniType).safeParse(given, { error: en().localeError });
  return error ?? result;
}

/** The options as the extension's schema gives them back, defaults included. */
export function checkOptions(name: string, extension: Extension<unknown>, given: unknown): unknown {
  if (extension.options === undefined) {
    if (isRecord(given) && Object.keys(given).length === 0) return {};
    const message = `${quote(name)} takes no options, but was given ${quote(given)}.`;
    throw new ScenewiseError('invalid-option', message);
  }
  const schema = extension.options;
  const result = blaming({ name }, 'its options', () => validate(schema, given));
  if (result.issues === undefined) return result.value;

  const problems = result.issues.map(({ path = [], message }) => {
    const keys = path.map((step) => (typeof step === 'object' ? step.key : step));
    if (keys.length === 0) return message;
    const value = keys.reduce<unknown>((at, key) => Reflect.get(Object(at) as object, key), given);
    return `${keys.map(String).join('.')} is ${quote(value)} (${message})`;
  });
  throw new ScenewiseError(
    'invalid-option',
    `Bad options for ${quote(name)}: ${problems.join('; ')}.`,
  );
}
