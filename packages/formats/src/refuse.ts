import { ScenewiseError } from '@scenewise/errors';

/** Stops reading a file that cannot be right. */
export function refuse(message: string, cause?: unknown): never {
  throw new ScenewiseError('invalid-input', message, { cause });
}
