import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './command.fixture.js';

export const inFolder = (folder) =>
  readdirSync(join(repository, folder)).map((name) => `${folder}/${name}`);
export const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...inFolder('docs').filter((page) => page.endsWith('.md')),
];

/** A page's fenced code blocks, each with the words that follow its language. */
export function codeBlocks(page) {
  const text = readFileSync(join(repository, page), 'utf8');
  return [...text.matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm)].map(([, language, note, code]) => ({
    language,
    note,
    code,
  }));
}
