import { messageOf, quote, ScenewiseError } from '@scenewise/errors';
import type { ErrorCode } from '@scenewise/errors';
import { en } from 'zod/locales';
import type { core, ZodMiniType } from 'zod/mini';

/** `JSON.parse`, with an error that says what is most likely wrong. */
export function parseJson(text: string, code: ErrorCode = 'invalid-input'): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new ScenewiseError(code, diagnose(text.trim(), messageOf(cause)), { cause });
  }
}

function diagnose(text: string, reason: string): string {
  if (text === '') return 'The file is empty.';
  const notFinite = /[[,:]\s*(-?(?:NaN|Infinity))\s*[,\]}]/.exec(text);
  if (notFinite) return `It holds ${notFinite[1]}, but every number must be finite.`;
  if (/^[[{]/.test(text) && !/[\]}]$/.test(text))
    return 'The JSON ends early. Is the file truncated?';
  return `It is not valid JSON (${quote(reason).slice(1, -1)}).`;
}

/** The value as the schema gives it back. An error names the first faulty entry and its value. */
export function checkShape<Shape>(
  schema: ZodMiniType<Shape>,
  value: unknown,
  code: ErrorCode,
): Shape {
  return parseShape(schema, value, (_, message) => {
    throw new ScenewiseError(code, message);
  });
}

/** As `checkShape`, for a caller that can say where the keys of a faulty entry lead. */
export function parseShape<Shape>(
  schema: ZodMiniType<Shape>,
  value: unknown,
  refuse: (path: readonly PropertyKey[], message: string) => never,
): Shape {
  const result = schema.safeParse(value, { error: en().localeError, reportInput: true });
  if (result.success) return result.data;
  const issue = causeAmong(result.error.issues);
  const { path, input, message, code: fault } = issue;
  const place = path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('');
  const name = place.slice(1) || 'The top level';
  const state =
    fault === 'unrecognized_keys'
      ? 'is wrong'
      : input === undefined
        ? 'is missing'
        : `is ${quote(input)}`;
  return refuse(
    'keys' in issue ? [...path, issue.keys[0]] : path,
    `${name} ${state} (${message}).`,
  );
}

/** A key that is mistyped is also missing, but the first is the cause. Of a union, the form that was meant says most. */
function causeAmong(issues: readonly core.$ZodIssue[]): core.$ZodIssue {
  const issue = issues.find((one) => one.code === 'unrecognized_keys') ?? issues[0];
  if (issue.code !== 'invalid_union') return issue;
  const meant = issue.errors
    .map(causeAmong)
    .filter(({ code, path }) => code === 'unrecognized_keys' || path.length > 0);
  return meant.length === 1 ? { ...meant[0], path: [...issue.path, ...meant[0].path] } : issue;
}

const mostNesting = 64;

/** Refuses data nested so deeply that walking or writing it would overflow the stack. */
export function checkNesting(value: unknown, code: ErrorCode, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth === mostNesting)
    throw new ScenewiseError(
      code,
      `It is nested more than ${mostNesting} levels deep, which is the limit.`,
    );
  for (const part of Object.values(value)) checkNesting(part, code, depth + 1);
}

/** Refuses a stored file of a later format than `known`, before anything else is made of it. */
export function checkVersion(what: string, version: unknown, known: number): void {
  if (typeof version === 'number' && version > known) {
    throw new ScenewiseError(
      'unsupported-version',
      `This ${what} has version ${version}, from a newer Scenewise; this release reads up to version ${known}. Upgrade Scenewise.`,
    );
  }
}
