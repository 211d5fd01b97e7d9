import { ScenewiseError } from '@scenewise/errors';

/** A JavaScript string holds little more. */
const mostTextBytes = 500e6;

/** UTF-8 bytes as text, without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > mostTextBytes) {
    throw new ScenewiseError(
      'invalid-input',
      `The file has ${Math.round(bytes.length / 1e6)} MB, but the limit for text is ${mostTextBytes / 1e6} MB. Split it.`,
    );
  }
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
