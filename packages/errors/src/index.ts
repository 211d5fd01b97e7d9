import { isWithin } from './ranges.js';
import type { NumberRange } from './ranges.js';

export * from './ranges.js';

/** What went wrong, for programs. Codes are stable; messages are for people and may change. */
export type ErrorCode =
  /** A pose, frame, recording or file holds something that cannot be right. */
  | 'invalid-input'
  /** An option or a configuration entry breaks its constraint. */
  | 'invalid-option'
  /** A stored model is damaged, or does not fit the job it was given. */
  | 'invalid-model'
  /** A stored file was written by a newer release. */
  | 'unsupported-version'
  /** A plugin cannot be loaded, or does not have a plugin's shape. */
  | 'invalid-plugin'
  /** No registered extension, or more than one, has the given name. */
  | 'unknown-extension'
  /** A plugin threw, or returned something outside its contract. */
  | 'plugin-failed'
  /** A file or a connection could not be read or written. */
  | 'io';

const brand = Symbol.for('scenewise.error');

/** An expected failure. Its message names the place and the cause, and needs no stack trace. */
export class ScenewiseError extends Error {
  override readonly name = 'ScenewiseError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, brand, { value: true });
  }
}

/** Use this, not `instanceof`: a project may hold two copies of this package. */
export function isScenewiseError(error: unknown): error is ScenewiseError {
  return typeof error === 'object' && error !== null && brand in error;
}

/** The message of anything that can be thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The error with `place` (a file, a line, a scene) put in front. Unexpected errors pass as they are. */
export function locate(place: string, error: unknown): unknown {
  if (!isScenewiseError(error)) return error;
  return new ScenewiseError(error.code, `${place}: ${error.message}`, { cause: error.cause });
}

/** Runs `work`, and names `place` in any Scenewise error that it throws. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw locate(place, error);
  }
}

/** A value as it should appear in a message: quoted, escaped and kept short. */
export function quote(value: unknown): string {
  if (value instanceof Promise) return 'a promise';
  const text = typeof value === 'string' || typeof value === 'object' ? toJson(value) : undefined;
  const shown = text ?? String(value);
  return shown.length > 80 ? `${shown.slice(0, 77)}...` : shown;
}

function toJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value, (_, item: unknown) =>
      typeof item === 'number' && !Number.isFinite(item) ? String(item) : item,
    );
  } catch {
    return undefined;
  }
}

/** A count as it should appear in a message: "1 frame", "2 frames". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Users' text, with the characters that would steer a terminal written out. */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

/** The error for an option that breaks its constraint, such as "a number from 0 to 1". */
export function optionError(name: string, value: unknown, constraint: string): ScenewiseError {
  return new ScenewiseError(
    'invalid-option',
    `${name} must be ${constraint}, but is ${quote(value)}.`,
  );
}

/** Refuses an option that is given, but out of its range. */
export function checkRange(name: string, value: unknown, range: NumberRange): void {
  if (value !== undefined && !isWithin(value, range)) throw optionError(name, value, range.text);
}

/** Whether untrusted input is an object with keys: the first check of nearly every reader. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
