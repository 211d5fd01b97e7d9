import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './command.fixture.js';

/** A page's fenced code blocks, each with the words that follow its language. */
export function codeBlocks(page) {
  const text = readFileSync(join(repository, page), 'utf8');
  return [...text.matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm)].map(([, language, note, code]) => ({
    language,
    note,
    code,
  }));
}
