import { ScenewiseError } from '@scenewise/errors';

/** UTF-8 bytes as text, without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = 'The file is not UTF-8 text. If it is text, save it as UTF-8.';
    throw new ScenewiseError('invalid-input', message, { cause });
  }
}

const lenient = new TextDecoder();

/** For signatures, headers and files of numbers: a byte that is not UTF-8 becomes U+FFFD. */
export function decodeLeniently(bytes: Uint8Array): string {
  return lenient.decode(bytes);
}
